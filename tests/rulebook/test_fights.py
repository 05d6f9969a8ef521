"""Initiative, turns, actions and distances."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import distances
from rulebook.actions import (
    Action,
    Fighter,
    Turn,
    attack_pools,
    object_to_action,
    object_to_social_action,
)
from rulebook.characters import Figure
from rulebook.errors import BadValue
from rulebook.house import HouseRules
from rulebook.initiative import Initiative, break_ties, roll_initiative, turn_order
from rulebook.turns import Place, is_decided, latecomer_waits, next_turn, ponies_have_won
from tests.rulebook.dice import loaded

ACORN = Figure("Acorn", 3, 2, horn=True)
BREEZE = Figure("Breeze", 2, 4)
GROUND = distances.Ground(20, 10)


def refusals(fighter, turn):
    found = {each: object_to_action(each, fighter, turn, HouseRules()) for each in Action}
    return {action: objection.code for action, objection in found.items() if objection}


def test_initiative_is_the_sum_of_movement_dice():
    assert roll_initiative(3, loaded(1, 4, 6)).total == 11
    assert roll_initiative(2, loaded(), faces=[2, 2]).total == 4
    assert roll_initiative(2, loaded(), total=12).real


@pytest.mark.parametrize(
    "real", [{"total": 1}, {"total": 13}, {"faces": [6]}, {"faces": [1, 2], "total": 4}]
)
def test_an_impossible_initiative_is_refused(real):
    with pytest.raises(BadValue):
        roll_initiative(2, loaded(), **real)


def test_the_highest_goes_first_and_a_tie_to_the_higher_movement():
    rolled = {1: Initiative(9, 2), 2: Initiative(9, 3), 3: Initiative(10, 2)}
    assert turn_order(break_ties(rolled, loaded())) == [3, 2, 1]


def test_only_those_still_tied_roll_off_again():
    tied = dict.fromkeys((1, 2, 3), Initiative(9, 2))
    settled = break_ties(tied, loaded(4, 4, 5, 1, 6))
    assert [settled[who].roll_offs for who in (1, 2, 3)] == [(4, 1), (4, 6), (5,)]
    assert turn_order(settled) == [3, 2, 1]


def test_spare_roll_offs_are_ignored_and_missing_ones_rolled():
    tied = dict.fromkeys((1, 2), Initiative(9, 2))
    settled = break_ties(tied, loaded(2), {1: [3, 1, 6, 6], 2: [3]})
    assert (settled[1].roll_offs, settled[2].roll_offs) == ((3, 1), (3, 2))


@given(st.lists(st.integers(2, 3), min_size=1, max_size=8), st.randoms(use_true_random=True))
def test_a_latecomer_never_reorders_the_others(totals, random):
    def die():
        return random.randint(1, 6)

    before = break_ties({who: Initiative(total, 2) for who, total in enumerate(totals)}, die)
    after = break_ties({**before, -1: Initiative(3, 2)}, die)
    assert [who for who in turn_order(after) if who != -1] == turn_order(before)
    assert len({each.rank for each in after.values()}) == len(after)


def test_those_who_are_out_are_passed_over():
    following = next_turn([Place(1, last_round=1), Place(2, standing=False), Place(3)], 1)
    assert (following.who, following.round) == (3, 1)


def test_a_round_opens_with_the_first_one_standing():
    following = next_turn([Place(1, False, last_round=1), Place(2, last_round=1)], 1)
    assert (following.who, following.round) == (2, 2)
    assert next_turn([Place(1, False), Place(2, False)], 1) is None


def test_a_latecomer_above_whoever_is_up_waits_for_the_next_round():
    assert [latecomer_waits([1, 2, 3], who, current=2) for who in (1, 3)] == [True, False]


def test_a_fight_is_decided_when_one_side_has_nobody_standing():
    assert not is_decided([Place(1), Place(2, False), Place(3, creature=True)])
    assert is_decided([Place(1), Place(3, False, creature=True)])
    assert is_decided([Place(1, False), Place(3, creature=True)])
    assert not is_decided([Place(1), Place(2, False)])


def test_the_ponies_have_won_when_they_alone_are_left_standing():
    assert ponies_have_won([Place(1), Place(2, False), Place(3, False, creature=True)])
    assert not ponies_have_won([Place(1), Place(3, creature=True)])
    assert not ponies_have_won([Place(1, False), Place(3, creature=True)])
    assert not ponies_have_won([Place(1, False), Place(3, False, creature=True)])
    assert not ponies_have_won([Place(1), Place(2, False)])


def test_a_turn_is_one_move_and_one_action_in_either_order():
    assert refusals(Fighter(ACORN), Turn()) == {}
    assert refusals(Fighter(ACORN), Turn().after(Action.MOVE)) == {Action.MOVE: "move_spent"}
    for action in set(Action) - {Action.MOVE}:
        spent = refusals(Fighter(ACORN), Turn().after(action))
        assert spent == dict.fromkeys(set(Action) - {Action.MOVE}, "action_spent")


def test_a_charge_needs_a_horn():
    assert refusals(Fighter(BREEZE), Turn()) == {Action.CHARGE: "needs_horn"}


@pytest.mark.parametrize(
    ("fighter", "turn", "code"),
    [
        (Fighter(ACORN), None, "not_your_turn"),
        (Fighter(ACORN, fled=True), Turn(), "fled"),
        (Fighter(Figure("Clover", 1, 2, bruises=2)), Turn(), "knocked_out"),
    ],
)
def test_who_can_do_nothing(fighter, turn, code):
    assert refusals(fighter, turn) == dict.fromkeys(Action, code)


def test_a_social_scene_allows_all_but_attacks():
    barred = {a for a in Action if object_to_social_action(a, Fighter(ACORN), HouseRules())}
    assert barred == {Action.KICK, Action.BUMP, Action.CHARGE}


def test_an_attack_is_will_against_movement():
    assert attack_pools(ACORN, BREEZE) == (3, 4)


def test_a_move_is_four_inches_and_two_for_each_movement():
    assert [distances.move_inches(each) for each in (1, 2, 5)] == [6, 8, 14]
    assert (distances.move_inches(2, 3), distances.move_inches(2, -99)) == (11, 0)


def test_reach_is_two_inches_and_a_push_six():
    assert distances.object_to_reach("Imp", 2) is distances.object_to_push(6) is None
    assert distances.object_to_reach("Imp", 2.1).code == "too_far"
    assert distances.object_to_push(6.1).code == "too_far"


@pytest.mark.parametrize(
    ("attacker", "target", "lands"),
    [
        ((4, 5), (5, 5), (10, 5)),
        ((5, 1), (5.6, 1.8), (8.6, 5.8)),
        ((17, 5), (18, 5), (20, 5)),
        ((3, 7), (4, 8), (6, 10)),
        ((1, 5), (0, 5), (0, 5)),
        ((5, 5), (5, 5), (10, 5)),
    ],
)
def test_a_push_goes_straight_away_and_stops_at_the_edge(attacker, target, lands):
    assert distances.pushed_to(attacker, target, 5, GROUND) == pytest.approx(lands)


SPOTS = st.tuples(st.floats(0, 20), st.floats(0, 10))


@given(SPOTS, SPOTS, st.floats(0, 6))
def test_a_push_never_leaves_the_map_or_goes_too_far(attacker, target, length):
    lands = distances.pushed_to(attacker, target, length, GROUND)
    assert GROUND.nearest(lands) == lands
    assert math.dist(target, lands) <= length + 1e-5
