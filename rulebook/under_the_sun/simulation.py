"""Playing games out, always swapping with the nearest player behind and never declining a throw."""

from dataclasses import dataclass
from typing import Any

from rulebook.dice import Die
from rulebook.under_the_sun.play import Play
from rulebook.under_the_sun.state import Awaited, Game, Happened


@dataclass(frozen=True)
class Ending:
    winners: tuple[int, ...]
    movement_throws: int
    moves: int


class _SilentPlay(Play):
    def _tell(self, kind: Happened, seat: int | None = None, **facts: Any) -> None:
        """Nobody reads a simulated game's steps, and making them would take much of its time."""


def play_out(game: Game, die: Die, most_moves: int = 100_000) -> Ending:
    """A game that has not ended after `most_moves` has no winners."""
    play = _SilentPlay(game)
    throws = moves = 0
    while play.waiting_for and moves < most_moves:
        moves += 1
        if play.waiting_for is Awaited.SWAP:
            play.swap(max(play.behind(), key=play.squares.__getitem__))
        elif play.waiting_for is Awaited.YOUNGEST:
            play.begin(_any_of(play.highest_openers(), die))
        else:
            throws += play.waiting_for is Awaited.THROW
            play.throw(die())
    return Ending(play.winners, throws, moves)


def _any_of(seats: list[int], die: Die) -> int:
    """No ages are known, so the tied throw until one is highest."""
    while len(seats) > 1:
        faces = {seat: die() for seat in seats}
        seats = [seat for seat in seats if faces[seat] == max(faces.values())]
    return seats[0]
