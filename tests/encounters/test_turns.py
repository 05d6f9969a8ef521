"""Initiative, rounds, latecomers and versions."""

import pytest

from tests.encounters.fights import HIT, Fight
from tests.support.refusals import bad_fields, refused


@pytest.fixture
def fight(table):
    return Fight(table)


def test_initiative_opens_round_one_with_the_fixed_fields(table):
    table.start_session()
    path = f"encounters/{table.encounter(table.acorn, table.breeze, table.dewdrop)}"
    move = {"actor": table.acorn, "action": "move"}
    assert refused(table.owner, f"{path}/actions/", **move) == (409, "not_your_turn")
    dice = {table.acorn: [3, 4], table.breeze: [6, 1, 1]}
    fight = table.host.post(f"{path}/initiative/", dice=dice)
    assert fight["order"] == [table.breeze, table.acorn, table.dewdrop]
    assert (fight["status"], fight["round"], fight["current"]) == ("fighting", 1, table.breeze)
    first = {"id": table.breeze, "name": "Breeze", "initiative": 8, "bruises": 0}
    first |= {"knocked_out": False, "fled": False, "position": None}
    assert {key: fight["combatants"][0][key] for key in first} == first
    assert refused(table.host, f"{path}/initiative/") == (409, "already_rolled")


def test_a_player_enters_their_own_initiative_once_and_it_stands(table):
    table.start_session()
    path = f"encounters/{table.encounter(table.acorn, table.dewdrop)}"
    entries = f"{path}/initiative-entries/"
    assert bad_fields(table.owner, entries, character=table.acorn, total=13) == ["total"]
    table.owner.post(entries, character=table.acorn, total=11)
    assert refused(table.owner, entries, character=table.acorn) == (409, "already_rolled")
    assert bad_fields(table.host, f"{path}/initiative/", dice={table.clover: [1, 1]}) == ["dice"]
    assert table.host.post(f"{path}/initiative/")["combatants"][0]["initiative"] == 11


def test_an_impossible_sum_is_blamed_on_the_field_that_held_it(table):
    table.start_session()
    path = f"encounters/{table.encounter(table.acorn)}/initiative/"
    assert bad_fields(table.host, path, totals={table.acorn: 13}) == ["totals"]


def test_the_order_goes_round_and_each_turn_starts_afresh(table, fight):
    fight.act("move")
    fight.act("kick", target=fight.imp)
    assert fight.turns(3) == [(1, table.breeze), (1, fight.imp), (2, table.acorn)]
    assert (fight.now()["moved"], fight.now()["acted"]) == (False, False)


def test_buying_movement_does_not_reshuffle_the_order(table):
    table.start_session()
    path = f"encounters/{table.encounter(table.acorn, table.clover)}"
    tie = {"totals": {table.acorn: 7, table.clover: 7}}
    table.host.post(f"{path}/initiative/", **tie, roll_offs={table.acorn: [6], table.clover: [1]})
    table.correct(table.clover, attributes={"Movement": 5})
    assert table.host.get(f"{path}/")["order"] == [table.acorn, table.clover]


@pytest.mark.parametrize(("total", "place", "first_round"), [(30, 0, 2), (5, 3, 1)])
def test_a_latecomer_is_slotted_in_and_goes_when_its_place_next_comes(
    table, fight, total, place, first_round
):
    hare = table.creature("Hare", 1, 5)
    fight.turns(1)
    joined = table.host.post(f"{fight.path}/combatants/", combatants=[hare], totals={hare: total})
    assert (joined["order"].index(hare), joined["current"]) == (place, table.breeze)
    assert fight.turns(2) == [(1, fight.imp), (first_round, hare)]


def test_real_dice_for_anyone_but_a_latecomer_are_not_dropped_in_silence(table, fight):
    late = {"combatants": [table.clover], "totals": {table.acorn: 5}}
    assert bad_fields(table.host, f"{fight.path}/combatants/", **late) == ["totals"]


def test_an_edited_initiative_neither_doubles_nor_skips_a_turn(table, fight):
    fight.turns(1)
    table.host.post(f"{fight.path}/initiative-entries/", character=table.acorn, total=2)
    table.host.post(f"{fight.path}/initiative-entries/", character=fight.imp, total=12)
    assert fight.turns(4) == [(1, fight.imp), (2, fight.imp), (2, table.breeze), (2, table.acorn)]


def test_removing_whoever_is_up_passes_the_turn(table, fight):
    assert table.host.delete(f"{fight.path}/combatants/{table.acorn}/")["current"] == table.breeze


def test_two_people_pressing_next_advance_once(table, fight):
    version, path = fight.now()["version"], f"{fight.path}/next-turn/"
    table.host.post(path, version=version)
    for who in (table.host, table.owner):
        assert refused(who, path, version=version) == (409, "stale")
    assert refused(table.host, f"{fight.path}/end/", version=version) == (409, "stale")
    move = {"actor": table.breeze, "action": "move", "version": version}
    assert refused(table.other, fight.actions, **move) == (409, "stale")


def test_ending_is_suggested_and_left_to_the_stablemaster(table, fight):
    fight.act("kick", target=fight.imp, **HIT)
    assert not fight.now()["decided"]
    fight.turns(1)
    fight.act("kick", target=fight.imp, **HIT)
    assert (fight.now()["decided"], fight.now()["status"]) == (True, "fighting")


def test_a_character_is_in_one_fight_at_a_time(table, fight):
    second = f"encounters/{table.encounter(table.acorn, table.clover)}/initiative/"
    assert refused(table.host, second) == (409, "already_fighting")
    table.host.post(f"{fight.path}/end/")
    ended = table.events()[0]["id"]
    table.host.post(second)
    assert refused(table.host, f"{table.base}/undo/", event=ended) == (409, "undo_blocked")
