"""Requests that must fail, and must leave everything as it was."""

from tests.support.dump import dump


def refused(who, path, /, method="POST", **body):
    """The status and code of the refusal."""
    before = dump(everything=True)
    answer = who.refusal(path, method, **body)
    assert dump(everything=True) == before
    return answer


def bad_fields(who, path, /, method="POST", **body):
    """The names of the fields that a 400 blames."""
    before = dump(everything=True)
    response = who.send(method, path, body)
    assert response.status_code == 400, response.content
    assert dump(everything=True) == before
    assert all(response.json()["fields"].values())
    return list(response.json()["fields"])
