"""A Power is spent for a session, and active for a scene."""

import pytest

from tests.support.refusals import refused

READY, ACTIVE, SPENT, LINGERING = (False, False), (True, True), (True, False), (False, True)


@pytest.fixture
def playing(table):
    table.start_session()
    table.uses = f"characters/{table.dewdrop}/power-uses/"
    return table


def state(table, name="Wings"):
    [power] = [each for each in table.sheet(table.dewdrop)["powers"] if each["name"] == name]
    return power["spent"], power["active"]


def test_each_power_is_used_once_a_session(playing):
    assert playing.host.send("POST", playing.uses, {"name": "Wings"}).status_code == 201
    assert (state(playing), state(playing, "Shimmer")) == (ACTIVE, READY)
    assert refused(playing.host, playing.uses, name="Wings") == (409, "power_spent")
    playing.host.post(playing.uses, name="Shimmer")
    playing.end_session()
    assert not state(playing)[1]
    assert refused(playing.host, playing.uses, name="Wings") == (409, "no_session")
    playing.start_session()
    assert state(playing) == READY


def test_one_in_total_spends_them_all(playing):
    playing.host.patch(f"{playing.base}/", house_rules={"power_uses": "one_in_total"})
    playing.host.post(playing.uses, name="Wings")
    assert state(playing, "Shimmer") == SPENT
    assert refused(playing.host, playing.uses, name="Shimmer") == (409, "power_spent")


def test_it_must_be_ones_own_and_one_must_be_awake(playing):
    path = f"characters/{playing.acorn}/power-uses/"
    assert refused(playing.owner, path, name="Wings") == (409, "not_known")
    playing.correct(playing.acorn, bruises=6)
    assert refused(playing.owner, path, name="Shimmer") == (409, "knocked_out")


def test_outside_an_encounter_its_owner_says_when_the_scene_is_over(playing):
    player = playing.player(playing.dewdrop)
    player.post(playing.uses, name="Wings")
    player.post(f"{playing.uses}end/", name="Wings")
    assert state(playing) == SPENT
    assert refused(player, f"{playing.uses}end/", name="Wings") == (409, "not_active")


def test_it_takes_no_action_needs_no_turn_and_ends_with_the_fight(playing):
    fight = playing.start_fight(playing.acorn, playing.dewdrop)
    playing.player(playing.dewdrop).post(playing.uses, name="Wings")
    playing.next_turn(fight)
    playing.host.post(playing.uses, name="Shimmer")
    playing.act(fight, playing.dewdrop, "kick", target=playing.acorn)
    assert state(playing) == ACTIVE
    playing.host.post(f"encounters/{fight}/end/")
    assert (state(playing), state(playing, "Shimmer")) == (SPENT, SPENT)


@pytest.mark.parametrize("social", [False, True])
def test_it_ends_when_its_pony_leaves_and_nobody_elses_does(playing, social):
    cast = (playing.dewdrop, playing.clover)
    scene = playing.encounter(*cast, social=True) if social else playing.start_fight(*cast)
    playing.host.post(playing.uses, name="Wings")
    playing.host.post(f"characters/{playing.clover}/power-uses/", name="Shimmer")
    playing.act(scene, playing.dewdrop, "flee")
    assert state(playing) == SPENT
    assert playing.sheet(playing.clover)["powers"][0]["active"]


def test_it_stays_active_into_the_next_session_which_has_its_own_use(playing):
    fight = playing.start_fight(playing.acorn, playing.dewdrop)
    playing.host.post(playing.uses, name="Wings")
    playing.end_session()
    playing.start_session()
    assert state(playing) == LINGERING
    playing.host.post(playing.uses, name="Wings")
    assert state(playing) == ACTIVE
    playing.host.post(f"encounters/{fight}/end/")
    assert state(playing) == SPENT


@pytest.mark.parametrize("how", ["fled", "removed", "lost"])
def test_undo_cannot_wake_a_power_whose_scene_is_over(playing, how):
    fight = playing.start_fight(playing.dewdrop, playing.clover)
    playing.host.post(playing.uses, name="Wings")
    playing.host.post(f"{playing.uses}end/", name="Wings")
    ended = playing.events()[0]["id"]
    if how == "fled":
        playing.act(fight, playing.dewdrop, "flee")
    elif how == "removed":
        playing.host.delete(f"encounters/{fight}/combatants/{playing.dewdrop}/")
    else:
        playing.correct(playing.dewdrop, powers=["Shimmer"])
    assert refused(playing.host, f"{playing.base}/undo/", event=ended) == (409, "undo_blocked")
    playing.undo()
    playing.undo(event=ended)
    assert state(playing) == ACTIVE
