"""Faults that other tabletop tools have had. Secrets and simultaneous requests have own files."""

import math
import re

import pytest

from tests.encounters.fights import HIT, Fight
from tests.support.dump import dump
from tests.support.refusals import bad_fields, refused
from tests.support.world import Table


def test_adding_a_creature_or_editing_an_initiative_leaves_the_turn_alone(table):
    fight = Fight(table)
    fight.turns(1)
    fight.act("move")
    hare = table.creature("Hare", 1, 5)
    table.host.post(f"{fight.path}/combatants/", combatants=[hare], totals={hare: 30})
    for character in (table.acorn, table.breeze):
        table.host.post(f"{fight.path}/initiative-entries/", character=character, total=3)
    assert (fight.now()["round"], fight.now()["current"]) == (1, table.breeze)
    move = {"actor": table.breeze, "action": "move"}
    assert refused(table.other, fight.actions, **move) == (409, "move_spent")
    assert [event["kind"] for event in table.events()].count("turn_passed") == 1


def test_three_nines_go_by_movement_then_by_roll_offs_and_stay_so(table):
    table.start_session()
    acorn, breeze, clover, _ = table.ponies
    path = f"encounters/{table.encounter(acorn, breeze, clover)}"
    table.host.post(
        f"{path}/initiative/",
        dice={acorn: [4, 5], breeze: [3, 3, 3], clover: [6, 3]},
        roll_offs={acorn: [4, 2, 1, 6], clover: [4, 2, 5], breeze: [1]},
    )
    table.correct(clover, name="Zinnia")
    table.correct(acorn, name="Aaa")
    for who in (table.host, table.owner):
        assert who.get(f"{path}/")["order"] == [breeze, clover, acorn]


def test_a_round_opens_with_the_first_one_standing(table):
    fight = Fight(table)
    table.correct(table.acorn, bruises=6)
    assert fight.turns(3) == [(1, table.breeze), (1, fight.imp), (2, table.breeze)]


def test_a_fight_opens_with_the_first_one_standing(table):
    table.start_session()
    table.correct(table.acorn, bruises=6)
    fight = table.start_fight(table.acorn, table.breeze)
    assert table.host.get(f"encounters/{fight}/")["current"] == table.breeze


def test_the_turn_does_not_loop_when_everyone_is_out(table):
    fight = Fight(table)
    for character in fight.now()["order"]:
        table.host.post(f"characters/{character}/bruises/", change=10)
    assert fight.turns(1) == [(1, None)]
    assert refused(table.host, f"{fight.path}/next-turn/") == (409, "nobody_standing")
    table.correct(table.breeze, bruises=0)
    assert fight.turns(1) == [(1, table.breeze)]


def test_a_charge_is_undone_whole(table):
    fight = Fight(table, [10, 10], [11, 10])
    table.correct(fight.imp, bruises=1)
    before = fight.now()
    fight.act("charge", target=fight.imp, **HIT)
    imp = fight.combatant(fight.imp)
    assert (imp["bruises"], imp["knocked_out"], imp["position"]) == (2, True, [17, 10])
    table.undo()
    assert fight.now() == before | {"version": before["version"] + 2}
    assert fight.act("kick", target=fight.imp, **HIT)["success"]


@pytest.mark.parametrize("faces", [[0, 5], [7, 5], [2.5, 5], ["", 5], [None, 5], [], [5], [5] * 4])
def test_every_roll_refuses_impossible_dice_and_spends_nothing(table, faces):
    """Each of these pools is two dice."""
    host, fight = table.host, Fight(table)
    fight.turns(1)
    hare = table.creature("Hare", 1, 2)
    waiting = f"encounters/{table.encounter(table.clover)}"
    rolls = f"characters/{table.breeze}/rolls/"
    kick = {"actor": table.breeze, "action": "kick", "target": fight.imp}
    against = {"attribute": "Will", "against": {"character": fight.imp, "attribute": "Movement"}}
    tries = [
        (rolls, {"ability": "Entrance"}, {"dice": faces}),
        (rolls, against, {"opposing_dice": faces}),
        (fight.actions, kick, {"dice": faces}),
        (fight.actions, kick, {"opposing_dice": faces}),
        (f"{waiting}/initiative/", {}, {"dice": {table.clover: faces}}),
        (f"{waiting}/initiative-entries/", {"character": table.clover}, {"dice": faces}),
        (f"{fight.path}/combatants/", {"combatants": [hare]}, {"dice": {hare: faces}}),
    ]
    if len(faces) == 2:
        tries.append((f"{waiting}/initiative/", {}, {"roll_offs": {table.clover: faces}}))
    for path, body, dice in tries:
        assert bad_fields(host, path, **body, **dice) == list(dice)


def test_a_kick_retried_after_three_turns_counts_once(table):
    fight = Fight(table)
    kick = {"actor": table.acorn, "action": "kick", "target": fight.imp, "successes": 3}
    key = {"Idempotency-Key": "one tap"}
    first = table.owner.ok("POST", fight.actions, kick, headers=key)
    fight.turns(3)
    assert table.owner.ok("POST", fight.actions, kick, headers=key) == first
    assert (fight.combatant(fight.imp)["bruises"], fight.now()["acted"]) == (1, False)


def test_a_page_that_loaded_before_the_fight_began_is_told_of_it(table):
    table.start_session()
    sheet = f"/characters/{table.acorn}/"
    seen = {"X-Seen-Version": str(table.owner.get(f"{table.base}/")["version"])}
    assert table.owner.send("GET", sheet, headers=seen).status_code == 204
    table.start_fight(table.acorn, table.creature("Bramble Imp"))
    assert b"Bramble Imp" in table.owner.send("GET", sheet, headers=seen).content


def test_players_see_the_right_pony_as_active_around_hidden_creatures(table):
    table.start_session()
    first, second = (table.creature(name, 1, 3, hidden=True) for name in ("Wisp", "Shade"))
    fight = table.start_fight(first, table.breeze, second, table.acorn)
    seen = []
    for _ in range(4):
        shown = table.owner.get(f"encounters/{fight}/")
        assert shown["order"] == [table.breeze, table.acorn]
        seen.append((shown["current"], shown["next"]))
        table.next_turn(fight)
    acorn, breeze = table.acorn, table.breeze
    assert seen == [(None, breeze), (breeze, acorn), (None, acorn), (acorn, breeze)]


def test_the_dashboards_address_or_a_second_campaign_changes_nothing_for_the_first(table):
    fight = Fight(table)
    before, rows = fight.now(), dump(everything=True)
    opened = table.owner.send("GET", f"/{table.base}/")
    assert opened["Location"] == f"/characters/{table.acorn}/"
    assert dump(everything=True) == rows
    second = Table(table.host, "Elsewhere")
    second.start_session()
    second.next_turn(second.start_fight(second.acorn, second.breeze))
    table.host.page(f"/{second.base}/")
    second.undo()
    assert fight.now() == before


def test_buying_is_kept_apart_from_rolling_and_asks_first(table):
    table.start_session()
    sheet = table.owner.page(f"/characters/{table.acorn}/")
    shop = table.owner.page(f"/characters/{table.acorn}/shop/")
    assert ("/rolls/" in sheet, "/purchases/" in sheet) == (True, False)
    assert ("/rolls/" in shop, "/purchases/" in shop) == (False, True)
    buttons = re.findall(r'<button[^>]*aria-label="(?:Buy|Ask for) [^>]*>', shop)
    assert {"data-confirm" in button for button in buttons} == {True}


@pytest.mark.parametrize("degrees", range(0, 360, 53))
def test_movement_two_goes_eight_inches_and_no_more_in_any_direction(table, degrees):
    fight = Fight(table, [10, 10], [25, 10])
    angle = math.radians(degrees)

    def move(inches):
        spot = [round(10 + inches * turn(angle), 3) for turn in (math.cos, math.sin)]
        return {"actor": table.acorn, "action": "move", "to": spot}

    assert refused(table.owner, fight.actions, **move(8.1)) == (409, "too_far")
    table.owner.post(fight.actions, **move(8))
    assert fight.combatant(table.acorn)["position"] == move(8)["to"]
