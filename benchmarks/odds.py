"""The exact chance for every pair of pools from 1 to 20: the rulebook against icepool."""

import sys
from fractions import Fraction

import icepool

from benchmarks.race import race
from rulebook import odds
from rulebook.dice import LARGEST_POOL, SMALLEST_POOL

POOLS = range(SMALLEST_POOL, LARGEST_POOL + 1)


def forget_odds() -> None:
    for member in vars(odds).values():
        if hasattr(member, "cache_clear"):
            member.cache_clear()


def rulebook_table() -> list[Fraction]:
    forget_odds()
    return [odds.chance(dice, against) for dice in POOLS for against in POOLS]


def icepool_table() -> list[Fraction]:
    """A new die has empty caches. It is in lowest terms, and each pool is summed only once."""
    die = icepool.Die({0: 2, 1: 1})
    pools = [dice @ die for dice in POOLS]
    return [Fraction((own > other).probability(True)) for own in pools for other in pools]


def main() -> bool:
    agree = rulebook_table() == icepool_table()
    print(f"The {len(POOLS) ** 2} fractions are {'equal' if agree else 'NOT EQUAL'}")
    entrants = {"rulebook": rulebook_table, "icepool": icepool_table}
    return race(entrants, repeats=25, target=10) and agree


if __name__ == "__main__":
    sys.exit(not main())
