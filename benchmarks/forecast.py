"""10,000 fights of four against four: the forecast against a plain loop that rolls each die."""

import sys
from random import Random
from statistics import median

from benchmarks.odds import forget_odds
from benchmarks.race import race
from encounters.forecast.simulation import MOST_ROUNDS, Contender, Forecast, Lineup, simulate
from rulebook.characters import Figure

FIGHTS = 10_000
LINEUP = Lineup(
    (
        Contender(Figure("Acorn", 3, 2)),
        Contender(Figure("Breeze", 2, 3)),
        Contender(Figure("Clover", 1, 2), healing={"Allure": 3}),
        Contender(Figure("Dewdrop", 2, 1)),
        *[Contender(Figure("Imp", 2, 2), creature=True)] * 4,
    )
)


def plain_loop(fights: int = FIGHTS) -> tuple[float, float]:
    """The ponies' chance and the median rounds.

    It is written to be quick: bare lists, no calls into the rulebook, and one `random()` for a die,
    which costs a fraction of a `randint`.
    """
    random = Random(0).random
    cast = LINEUP.contenders
    everyone = range(len(cast))
    will = [each.figure.will for each in cast]
    movement = [each.figure.movement for each in cast]
    healing = [max(each.healing.values(), default=-1) + 1 for each in cast]
    creature = [each.creature for each in cast]
    sides = [[who for who in everyone if creature[who] == side] for side in (False, True)]

    def successes(dice: int) -> int:
        total = 0
        for _ in range(dice):
            if random() * 6 >= 4:
                total += 1
        return total

    def initiative(who: int) -> tuple[int, int, float]:
        return sum([int(random() * 6) + 1 for _ in range(movement[who])]), movement[who], random()

    def fight() -> tuple[bool, int]:
        to_go = [2 * each for each in will]
        standing = [list(side) for side in sides]
        order = sorted(everyone, key=initiative, reverse=True)
        for number in range(1, MOST_ROUNDS + 1):
            for actor in order:
                if not to_go[actor]:
                    continue
                side = creature[actor]
                friends, foes = standing[side], standing[not side]
                if healing[actor] and len(friends) < len(sides[side]):
                    patient = next(who for who in sides[side] if not to_go[who])
                    if cured := successes(healing[actor]):
                        to_go[patient] = min(cured, 2 * will[patient])
                        standing[side] = sorted([*friends, patient])
                    continue
                target = min(foes, key=to_go.__getitem__)
                if successes(will[actor]) > successes(movement[target]):
                    to_go[target] -= 1
                    if not to_go[target]:
                        foes.remove(target)
                        if not foes:
                            return not side, number
        return False, MOST_ROUNDS

    results = [fight() for _ in range(fights)]
    return sum(won for won, _ in results) / fights, median(rounds for _, rounds in results)


def forecast() -> Forecast:
    forget_odds()
    return simulate(LINEUP, FIGHTS)


def main() -> bool:
    # This first run also imports NumPy, which a process does once.
    ours, (chance, rounds) = forecast(), plain_loop()
    print(f"forecast:     ponies win {ours.ponies_win:.1%}, median {ours.median_rounds} rounds")
    print(f"plain Python: ponies win {chance:.1%}, median {rounds:g} rounds")
    agree = abs(ours.ponies_win - chance) < 0.03 and abs(ours.median_rounds - rounds) <= 1
    return race({"forecast": forecast, "plain Python": plain_loop}, repeats=5, target=10) and agree


if __name__ == "__main__":
    sys.exit(not main())
