"""Rolls, Heal and items outside a fight."""

import pytest

from tests.support.refusals import bad_fields, refused


@pytest.fixture
def playing(table):
    table.start_session()
    table.rolls = f"characters/{table.acorn}/rolls/"
    return table


def test_a_roll_needs_an_open_session(table):
    path = f"characters/{table.acorn}/rolls/"
    assert refused(table.owner, path, attribute="Will") == (409, "no_session")


@pytest.mark.parametrize(
    ("body", "dice"),
    [
        ({"ability": "Stubborn"}, 4),
        ({"ability": "Entrance"}, 1),
        ({"attribute": "Movement"}, 2),
        ({"ability": "Stubborn", "extra_dice": 2}, 6),
        ({"ability": "Stubborn", "extra_dice": -9}, 1),
        ({"ability": "Stubborn", "extra_dice": 99}, 20),
    ],
    ids=str,
)
def test_the_server_rolls_the_pool(playing, body, dice):
    roll = playing.host.post(playing.rolls, **body)
    assert len(roll["dice"]) == dice
    assert set(roll["dice"]) <= {1, 2, 3, 4, 5, 6}
    assert roll["successes"] == sum(face >= 5 for face in roll["dice"])
    assert (roll["success"], roll["opposing_dice"]) == (roll["successes"] > 0, None)


def test_the_one_resisting_rolls_the_bare_attribute_and_wins_a_tie(playing):
    path = f"characters/{playing.breeze}/rolls/"
    entrance = {"ability": "Entrance", "against": {"character": playing.acorn, "attribute": "Will"}}
    assert len(playing.other.post(path, **entrance, dice=[5, 6])["opposing_dice"]) == 3
    tie = playing.host.post(path, **entrance, dice=[5, 6], opposing_dice=[6, 6, 1])
    assert (tie["successes"], tie["opposing_successes"], tie["success"]) == (2, 2, False)
    win = playing.host.post(path, **entrance, successes=2, opposing_successes=0)
    assert (win["dice"], win["success"]) == (None, True)


def test_the_stablemaster_can_ask_for_more_successes(playing):
    assert not playing.host.post(playing.rolls, attribute="Will", successes=1, needed=2)["success"]


@pytest.mark.parametrize(
    "extra",
    [
        {"opposing_dice": [1, 1]},
        {"opposing_successes": 0},
        {"extra_dice": 1},
        {"needed": 1},
        {"secret": True},
    ],
    ids=str,
)
def test_a_player_gives_only_their_own_dice(playing, extra):
    against = {"character": playing.breeze, "attribute": "Will"}
    answer = refused(playing.owner, playing.rolls, attribute="Will", against=against, **extra)
    assert answer == (403, "forbidden")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "ability"),
        ({"ability": "Stubborn", "attribute": "Will"}, "ability"),
        ({"attribute": "Luck"}, "attribute"),
        ({"attribute": "Will", "successes": 4}, "successes"),
        ({"attribute": "Will", "opposing_dice": [1]}, "opposing_dice"),
    ],
    ids=str,
)
def test_a_muddled_roll_names_its_field(playing, body, field):
    assert bad_fields(playing.host, playing.rolls, **body) == [field]


def test_the_knocked_out_make_no_roll(playing):
    playing.correct(playing.acorn, bruises=6)
    assert refused(playing.host, playing.rolls, attribute="Will") == (409, "knocked_out")
    against = {"character": playing.acorn, "attribute": "Will"}
    path = f"characters/{playing.breeze}/rolls/"
    assert refused(playing.host, path, attribute="Will", against=against) == (409, "knocked_out")


def test_heal_takes_a_bruise_for_each_success_from_anyone(playing):
    path, imp = f"characters/{playing.clover}/rolls/", playing.creature("Imp", 2, bruises=4)
    playing.correct(playing.clover, bruises=1)
    playing.host.post(path, ability="Heal", target=imp, dice=[5, 6, 6, 1])
    playing.host.post(path, ability="Heal", successes=4)
    assert (playing.sheet(imp)["bruises"], playing.sheet(imp)["knocked_out"]) == (1, False)
    assert playing.sheet(playing.clover)["bruises"] == 0
    against = {"character": imp, "attribute": "Will"}
    assert bad_fields(playing.host, path, ability="Heal", against=against) == ["against"]


def test_bruises_go_up_and_down_within_bounds(table):
    path = f"characters/{table.clover}/bruises/"
    assert refused(table.host, path, change=-1) == (409, "no_bruises")
    assert table.host.post(path, change=5)["bruises"] == 2
    assert refused(table.host, path, change=1) == (409, "knocked_out")
    assert not table.host.post(path, change=-1)["knocked_out"]
    assert bad_fields(table.host, path, change=0) == ["change"]


@pytest.mark.parametrize(("heals", "left"), [(2, 3), (9, 0), (None, 0)])
def test_an_item_heals_and_is_used_up(table, heals, left):
    path = f"characters/{table.acorn}"
    table.host.post(f"{path}/items/", name="Cake", heals=heals)
    assert refused(table.owner, f"{path}/item-uses/") == (409, "no_bruises")
    table.correct(table.acorn, bruises=5)
    table.owner.post(f"{path}/item-uses/")
    assert (table.sheet(table.acorn)["bruises"], table.sheet(table.acorn)["items"]) == (left, [])
    assert refused(table.owner, f"{path}/item-uses/") == (409, "no_item")


def test_with_several_kinds_of_item_one_must_be_chosen_and_only_ones_own(table):
    apple, _, theirs = (
        table.host.post(f"characters/{pony}/items/", name=name)["id"]
        for pony, name in ((table.acorn, "Apple"), (table.acorn, "Pear"), (table.breeze, "Plum"))
    )
    table.correct(table.clover, bruises=2)
    path = f"characters/{table.acorn}/item-uses/"
    assert bad_fields(table.owner, path, target=table.clover) == ["item"]
    assert refused(table.owner, path, item=theirs, target=table.clover)[0] == 404
    table.owner.post(path, item=apple, target=table.clover)
    assert not table.sheet(table.clover)["knocked_out"]
