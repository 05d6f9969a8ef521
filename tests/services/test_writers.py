"""Sixteen writers on one campaign, on each database."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from groundwork import limits
from tests.support.remote import RemoteApi
from tests.support.world import Table

WRITERS = 16


@pytest.fixture
def table(either):
    made = Table(either.host)
    made.start_session()
    return made


@pytest.fixture
def at_once(either):
    """Each writer sends `body(its number)`. Counts the answers, as "ok" or a refusal's code."""
    phones = [RemoteApi(either.url, either.host.token) for _ in range(WRITERS)]
    gate = threading.Barrier(WRITERS)

    def send(path, body, headers=None):
        def write(number):
            gate.wait(60)
            response = phones[number].send("POST", path, body(number), headers)
            assert response.status_code in (200, 201, 409), response.text
            return "ok" if response.is_success else response.json()["code"]

        with ThreadPoolExecutor(WRITERS) as pool:
            return Counter(pool.map(write, range(WRITERS)))

    return send


def test_points_that_cover_one_purchase_are_spent_once(table, at_once):
    shop = table.host.results(f"characters/{table.acorn}/shop/")
    wishes = [("attribute", "Movement"), ("ability", "Heal")]
    prices = [each["price"] for each in shop if (each["kind"], each["name"]) in wishes]
    table.correct(table.acorn, sparkle_points=sum(prices) - 1)
    answers = at_once(
        f"characters/{table.acorn}/purchases/",
        lambda number: dict(zip(("kind", "name"), wishes[number % 2], strict=True)),
    )
    assert (answers["ok"], answers["not_enough_points"]) == (1, WRITERS / 2)
    assert table.sheet(table.acorn)["sparkle_points"] + 1 in prices


def test_one_attribute_is_raised_in_a_session(table, at_once):
    table.correct(table.acorn, sparkle_points=500)
    answers = at_once(
        f"characters/{table.acorn}/purchases/",
        lambda number: {"kind": "attribute", "name": ("Movement", "Allure")[number % 2]},
    )
    assert answers == {"ok": 1, "session_limit": WRITERS - 1}
    assert sum(table.sheet(table.acorn)["attributes"].values()) == 7


def test_a_power_is_used_once(table, at_once):
    answers = at_once(f"characters/{table.breeze}/power-uses/", lambda _: {"name": "Wings"})
    assert answers == {"ok": 1, "power_spent": WRITERS - 1}


def test_a_count_limit_is_not_passed(table, at_once):
    fight = table.encounter(*table.ponies, map={"width": 30, "height": 18})
    markers = f"encounters/{fight}/markers/"
    answers = Counter()
    for _ in range(4):
        answers += at_once(markers, lambda number: {"label": f"Stone {number}"})
    assert answers == {"ok": limits.MARKERS, "limit_reached": 4 * WRITERS - limits.MARKERS}


def test_everyone_pressing_next_passes_one_turn(table, at_once):
    path = f"encounters/{table.start_fight(*table.ponies)}/"
    for turn in range(1, 6):
        seen = {"version": table.host.get(path)["version"]}
        answers = at_once(f"{path}next-turn/", lambda _, seen=seen: seen)
        assert answers == {"ok": 1, "stale": WRITERS - 1}
        assert table.host.get(path)["current"] == table.ponies[turn % 4]


def test_a_turn_has_one_action(table, at_once):
    troll = table.creature("Troll", 9)
    fight = table.start_fight(table.acorn, troll)
    kick = {"actor": table.acorn, "action": "kick", "target": troll}
    rolled = {"successes": 1, "opposing_successes": 0}
    answers = at_once(f"encounters/{fight}/actions/", lambda _: kick | rolled)
    assert answers == {"ok": 1, "action_spent": WRITERS - 1}
    assert table.sheet(troll)["bruises"] == 1


def test_no_award_is_lost_and_copies_of_one_count_once(table, at_once):
    before = table.sheet(table.clover)["sparkle_points"]
    path, award = f"sessions/{table.session}/awards/", {"ponies": table.ponies, "points": 1}
    for _ in range(5):
        assert at_once(path, lambda _: award) == {"ok": WRITERS}
    assert at_once(path, lambda _: award, {"Idempotency-Key": "one tap"}) == {"ok": WRITERS}
    assert table.sheet(table.clover)["sparkle_points"] == before + 5 * WRITERS + 1
