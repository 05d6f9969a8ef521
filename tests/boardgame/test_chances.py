from contextlib import contextmanager
from unittest import mock

import pytest

from boardgame import chances
from groundwork import routes
from rulebook.under_the_sun import moves
from tests.boardgame.race import TO_A_WIN
from tests.rulebook.under_the_sun.positions import MOON, after, at
from tests.support.api import LocalApi


def odds(game):
    return [player.chance for player in chances.chances(game, 1).players]


def test_the_chances_follow_the_position():
    # With the Moon taken and both on 49, nobody can fall behind 43, so the prisoner never wins.
    first, second, prisoner = odds(at(49, 49, MOON))
    assert prisoner == 0
    assert first > second > 0.2
    assert first + second == pytest.approx(1, abs=0.001)


def test_a_tied_opening_favours_neither():
    assert odds(after(moves.new_game("AB"), 3, 3)) == pytest.approx([0.5, 0.5], abs=0.04)


def test_the_work_is_bounded_and_done_once():
    endings = []

    def play_out(*arguments, real=chances.play_out):
        endings.append(real(*arguments))
        return endings[-1]

    game = moves.new_game("STUVWXYZ")
    with mock.patch.object(chances, "play_out", play_out):
        found = chances.chances(game, 1)
        assert chances.chances(game, 1) == found
    assert sum(ending.moves for ending in endings) == chances.MOST_MOVES
    assert 200 < found.games <= len(endings)


def test_a_throw_simulates_nothing_and_a_simulation_holds_no_snapshot(race):
    happened = []

    @contextmanager
    def snapshot():
        yield
        happened.append("snapshot ended")

    def simulate(game):
        happened.append("simulated")
        return 1, (1, 0)

    shown = race.host.patch(f"{race.base}/", shows_chances=True)
    with (
        mock.patch.object(chances, "_simulate", simulate),
        mock.patch.object(routes, "snapshot", snapshot),
    ):
        race.host.post(race.moves, die=2, version=shown["version"])
        assert "data-chances" in race.host.page(race.page)
        race.host.get(f"{race.base}/chances/")
    assert happened == ["snapshot ended", "simulated"]


def test_the_tv_gets_the_same_figures_and_they_name_their_position(race):
    version = race.throw(*TO_A_WIN)["version"]
    found = race.host.get(f"{race.base}/chances/")
    assert (found["version"], [each["chance"] for each in found["players"]]) == (version, [1, 0])
    assert LocalApi().get(f"{race.tv()}chances/") == found
