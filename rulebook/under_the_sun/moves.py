"""Each move takes a game, and gives the new game with the steps that happened, or a refusal."""

from collections.abc import Sequence
from enum import StrEnum

from rulebook.dice import SIDES
from rulebook.errors import BadValue, Refusal
from rulebook.phrases import listing
from rulebook.under_the_sun.play import Play
from rulebook.under_the_sun.state import FEWEST_PLAYERS, MOST_PLAYERS, Awaited, Game, Player, Step

Outcome = tuple[Game, list[Step]]


class Move(StrEnum):
    THROW = "throw"
    DECLINE = "decline"
    SWAP = "swap"
    YOUNGEST = "youngest"


def new_game(names: Sequence[str], *, first: str | None = None, gentle: bool = False) -> Game:
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise BadValue("players", f"A game needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
    if len({name.casefold() for name in names}) < len(names):
        raise BadValue("players", "Give each player a different name.")
    players = tuple(Player(name) for name in names)
    if first is None:
        return Game(players, 0, Awaited.OPENING, gentle)
    return Game(players, seat_of(players, first, "first"), Awaited.THROW, gentle)


def seat_of(players: Sequence[Player], name: str, field: str) -> int:
    for seat, player in enumerate(players):
        if player.name.casefold() == name.casefold():
            return seat
    raise BadValue(field, f"Nobody in this game is called {name}.")


def legal_moves(game: Game) -> set[Move]:
    match game.waiting_for:
        case None:
            return set()
        case Awaited.SWAP:
            return {Move.SWAP}
        case Awaited.YOUNGEST:
            return {Move.YOUNGEST}
    return {Move.THROW, Move.DECLINE} if game.may_decline else {Move.THROW}


def choices(game: Game) -> list[int]:
    """The seats that may be named, for a swap or as the youngest."""
    if game.waiting_for is Awaited.SWAP:
        return Play(game).behind()
    return Play(game).highest_openers() if game.waiting_for is Awaited.YOUNGEST else []


def awaited(game: Game) -> str:
    """What the game is waiting for, as a sentence."""
    if game.waiting_for is None:
        return "This game is over."
    if game.current is None:
        return f"We are waiting to hear who is youngest: {_options(game)}."
    task = "choose who to swap with" if game.waiting_for is Awaited.SWAP else "throw"
    return f"We are waiting for {game.players[game.current].name} to {task}."


def throw(game: Game, die: int) -> Outcome:
    if not 1 <= die <= SIDES:
        raise BadValue("die", f"A die shows 1 to {SIDES}.")
    play = _open(game, Move.THROW)
    play.throw(die)
    return play.result(), play.steps


def decline(game: Game) -> Outcome:
    play = _open(game, Move.DECLINE)
    play.decline()
    return play.result(), play.steps


def swap(game: Game, name: str) -> Outcome:
    play = _open(game, Move.SWAP)
    play.swap(_chosen(game, name, "swap_with"))
    return play.result(), play.steps


def name_youngest(game: Game, name: str) -> Outcome:
    play = _open(game, Move.YOUNGEST)
    play.begin(_chosen(game, name, "youngest"))
    return play.result(), play.steps


def drop_out(game: Game, seat: int) -> Outcome:
    require_under_way(game)
    if game.players[seat].dropped_out:
        raise Refusal("dropped_out", f"{game.players[seat].name} has already left the game.")
    play = Play(game)
    play.drop_out(seat)
    return play.result(), play.steps


def require_under_way(game: Game) -> None:
    if game.waiting_for is None:
        raise Refusal("game_over", awaited(game))


def _open(game: Game, move: Move) -> Play:
    require_under_way(game)
    if move not in legal_moves(game):
        raise Refusal("not_awaited", f"That move does not fit just now. {awaited(game)}")
    return Play(game)


def _chosen(game: Game, name: str, field: str) -> int:
    seat = seat_of(game.players, name, field)
    if seat not in choices(game):
        raise Refusal("not_a_choice", f"{name} cannot be chosen. Choose {_options(game)}.")
    return seat


def _options(game: Game) -> str:
    return listing((game.players[seat].name for seat in choices(game)), "or")
