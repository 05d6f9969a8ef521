import pytest

from rulebook.under_the_sun import moves
from rulebook.under_the_sun.board import special_squares
from tests.rulebook.under_the_sun.positions import MOON, after, at, squares, turn

SPECIAL = {2, 4, 7, 10, 13, 14, 17, 20, 21, 22, 25, 27, 28, 31, 34, 35, 37, 40, 42, 43, 46, 49, 50}


def test_these_squares_are_special():
    assert set(special_squares()) == set(special_squares(gentle=True)) == SPECIAL


@pytest.mark.parametrize("square", sorted(set(range(2, 51)) - SPECIAL))
def test_a_plain_square_ends_the_turn(square):
    game = after(at(square - 1, 1), 1)
    assert (squares(game), turn(game)) == ([square, 1], ("B", "throw"))


@pytest.mark.parametrize(("die", "square"), [(1, 5), (2, 10), (3, 15), (4, 20), (5, 25), (6, 30)])
def test_2_leads_to_five_times_a_second_throw(die, square):
    game = after(at(1, 1), 1)
    assert turn(game) == ("A", "discord")
    assert squares(after(game, die))[0] == square


def test_4_sends_everyone_back():
    game = after(at(1, 30, 49), 3)
    assert (squares(game), turn(game)) == ([1, 1, 1], ("B", "throw"))


@pytest.mark.parametrize("square", [7, 14, 21, 28, 35, 42, 49])
def test_a_sunbeam_offers_another_throw(square):
    game = after(at(square - 1, 1), 1)
    assert (squares(game), turn(game)) == ([square, 1], ("A", "throw"))
    assert moves.legal_moves(game) == {"throw", "decline"}


def test_10_costs_a_turn_and_then_leads_to_1():
    game = after(at(9, 15), 1)
    assert (squares(game), game.players[0].skips) == ([10, 15], 1)
    game = after(game, 1)
    assert (squares(game), turn(game)) == ([1, 16], ("B", "throw"))
    assert turn(after(game, 2)) == ("A", "throw")


def test_13_holds_a_player_until_another_takes_their_place():
    game = after(at(12, 1), 1, 2, 2, 1, 2, 1, 2, 1)
    assert (squares(game), turn(game)) == ([13, 12], ("B", "throw"))
    game = after(game, 1)
    assert [player.on_moon for player in game.players] == [False, True]
    assert (squares(game), turn(game)) == ([13, 13], ("A", "throw"))


def test_17_is_a_choice_among_those_strictly_behind():
    game = after(at(16, 3, 17, 30, 16), 1)
    assert (turn(game), moves.choices(game)) == (("A", "swap"), [1, 4])
    assert squares(moves.swap(game, "B")[0]) == [3, 17, 17, 30, 16]


def test_17_does_nothing_with_nobody_behind():
    game = after(at(16, 17, 30), 1)
    assert (squares(game), turn(game)) == ([17, 17, 30], ("B", "throw"))


def test_20_gathers_everyone():
    assert squares(after(at(19, 1, 49), 1)) == [20, 20, 20]


def test_22_leads_back_to_3():
    assert squares(after(at(19, 1), 3)) == [3, 1]


@pytest.mark.parametrize(("die", "square"), [(1, 24), (2, 23), (3, 3), (4, 21), (5, 20), (6, 19)])
def test_25_rolls_back_by_a_second_throw(die, square):
    game = after(at(24, 1), 1)
    assert turn(game) == ("A", "wind")
    assert squares(after(game, die))[0] == square


def test_27_leads_to_14_and_another_throw():
    game = after(at(26, 1), 1)
    assert (squares(game), turn(game), game.may_decline) == ([14, 1], ("A", "throw"), True)


def test_31_costs_two_turns_and_then_leads_to_17():
    game = after(at(30, 23), 1, 1)
    assert (squares(game), game.players[0].skips, turn(game)) == ([31, 24], 1, ("B", "throw"))
    game = after(game, 2)
    assert (squares(game), game.players[0].skips, turn(game)) == ([17, 26], 0, ("B", "throw"))


def test_34_pushes_everyone_else_away():
    assert squares(after(at(33, 33, 35, 34, 3, 1, 48, 49), 1)) == [34, 30, 38, 34, 1, 1, 49, 48]


def test_37_costs_a_turn():
    game = after(at(36, 1), 1, 2)
    assert turn(game) == ("B", "throw")
    game = after(game, 2)
    assert (squares(game), turn(game)) == ([37, 5], ("A", "throw"))


def test_40_leaps_four():
    assert squares(after(at(39, 1), 1)) == [44, 1]


def test_43_adds_two_and_then_takes_four():
    game = after(at(41, MOON), 2, 2)
    assert squares(game)[0] == 47
    game = after(game, 5)
    assert (squares(game)[0], game.players[0].boosts) == (48, ())


def test_46_halves_one_throw_rounding_down():
    game = after(at(45, MOON), 1, 5)
    assert squares(game)[0] == 48
    assert after(game, 2).winners == (0,)


def test_50_must_be_hit_exactly():
    game, (step,) = moves.throw(at(48, 1), 5)
    assert (squares(game), step.trips[0].path) == ([47, 1], [48, 49, 50, 49, 48, 47])
    game = after(at(48, 1), 2)
    assert (game.winners, turn(game)) == ((0,), (None, None))
