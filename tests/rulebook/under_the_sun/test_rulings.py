import pytest

from rulebook.errors import BadValue, Refusal
from rulebook.under_the_sun import moves
from tests.rulebook.under_the_sun.positions import MOON, after, at, squares, turn

ON_31 = {"square": 31, "skips": 2, "bound_for": 17}


def refusal(move, *arguments):
    with pytest.raises(Refusal) as caught:
        move(*arguments)
    return caught.value.code


@pytest.mark.parametrize("names", ["A", "ABCDEFGHI", "Aa"])
def test_a_game_needs_two_to_eight_different_names(names):
    with pytest.raises(BadValue):
        moves.new_game(names)


def test_the_highest_opening_throw_begins_and_play_goes_in_order():
    game = after(moves.new_game("ABC"), 2, 2)
    assert turn(game) == ("C", "opening")
    game = after(game, 5)
    assert (squares(game), turn(game)) == ([1, 1, 1], ("C", "throw"))
    assert turn(after(game, 2)) == ("A", "throw")


def test_the_youngest_of_the_tied_begins():
    game = after(moves.new_game("ABC"), 6, 2, 6)
    assert (turn(game), moves.choices(game)) == ((None, "youngest"), [0, 2])
    assert refusal(moves.name_youngest, game, "B") == "not_a_choice"
    assert refusal(moves.throw, game, 1) == "not_awaited"
    assert turn(moves.name_youngest(game, "C")[0]) == ("C", "throw")


def test_a_bounce_sets_off_the_square():
    assert after(at(48, 1), 6).players[0].halved
    assert after(at(49, 1), 2).may_decline


def test_chains_from_2():
    assert after(at(1, 1), 1, 2).players[0].skips == 1
    assert squares(after(at(1, 1), 1, 4)) == [20, 20]
    assert turn(after(at(1, 1), 1, 5)) == ("A", "wind")


def test_chains_from_25():
    assert squares(after(at(24, 1), 1, 5)) == [20, 20]
    assert after(at(24, 1), 1, 4).may_decline
    _, steps = moves.throw(after(at(24, 1), 1), 3)
    assert [step.trips[0].path for step in steps] == [[25, 24, 23, 22], [22, 3]]


def test_the_swap_after_31_is_chosen_at_the_end_of_the_last_missed_turn():
    game = after(at(30, 1), 1, 2, 2)
    assert (squares(game), turn(game)) == ([17, 5], ("A", "swap"))
    game, _ = moves.swap(game, "B")
    assert (squares(game), turn(game)) == ([5, 17], ("B", "throw"))


@pytest.mark.parametrize(("start", "square"), [(3, 1), (19, 20), (33, 28)])
def test_being_moved_cancels_the_jump_but_not_the_missed_turns(start, square):
    game = after(at(start, ON_31), 1)
    assert (game.players[1].skips, turn(game)) == (1, ("A", "throw"))
    game = after(game, 4)
    assert (squares(game)[1], game.players[1].skips, turn(game)) == (square, 0, ("A", "throw"))


def test_being_swapped_cancels_the_jump_from_10():
    game, _ = moves.swap(after(at(16, {"square": 10, "skips": 1, "bound_for": 1}), 1), "B")
    assert (squares(game), turn(game)) == ([10, 17], ("A", "throw"))
    assert [player.skips for player in game.players] == [0, 0]


@pytest.mark.parametrize("start", [3, 16, 19, 33])
def test_nothing_moves_a_prisoner(start):
    game = after(at(start, MOON), 1)
    assert (squares(game)[1], game.players[1].on_moon, turn(game)) == (13, True, ("A", "throw"))


def test_a_prisoner_cannot_be_picked_for_a_swap():
    assert refusal(moves.swap, after(at(16, MOON, 1), 1), "B") == "not_a_choice"


def test_being_pushed_or_swapped_onto_13_banishes_and_frees_nobody():
    pushed = after(at(33, 16, MOON), 1)
    swapped, _ = moves.swap(after(at(16, 13, MOON), 1), "B")
    assert (squares(pushed), squares(swapped)) == ([34, 13, 13], [13, 17, 13])
    for game in (pushed, swapped):
        assert [player.on_moon for player in game.players] == [False, False, True]


@pytest.mark.parametrize("start", [3, 16, 19, 33])
def test_missed_turns_and_modifiers_stay_with_their_owners(start):
    game = after(at(start, 18, {"square": 9, "skips": 1, "boosts": (-4,), "halved": True}), 1)
    if game.waiting_for == "swap":
        game, _ = moves.swap(game, "C")
    mover, _, moved = game.players
    assert moved.square != 9
    assert (moved.skips, moved.boosts, moved.halved) == (1, (-4,), True)
    assert (mover.skips, mover.boosts, mover.halved) == (0, (), False)


def test_the_swap_is_compulsory_sets_nothing_off_and_ends_the_turn():
    game = after(at(16, 14), 1)
    assert refusal(moves.decline, game) == refusal(moves.throw, game, 1) == "not_awaited"
    game, steps = moves.swap(game, "B")
    assert (turn(game), game.may_decline, len(steps)) == (("B", "throw"), False, 1)


def test_a_pushed_token_sets_nothing_off():
    game = after(at(33, 25, 37), 1)
    assert (squares(game), turn(game)) == ([34, 22, 40], ("B", "throw"))


def test_tokens_pushed_to_50_share_the_win():
    game = after(at(33, 47, 1, 47), 1)
    assert (game.winners, turn(game)) == ((1, 3), (None, None))


@pytest.mark.parametrize(
    ("boosts", "die", "distance"), [((2, -4), 3, 2), ((-4,), 6, 1), ((-4,), 5, 0), ((-4,), 1, 0)]
)
def test_modifiers_add_then_floor_then_halve(boosts, die, distance):
    game = after(at({"square": 14, "boosts": boosts, "halved": True}, 1), die)
    assert squares(game)[0] == 14 + distance


def test_modifiers_apply_to_extra_throws():
    assert squares(after(at({"square": 11, "boosts": (2, -4)}, 1), 1, 6))[0] == 16


@pytest.mark.parametrize(("start", "square"), [({"square": 1}, 30), ({"square": 24}, 19)])
def test_modifiers_pass_over_the_throws_on_2_and_25(start, square):
    game = after(at({**start, "boosts": (0, -4)}, 1), 1, 6)
    assert (squares(game)[0], game.players[0].boosts) == (square, (-4,))


def test_a_move_of_nothing_ends_the_turn_and_sets_nothing_off():
    game = after(at({"square": 49, "boosts": (-4,)}, 1), 4)
    assert (squares(game), turn(game)) == ([49, 1], ("B", "throw"))
    assert not after(at({"square": 46, "halved": True}, 1), 1).players[0].halved


def test_landing_on_43_again_replaces_what_was_left():
    assert after(at({"square": 38, "boosts": (2, -4)}, 1), 3).players[0].boosts == (2, -4)


def test_playing_again_can_be_declined_and_has_no_limit():
    game = after(at(49, 1), *[2] * 30)
    assert turn(game) == ("A", "throw")
    game, _ = moves.decline(game)
    assert (squares(game), turn(game)) == ([49, 1], ("B", "throw"))
    assert refusal(moves.decline, game) == "not_awaited"


def test_missed_turns_count_themselves_off_and_are_announced():
    game, steps = moves.throw(at(36, {"square": 5, "skips": 2}), 1)
    assert [step.seat for step in steps if step.kind == "missed"] == [1, 0, 1]
    assert turn(game) == ("A", "throw")


def test_the_game_stops_at_the_first_win():
    game = after(at(49, 49), 1)
    assert moves.legal_moves(game) == set()
    assert refusal(moves.throw, game, 1) == refusal(moves.drop_out, game, 1) == "game_over"


def test_the_last_player_left_wins():
    game, _ = moves.drop_out(at(30, 5, MOON), 0)
    assert (turn(game), game.winners) == (("B", "throw"), ())
    assert refusal(moves.drop_out, game, 0) == "dropped_out"
    assert moves.drop_out(game, 1)[0].winners == (2,)


def test_dropping_out_in_the_middle_of_things():
    assert turn(moves.drop_out(after(at(16, 1, 30), 1), 1)[0]) == ("C", "throw")
    assert turn(moves.drop_out(after(at(16, 1, 2), 1), 1)[0]) == ("A", "swap")
    assert turn(moves.drop_out(after(at(1, 1, 1), 1), 0)[0]) == ("B", "throw")
    assert turn(moves.drop_out(after(at(1, 1, 1), 1), 2)[0]) == ("A", "discord")
    assert turn(moves.drop_out(after(moves.new_game("ABC"), 6, 1, 6), 0)[0]) == ("C", "throw")
    assert turn(moves.drop_out(after(moves.new_game("ABC"), 1, 2), 2)[0]) == ("B", "throw")


def test_the_gentle_moon_lets_go_after_three_missed_turns():
    game = after(at(12, 1, gentle=True), 1, 2, 2)
    assert game.players[0].on_moon
    game = after(game, 1)
    assert (game.players[0].on_moon, turn(game)) == (False, ("B", "throw"))
    game = after(game, 2)
    assert (squares(game), turn(game)) == ([13, 8], ("A", "throw"))


def test_the_gentle_moon_also_lets_go_for_a_newcomer():
    game = after(at(12, 12, gentle=True), 1, 1)
    assert (turn(game), game.players[0].moon_turns) == (("A", "throw"), 0)


def test_the_gentle_gust_sends_back_only_the_one_who_landed():
    assert squares(after(at(1, 30, gentle=True), 3)) == [1, 30]
