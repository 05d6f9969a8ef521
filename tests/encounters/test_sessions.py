"""Starting and ending sessions, and what carries over between them."""

import pytest

from tests.support.refusals import bad_fields, refused


def bruises(table, *characters):
    return [table.sheet(each)["bruises"] for each in characters]


def test_sessions_are_numbered_and_only_one_is_open(table):
    path = f"{table.base}/sessions/"
    first = table.host.post(path, attendees=[table.acorn, table.acorn])
    assert refused(table.host, path, attendees=[]) == (409, "session_open")
    assert table.host.send("POST", f"sessions/{first['id']}/end/").status_code == 200
    assert refused(table.host, f"sessions/{first['id']}/end/") == (409, "no_session")
    assert (first["number"], table.host.post(path, attendees=[])["number"]) == (1, 2)
    assert table.sheet(table.acorn)["sparkle_points"] == 1


def test_only_this_campaigns_ponies_attend(table):
    path, imp = f"{table.base}/sessions/", table.creature("Imp")
    assert bad_fields(table.host, path, attendees=[imp]) == ["attendees"]
    elsewhere = f"campaigns/{table.host.post('campaigns/', name='Two')['id']}/sessions/"
    assert refused(table.host, elsewhere, attendees=[table.acorn]) == (404, "not_found")


@pytest.mark.parametrize(("rule", "absent"), [("everyone", 2), ("attendees", 3)])
def test_a_late_arrival_is_healed_and_paid_exactly_once(table, rule, absent):
    table.host.patch(f"{table.base}/", house_rules={"rest_heals": rule})
    for pony in (table.acorn, table.breeze):
        table.correct(pony, bruises=3)
    arrivals = f"sessions/{table.start_session(table.acorn)}/arrivals/"
    assert bruises(table, table.acorn, table.breeze) == [2, absent]
    assert table.sheet(table.breeze)["sparkle_points"] == 0
    other_rule = {"everyone": "attendees", "attendees": "everyone"}[rule]
    table.host.patch(f"{table.base}/", house_rules={"rest_heals": other_rule})
    table.host.post(arrivals, ponies=[table.breeze])
    assert refused(table.host, arrivals, ponies=[table.breeze]) == (409, "already_here")
    assert bruises(table, table.acorn, table.breeze) == [2, 2]
    assert table.sheet(table.breeze)["sparkle_points"] == 1


def test_a_fight_carries_over_and_its_creatures_rest(table):
    table.start_session()
    imp, beaten, idle = (table.creature(name, 2, bruises=2) for name in ("Imp", "Elf", "Owl"))
    table.host.post(f"encounters/{table.encounter(beaten)}/end/")
    table.encounter(imp, social=True)
    fight = table.start_fight(table.breeze, table.acorn, imp)
    table.next_turn(fight)
    table.act(fight, table.acorn, "move")
    table.end_session()
    path = f"encounters/{fight}"
    assert refused(table.host, f"{path}/next-turn/") == (409, "no_session")
    fleeing = refused(table.host, f"{path}/actions/", actor=table.acorn, action="flee")
    assert fleeing == (409, "no_session")
    table.start_session()
    assert bruises(table, imp, beaten, idle) == [1, 2, 2]
    resumed = table.host.get(f"{path}/")
    assert (resumed["round"], resumed["current"], resumed["moved"]) == (1, table.acorn, True)
    assert table.next_turn(fight)["current"] == imp


def test_preparation_needs_no_session_but_initiative_does(table):
    path = f"encounters/{table.encounter(table.acorn, table.creature('Imp'))}"
    assert refused(table.host, f"{path}/initiative/") == (409, "no_session")
