import math
import random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.under_the_sun import moves
from rulebook.under_the_sun.lengths import usual_throws
from rulebook.under_the_sun.simulation import play_out
from tests.rulebook.under_the_sun.positions import NAMES, at, squares


def any_move(game, luck):
    if luck.random() < 0.004:
        playing = [seat for seat, player in enumerate(game.players) if not player.dropped_out]
        return moves.drop_out(game, luck.choice(playing))
    match luck.choice(sorted(moves.legal_moves(game))):
        case "throw":
            return moves.throw(game, luck.randint(1, 6))
        case "decline":
            return moves.decline(game)
        case "swap":
            return moves.swap(game, NAMES[luck.choice(moves.choices(game))])
        case "youngest":
            return moves.name_youngest(game, NAMES[luck.choice(moves.choices(game))])


@pytest.mark.parametrize("size", range(2, 9))
@settings(max_examples=15)
@given(seed=st.integers(), gentle=st.booleans())
def test_games_end_with_tokens_on_the_board_and_one_at_most_on_the_moon(size, seed, gentle):
    luck = random.Random(seed)
    game = moves.new_game(NAMES[:size], gentle=gentle)
    for _ in range(10_000):
        followed = squares(game)
        game, steps = any_move(game, luck)
        for trip in (trip for step in steps for trip in step.trips):
            assert (trip.path[0], trip.path[-1]) == (followed[trip.seat], trip.to)
            followed[trip.seat] = trip.to
        for player, square in zip(game.players, followed, strict=True):
            assert 1 <= player.square <= 50
            assert player.dropped_out or player.square == square
        assert [player.square for player in game.players if player.on_moon] in ([], [13])
        if game.winners:
            return
        if game.current is not None:
            mover = game.players[game.current]
            assert (mover.on_moon, mover.skips, mover.dropped_out) == (False, 0, False)
    pytest.fail("The game did not end")


def simulated_length(size, games, *, gentle=False):
    """The mean number of movement throws, and its standard error."""
    draw = random.Random(size).random
    start = moves.new_game(NAMES[:size], first="A", gentle=gentle)
    throws = [play_out(start, lambda: int(draw() * 6) + 1).movement_throws for _ in range(games)]
    return mean(throws), stdev(throws) / math.sqrt(games)


@pytest.mark.parametrize(
    ("size", "games", "worked", "its_error"), [(2, 8000, 39.5, 0.1), (4, 3000, 90.0, 0.3)]
)
def test_lengths_agree_with_the_worked_values(size, games, worked, its_error):
    found, error = simulated_length(size, games)
    assert found == pytest.approx(worked, abs=3 * math.hypot(error, its_error))


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("size", range(2, 9))
def test_the_usual_lengths_are_what_simulation_finds(size, gentle):
    found, error = simulated_length(size, 150, gentle=gentle)
    assert found == pytest.approx(usual_throws(size, gentle=gentle), abs=3 * error + 2.5)


def test_a_simulated_game_stops_when_its_moves_run_out():
    ending = play_out(at(49, 1), lambda: 2, most_moves=40)
    assert (ending.winners, ending.moves) == ((), 40)
