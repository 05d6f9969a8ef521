"""A game at one moment, and the steps that lead from one moment to the next.

Players are known by their seat, which counts from 0 in the order of play.
"""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.under_the_sun.board import START, walk

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8


class Awaited(StrEnum):
    OPENING = "opening"
    YOUNGEST = "youngest"
    THROW = "throw"
    # The second throws on 2 and on 25.
    DISCORD = "discord"
    WIND = "wind"
    SWAP = "swap"


@dataclass(frozen=True)
class Player:
    name: str
    square: int = START
    skips: int = 0
    # Where the token goes after its last missed turn, or 0.
    bound_for: int = 0
    on_moon: bool = False
    # Under the Gentle rules, the turns still to be missed on the Moon.
    moon_turns: int = 0
    # What is added to each of the coming movement throws.
    boosts: tuple[int, ...] = ()
    halved: bool = False
    opening: int | None = None
    dropped_out: bool = False


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...]
    current: int | None = 0
    waiting_for: Awaited | None = Awaited.THROW
    gentle: bool = False
    # The awaited throw is an extra one.
    may_decline: bool = False
    winners: tuple[int, ...] = ()


class Happened(StrEnum):
    OPENED = "opened"
    TIED = "tied"
    BEGAN = "began"
    THREW = "threw"
    SET_OFF = "set_off"
    WHIRLED = "whirled"
    ROLLED_BACK = "rolled_back"
    FREED = "freed"
    SWAPPED = "swapped"
    NOBODY_BEHIND = "nobody_behind"
    DECLINED = "declined"
    MISSED = "missed"
    MOON_MISSED = "moon_missed"
    MOVED_ON = "moved_on"
    DROPPED_OUT = "dropped_out"
    WON = "won"


@dataclass(frozen=True)
class Trip:
    seat: int
    origin: int
    to: int
    # Squares walked, negative if backwards. A token that flies walks none.
    distance: int = 0

    @property
    def path(self) -> list[int]:
        """Every square that the token touches, beginning with its origin."""
        if not self.distance:
            return [self.origin, self.to]
        way = 1 if self.distance > 0 else -1
        touched = [walk(self.origin, gone) for gone in range(0, self.distance + way, way)]
        return touched if way > 0 else list(dict.fromkeys(touched))


@dataclass(frozen=True)
class Step:
    kind: Happened
    seat: int
    # The special square at work, or 0.
    square: int = 0
    die: int = 0
    # For a throw, the distance after modifiers; for a missed turn, how many are left.
    number: int = 0
    # Those who tied or won.
    seats: tuple[int, ...] = ()
    trips: tuple[Trip, ...] = ()
