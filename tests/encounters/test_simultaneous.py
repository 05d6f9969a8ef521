"""Requests that arrive at the same moment, each on a thread and a connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.encounters.fights import Fight
from tests.support.api import LocalApi
from tests.support.world import World


@pytest.fixture
def world(transactional_db):
    return World()


def at_once(*requests, headers=None):
    """POST each (who, path, body), and return the responses."""
    gate = Barrier(len(requests))

    def send(request):
        who, path, body = request
        tab = LocalApi()
        tab.token = who.token
        gate.wait(60)
        try:
            return tab.send("POST", path, body, headers)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(send, requests))


def outcomes(responses):
    return sorted((each.status_code, each.json().get("code", "")) for each in responses)


def test_five_initiatives_are_all_kept_and_everyone_sees_one_order(world):
    ponies = [*world.ponies, world.pony("Ember")]
    totals = dict(zip(ponies, (7, 11, 9, 2, 5), strict=True))
    phones = {pony: world.player(pony) for pony in ponies}
    world.start_session(*ponies)
    path = f"encounters/{world.encounter(*ponies)}"
    entries = [
        (phones[pony], f"{path}/initiative-entries/", {"character": pony, "total": total})
        for pony, total in totals.items()
    ]
    assert outcomes(at_once(*entries)) == [(200, "")] * 5
    fight = world.host.post(f"{path}/initiative/")
    assert {each["id"]: each["initiative"] for each in fight["combatants"]} == totals
    for phone in phones.values():
        assert phone.get(f"{path}/")["order"] == sorted(totals, key=totals.get, reverse=True)


def test_one_of_two_purchases_goes_through_when_points_cover_one(world):
    world.start_session()
    world.correct(world.acorn, sparkle_points=3)
    path = f"characters/{world.acorn}/purchases/"
    responses = at_once(
        (world.owner, path, {"kind": "attribute", "name": "Will"}),
        (world.host, path, {"kind": "ability", "name": "Heal"}),
    )
    assert outcomes(responses) == [(201, ""), (409, "not_enough_points")]
    assert world.sheet(world.acorn)["sparkle_points"] == 0


def test_two_presses_of_next_advance_once(world):
    fight = Fight(world)
    press = (f"{fight.path}/next-turn/", {"version": fight.now()["version"]})
    responses = at_once((world.host, *press), (world.owner, *press))
    assert outcomes(responses) == [(200, ""), (409, "stale")]
    assert fight.now()["current"] == world.breeze


def test_a_doubled_tap_with_one_key_counts_once(world):
    tap = (world.host, f"characters/{world.acorn}/bruises/", {"change": 1})
    responses = at_once(tap, tap, tap, headers={"Idempotency-Key": "tap"})
    assert [each.json()["bruises"] for each in responses] == [1, 1, 1]
    assert world.sheet(world.acorn)["bruises"] == 1
