"""Past a limit, a request is refused in words and changes nothing."""

import re
from pathlib import Path

import pytest

from groundwork import limits
from tests.support.api import LocalApi
from tests.support.dump import dump

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
PONY = {"name": "Extra", "attributes": {"Will": 3, "Movement": 2, "Allure": 1}}


def refused(api, path, **body):
    before = dump(everything=True)
    found = api.refusal(path, **body)
    assert dump(everything=True) == before
    return found


def test_a_huge_request_is_refused_before_any_query(evening, django_assert_num_queries):
    with django_assert_num_queries(0):
        answer = evening.host.refusal(f"{evening.base}/notes/", text="x" * limits.REQUEST_BYTES)
    assert answer == (413, "too_big")


@pytest.mark.parametrize(
    ("path", "most"),
    [("/api/v1/campaigns/import/", limits.UPLOAD_BYTES), ("/sign-in/", limits.REQUEST_BYTES)],
)
def test_a_huge_upload_is_refused_unread(evening, path, most):
    assert evening.anonymous.client.post(path, CONTENT_LENGTH=str(most + 1)).status_code == 413


@pytest.mark.parametrize(
    ("path", "field", "most"),
    [
        ("{base}/creatures/", "notes", limits.TEXT_LENGTH),
        ("{base}/goals/", "title", limits.LINE_LENGTH),
        ("campaigns/", "name", limits.NAME_LENGTH),
    ],
)
def test_text_has_a_longest_length(evening, path, field, most):
    path = path.format(base=evening.base)
    assert refused(evening.host, path, **PONY | {field: "🐴" * (most + 1)}) == (400, "invalid")
    evening.host.post(path, **PONY | {field: "🐴" * most})


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        ("PONIES", "{base}/ponies/", {**PONY, "abilities": [], "powers": ["Shimmer"]}),
        ("CREATURES", "{base}/creatures/", PONY),
        ("CATALOGUE_ENTRIES", "{base}/powers/", {"name": "Glow"}),
        ("ITEMS", "characters/{acorn}/items/", {"name": "Pear", "heals": 1}),
        ("MARKERS", "encounters/{fight}/markers/", {"label": "Stone"}),
        ("OPEN_GOALS", "{base}/goals/", {"title": "Nap"}),
        ("INVITATIONS", "{base}/invitations/", {}),
        ("TOKENS", "tokens/", {}),
    ],
)
def test_a_full_campaign_takes_no_more(evening, monkeypatch, limit, path, body):
    path = path.format(**vars(evening))
    with monkeypatch.context() as patch:
        # PONIES also bounds the entries of an object, such as the three Attributes.
        patch.setattr(limits, limit, 3 if limit == "PONIES" else 1)
        assert refused(evening.host, path, **body) == (409, "limit_reached")
    evening.host.post(path, **body)


def test_a_full_table_takes_no_more_devices(evening, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 3)
    path = f"invitations/{evening.invitation_code}/accept/"
    assert refused(LocalApi.device(), path) == (409, "limit_reached")
    evening.owner.post(path)


def test_an_encounter_has_room_for_only_so_many(evening):
    path = f"encounters/{evening.fight}/combatants/"
    crowd = {evening.pattern: limits.COMBATANTS}
    assert refused(evening.host, path, copies=crowd) == (409, "limit_reached")
    assert refused(evening.host, path, combatants=list(range(50_000))) == (400, "invalid")


def test_forecasts_are_limited_in_size_and_number(evening):
    path = f"encounters/{evening.fight}/forecast/"
    assert refused(evening.host, path, fights=10**9) == (400, "invalid")
    for number in range(limits.UNFINISHED_JOBS):
        evening.host.post(path, fights=100 + number)
    assert refused(evening.host, path) == (409, "limit_reached")


def test_the_manual_states_every_limit():
    stated = dict(re.findall(r"\| `([A-Z_]+)` \| ([\d,]+)", HOSTING.read_text(encoding="utf-8")))
    for name, value in vars(limits).items():
        if name.isupper():
            assert stated.get(name) == f"{value // 2**20 if 'BYTES' in name else value:,}", name
