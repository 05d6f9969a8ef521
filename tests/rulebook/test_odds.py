from fractions import Fraction
from itertools import product

import icepool
import pytest

from rulebook import odds
from rulebook.dice import RealDice
from rulebook.rolls import make_roll

POOLS = range(1, 21)
SUCCESSES = {dice: dice @ (icepool.d6 >= 5) for dice in POOLS}


@pytest.mark.parametrize("dice", POOLS)
def test_every_pair_of_pools_matches_icepool(dice):
    expected = [(SUCCESSES[dice] > SUCCESSES[against]).probability(True) for against in POOLS]
    assert [odds.chance(dice, against) for against in POOLS] == expected


@pytest.mark.parametrize("dice", POOLS)
def test_spreads_and_unopposed_rolls_match_icepool(dice):
    assert list(odds.spread(dice)) == [SUCCESSES[dice].probability(n) for n in range(dice + 1)]
    for needed in range(1, dice + 2):
        assert odds.chance(dice, needed=needed) == SUCCESSES[dice].probability(">=", needed)


@pytest.mark.parametrize(
    ("dice", "against", "fraction"),
    [(1, 1, "2/9"), (3, 3, "242/729"), (4, 3, "971/2187"), (5, 3, "3577/6561")],
)
def test_the_worked_values(dice, against, fraction):
    assert odds.chance(dice, against) == Fraction(fraction)


@pytest.mark.parametrize(("dice", "against"), [(1, 1), (1, 3), (2, 2), (3, 1)])
def test_the_odds_are_those_of_the_roll_that_is_really_made(dice, against):
    rolls = [
        make_roll(
            dice,
            die=None,
            against=against,
            real=RealDice(faces[:dice]),
            opposing_real=RealDice(faces[dice:]),
        )
        for faces in product(range(1, 7), repeat=dice + against)
    ]
    assert odds.chance(dice, against) == Fraction(sum(roll.success for roll in rolls), len(rolls))


@pytest.mark.parametrize(
    ("chance", "told"),
    [
        (odds.chance(4, 3), "44%"),
        (odds.chance(1, 20), "<1%"),
        (odds.chance(20), ">99%"),
        (odds.chance(1, needed=2), "0%"),
        (Fraction(1), "100%"),
    ],
)
def test_a_percentage_never_claims_a_false_certainty(chance, told):
    assert odds.percent(chance) == told
