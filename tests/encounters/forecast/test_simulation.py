import doctest
import json
import subprocess
import sys
from dataclasses import asdict, replace
from itertools import accumulate

import pytest

from encounters.forecast import simulation, verdicts
from encounters.forecast.chart import MOST_BARS, chart_of
from encounters.forecast.lineup import restore
from encounters.forecast.simulation import Contender, Lineup, simulate
from rulebook.characters import Figure
from rulebook.errors import Refusal
from rulebook.house import HouseRules
from rulebook.initiative import Initiative
from tests.encounters.forecast.oracles import chance_to_go_first, play_out, solve_duel

MANY = 60_000


def pony(will, movement, bruises=0, **more):
    return Contender(Figure("Pony", will, movement, bruises=bruises), **more)


def creature(*numbers, **more):
    return pony(*numbers, creature=True, **more)


def lineup(*contenders, **more):
    return Lineup(tuple(replace(each, id=n) for n, each in enumerate(contenders, 1)), **more)


def near(chance, fights=MANY):
    """Within four standard errors."""
    return pytest.approx(chance, abs=4 * (max(chance * (1 - chance), 1e-3) / fights) ** 0.5)


def assert_solved(forecast, pony_wins, ends):
    assert forecast.ponies_win == near(pony_wins)
    assert forecast.ponies[0].knocked_out == forecast.creatures_win
    exact = list(accumulate(ends))
    for sampled, expected in zip(accumulate(forecast.rounds), exact, strict=False):
        assert sampled == near(expected)
    median = forecast.median_rounds
    assert exact[median - 1] - 0.01 < 0.5 < exact[median] + 0.01


@pytest.mark.parametrize("knockout", ["at_limit", "past_limit"])
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ((1, 1), (1, 1)),
        ((3, 3), (3, 3)),
        ((3, 2), (2, 5)),
        ((2, 4, 1), (4, 1, 5)),
        # One Bruise from the end, so that going first, and so each tie-break, counts for much.
        ((5, 1, 9), (10, 1, 19)),
        ((5, 2, 9), (10, 1, 19)),
        ((5, 1, 9), (10, 2, 19)),
    ],
)
def test_one_on_one_matches_the_exact_solution(ours, theirs, knockout):
    duel = lineup(pony(*ours), creature(*theirs), rules=HouseRules(knockout=knockout))
    figures = [each.figure for each in duel.contenders]
    first, spare = chance_to_go_first(*figures), knockout == "past_limit"
    assert_solved(simulate(duel, MANY), *solve_duel(*figures, first, spare=spare))


@pytest.mark.parametrize(
    ("ours", "theirs", "first"),
    [
        (Initiative(5, 2), Initiative(4, 2), 1),
        (Initiative(4, 1), Initiative(4, 2), 0),
        (Initiative(4, 2), Initiative(4, 2), 0.5),
        (Initiative(4, 2, roll_offs=(3, 1)), Initiative(4, 2, roll_offs=(3, 2)), 0),
        (Initiative(7, 2), None, 15 / 36 + 6 / 36 / 2),
    ],
)
def test_initiative_that_has_been_rolled_is_kept(ours, theirs, first):
    duel = lineup(pony(5, 2, 9, initiative=ours), creature(9, 2, 17, initiative=theirs))
    figures = [each.figure for each in duel.contenders]
    assert_solved(simulate(duel, MANY), *solve_duel(*figures, first))


@pytest.mark.parametrize(
    ("up", "acted", "pony_is_next"), [(1, False, 1), (1, True, 0), (2, False, 0), (2, True, 1)]
)
def test_a_fight_under_way_goes_on_from_this_very_turn(up, acted, pony_is_next):
    first = pony(5, 2, 9, initiative=Initiative(9, 2), reached=True)
    second = creature(9, 2, 17, initiative=Initiative(3, 2), reached=up == 2)
    forecast = simulate(lineup(first, second, under_way=True, up=up, acted=acted), MANY)
    assert forecast.ponies_win == near(solve_duel(first.figure, second.figure, pony_is_next)[0])
    assert forecast.median_rounds == 1


def rolled(total):
    return {"initiative": Initiative(total, 2)}


PLAYED = {
    "fresh, with a healer": lineup(
        pony(2, 2), pony(1, 3), pony(1, 2, healing={"Allure": 3}), creature(3, 1), creature(2, 1)
    ),
    "healers on both sides, under house rules": lineup(
        pony(1, 1, 3),
        pony(3, 1, 4, healing={"Allure": 1, "Will": 3}, extra_dice=-1),
        pony(2, 1, 2),
        creature(1, 1, healing={"Allure": 1}),
        creature(4, 1, 6),
        rules=HouseRules(ability_bonus_die=False, knockout="past_limit"),
    ),
    "in mid-round, with some fled and extra dice": lineup(
        pony(2, 2, 3, reached=True, extra_dice=25, **rolled(11)),
        pony(1, 2, 2, **rolled(4)),
        pony(5, 2, fled=True, **rolled(6)),
        pony(1, 2, healing={"Allure": 2}, **rolled(3)),
        creature(4, 2, 4, reached=True, **rolled(9)),
        creature(2, 1, extra_dice=-5, **rolled(5)),
        creature(9, 2, 17, fled=True, **rolled(12)),
        under_way=True,
        up=5,
    ),
}


@pytest.mark.parametrize("name", PLAYED)
def test_it_matches_full_fights_played_through_the_rulebook(name):
    fights = 1200
    wins, falls, lengths, turns = play_out(PLAYED[name], fights)
    forecast = simulate(PLAYED[name], MANY)
    assert 0.1 < forecast.ponies_win < 0.9
    assert wins / fights == near(forecast.ponies_win, fights)
    for risk in forecast.ponies:
        assert falls[risk.id] / fights == near(risk.knocked_out, fights)
    played = accumulate(lengths[number] / fights for number in range(len(forecast.rounds)))
    for share, expected in zip(played, accumulate(forecast.rounds), strict=True):
        assert share == near(expected, fights)
    assert turns[round(fights * 0.44)] <= forecast.median_turns <= turns[round(fights * 0.56)]


def test_fights_that_hit_the_bound_are_reported():
    duel = lineup(pony(3, 3), creature(3, 3))
    pony_wins, ends = solve_duel(*(each.figure for each in duel.contenders), 0.5, rounds=12)
    forecast = simulate(duel, MANY, round_limit=12)
    assert forecast.unfinished == near(1 - sum(ends))
    assert forecast.ponies_win == near(pony_wins)
    assert forecast.ponies_win + forecast.creatures_win + forecast.unfinished == pytest.approx(1)
    assert sum(forecast.rounds) + forecast.unfinished == pytest.approx(1)
    assert (forecast.median_rounds, forecast.round_limit) == (12, 12)


@pytest.mark.parametrize(
    ("ours", "theirs", "chance", "fell"),
    [
        (pony(1, 1), creature(1, 1, 2), 1, 0),
        (pony(1, 1), creature(1, 1, fled=True), 1, 0),
        (pony(1, 1, 2), creature(1, 1), 0, 1),
        (pony(1, 1, fled=True), creature(1, 1, fled=True), 0, 0),
    ],
)
def test_a_fight_that_is_decided_has_no_rounds_left(ours, theirs, chance, fell):
    forecast = simulate(lineup(ours, theirs), 10)
    assert (forecast.ponies_win, forecast.median_rounds, forecast.rounds) == (chance, 0, [1])
    assert forecast.ponies[0].knocked_out == fell


def test_one_side_alone_is_refused():
    with pytest.raises(Refusal, match="Add a creature"):
        simulate(lineup(pony(1, 1)))


@pytest.mark.parametrize(
    ("chance", "word"),
    [
        (1, "gentle"),
        (0.9, "gentle"),
        (0.89, "fair"),
        (0.6, "fair"),
        (0.3, "tough"),
        (0.29, "overwhelming"),
    ],
)
def test_verdicts(chance, word):
    assert verdicts.verdict(chance) == word


def test_a_long_fight_is_likely_to_outlast_the_evening():
    assert [verdicts.length(turns) for turns in (60, 61, 90)] == ["short", "long", "long"]
    forecast = simulate(lineup(*[pony(3, 3)] * 4, *[creature(3, 3)] * 4), 500)
    assert (forecast.length, forecast.outlasts_evening) == ("likely to outlast one evening", True)


def test_a_stalemate_is_not_called_a_rout():
    forecast = simulate(lineup(pony(5, 5, extra_dice=-4), creature(10, 10, extra_dice=-9)), 200)
    assert (forecast.ponies_win, forecast.unfinished > 0.6) == (0, True)
    assert (forecast.verdict, forecast.outlasts_evening) == ("tough", True)


def test_progress_only_rises_and_the_same_question_gets_the_same_answer():
    duel, progress = lineup(pony(2, 2), creature(2, 2)), []
    forecast = simulate(duel, 25_000, report=progress.append)
    assert progress == sorted(progress)
    assert (len(set(progress)) > 10, progress[-1]) == (True, 1)
    assert forecast == simulate(duel, 25_000) != simulate(duel, 25_000, seed=1)


@pytest.mark.parametrize("numbers", [(5, 1, 9), (3, 3), (1, 10)])
def test_the_chart_accounts_for_every_fight(numbers):
    bars = chart_of(simulate(lineup(pony(1, 5), creature(*numbers)), 500)).bars
    assert len(bars) <= MOST_BARS
    assert sum(bar.share for bar in bars) == pytest.approx(1)
    assert sum(bar.median for bar in bars) == 1


@pytest.mark.parametrize("name", PLAYED)
def test_a_lineup_survives_being_stored(name):
    assert restore(json.loads(json.dumps(asdict(PLAYED[name])))) == PLAYED[name]


def test_the_documented_example():
    assert doctest.testmod(simulation) == (0, 6)


def test_the_forecast_loads_numpy_only_when_it_runs():
    script = (
        "import sys, django; django.setup(); import ponyland.urls;"
        "assert 'encounters.forecast.work' in sys.modules and 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
