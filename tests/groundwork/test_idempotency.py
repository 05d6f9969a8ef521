from groundwork.models import Receipt
from tests.support.dump import dump


def keyed(who, path, key="tap", method="POST", **body):
    response = who.send(method, path, body, {"Idempotency-Key": key})
    return response.status_code, response.json()


def test_a_retried_roll_gets_the_first_dice_and_changes_nothing(table):
    table.start_session()
    roll = {"path": f"characters/{table.acorn}/rolls/", "attribute": "Will", "extra_dice": 17}
    first, before = keyed(table.host, **roll), dump(everything=True)
    assert keyed(table.host, **roll) == first
    assert dump(everything=True) == before


def test_a_retry_gets_the_first_answer_where_the_rules_would_now_refuse(table):
    start = {"path": f"{table.base}/sessions/", "attendees": [table.acorn]}
    first = keyed(table.host, **start)
    assert first[0] == 201
    assert keyed(table.host, **start) == first


def test_a_retried_undo_or_campaign_counts_once(table):
    for _ in range(2):
        keyed(table.host, f"{table.base}/undo/", "undo")
        keyed(table.host, "campaigns/", "found", name="Two")
    assert len(table.host.results(f"{table.base}/ponies/")) == 3
    assert len(table.host.results("campaigns/")) == 2


def test_a_late_retry_does_not_redo_what_was_undone(table):
    bruise = {"path": f"characters/{table.acorn}/bruises/", "change": 1}
    keyed(table.host, **bruise)
    table.undo()
    assert keyed(table.host, **bruise)[0] == 200
    assert table.sheet(table.acorn)["bruises"] == 0


def test_the_same_key_on_another_request_is_refused(table):
    keyed(table.host, f"characters/{table.acorn}/bruises/", change=1)
    before = dump(everything=True)
    for pony, change in ((table.acorn, 2), (table.breeze, 1)):
        status, error = keyed(table.host, f"characters/{pony}/bruises/", change=change)
        assert (status, error["code"]) == (409, "key_reused")
    assert dump(everything=True) == before


def test_a_key_belongs_to_its_sender(table):
    rename = {"path": f"characters/{table.acorn}/", "method": "PATCH", "name": "Oakley"}
    assert keyed(table.host, **rename)[0] == 200
    assert keyed(table.other, **rename)[0] == 403


def test_a_refusal_does_not_use_the_key_up(table):
    roll = {"path": f"characters/{table.acorn}/rolls/", "attribute": "Will"}
    assert keyed(table.owner, **roll)[0] == 409
    table.start_session()
    assert keyed(table.owner, **roll)[0] == 200


def test_a_secret_code_is_repeated_but_not_stored(table):
    first = keyed(table.host, f"{table.base}/invitations/")
    assert keyed(table.host, f"{table.base}/invitations/") == first
    assert first[1]["code"] not in Receipt.objects.get().answer


def test_an_overlong_key_is_a_400(table):
    assert keyed(table.host, f"{table.base}/undo/", "k" * 256)[0] == 400
