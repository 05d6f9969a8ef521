from fractions import Fraction
from itertools import product

import pytest

from rulebook.dice import RealDice, bound_pool, is_success, throw
from rulebook.errors import BadValue
from rulebook.house import HouseRules
from rulebook.odds import chance
from rulebook.rolls import ability_pool, attribute_pool, healed_by, make_roll
from tests.rulebook.dice import loaded


def test_fives_and_sixes_are_successes():
    assert [face for face in range(1, 7) if is_success(face)] == [5, 6]


@pytest.mark.parametrize(
    ("rules", "known", "dice", "reason"),
    [
        ({}, True, 5, "Allure 4 + 1"),
        ({}, False, 1, "1 die"),
        ({"ability_bonus_die": False}, True, 4, "Allure 4"),
        ({"ability_bonus_die": False}, False, 1, "1 die"),
        ({"untrained_dice": "attribute"}, True, 5, "Allure 4 + 1"),
        ({"untrained_dice": "attribute"}, False, 4, "Allure 4"),
    ],
)
def test_an_abilitys_pool(rules, known, dice, reason):
    pool = ability_pool("Allure", 4, HouseRules(**rules), known=known)
    assert (pool.dice, pool.reason) == (dice, reason)


def test_the_games_example_two_successes_against_none():
    will = attribute_pool("Will", 3).dice
    roll = make_roll(4, loaded(5, 2, 6, 1, 4, 3, 2), against=will)
    assert (roll.own.faces, roll.opposing.faces) == ((5, 2, 6, 1), (4, 3, 2))
    assert (roll.own.successes, roll.opposing.successes, roll.success) == (2, 0, True)


@pytest.mark.parametrize(
    ("own", "theirs", "wins"), [(0, 0, False), (2, 2, False), (1, 2, False), (3, 2, True)]
)
def test_the_one_acting_needs_more_successes(own, theirs, wins):
    counts = {"real": RealDice(successes=own), "opposing_real": RealDice(successes=theirs)}
    assert make_roll(3, loaded(), against=3, **counts).success is wins


def test_an_unopposed_roll_needs_one_success_unless_more_are_asked_for():
    assert make_roll(2, loaded(5, 1)).success
    assert not make_roll(2, loaded(4, 1)).success
    assert not make_roll(2, loaded(5, 1), needed=2).success
    assert make_roll(2, loaded(5, 6), needed=2).success


def test_a_pool_is_never_under_one_or_over_twenty():
    assert [bound_pool(dice) for dice in (-3, 0, 1, 20, 21)] == [1, 1, 1, 20, 20]
    assert len(make_roll(99, lambda: 1).own.faces) == 20


def test_real_and_rolled_dice_mix():
    roll = make_roll(2, loaded(6), against=1, real=RealDice([5, 5]))
    assert (roll.own.real, roll.opposing.real, roll.success) == (True, False, True)


@pytest.mark.parametrize(
    ("real", "field"),
    [
        *((RealDice([5, face]), "dice") for face in (0, 7, 2.5, "", None, True)),
        (RealDice([5]), "dice"),
        (RealDice([5, 5, 5]), "dice"),
        (RealDice(successes=3), "successes"),
        (RealDice(successes=-1), "successes"),
        (RealDice([5, 1], successes=2), "successes"),
    ],
)
def test_impossible_real_dice_are_refused(real, field):
    with pytest.raises(BadValue) as refused:
        throw(2, loaded(), real)
    assert refused.value.field == field


def test_an_unopposed_roll_has_no_opposing_dice_and_an_opposed_one_no_target_number():
    with pytest.raises(BadValue, match="Nobody resists"):
        make_roll(1, loaded(), opposing_real=RealDice([5]))
    with pytest.raises(BadValue, match="more successes"):
        make_roll(1, loaded(), against=1, needed=2)


def test_heal_removes_a_bruise_for_each_success():
    assert healed_by(make_roll(3, loaded(5, 6, 1))) == 2
    assert healed_by(make_roll(3, loaded(5, 6, 1), needed=3)) == 0


@pytest.mark.parametrize(
    ("dice", "against", "worked"),
    [(1, 1, "2/9"), (3, 3, "242/729"), (4, 3, "971/2187"), (5, 3, "3577/6561")],
)
def test_the_worked_chances_are_what_rolls_give(dice, against, worked):
    # Each of these faces stands for a third of the die.
    throws = list(product((1, 3, 5), repeat=dice + against))
    wins = sum(make_roll(dice, loaded(*faces), against=against).success for faces in throws)
    assert Fraction(wins, len(throws)) == Fraction(worked) == chance(dice, against)


def test_an_even_match_takes_about_eighteen_kicks():
    assert round(6 / chance(3, 3)) == 18
