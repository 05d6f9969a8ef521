"""The board, as a table of data."""

from dataclasses import dataclass, replace
from enum import StrEnum

START = 1
END = 50
GENTLE_MOON_TURNS = 3


class Effect(StrEnum):
    MULTIPLY = "multiply"
    GATHER = "gather"
    AGAIN = "again"
    WAIT = "wait"
    MOON = "moon"
    SWAP = "swap"
    JUMP = "jump"
    REWIND = "rewind"
    RECOIL = "recoil"
    LEAP = "leap"
    BOOST = "boost"
    HALVE = "halve"
    WIN = "win"


@dataclass(frozen=True)
class Square:
    name: str
    picture: str
    effect: Effect
    # What happens, and what to do about it.
    tale: str
    rule: str
    # The square that the effect leads to, and its turns, squares or factor.
    to: int = 0
    amount: int = 0
    boosts: tuple[int, ...] = ()


_SUNBEAM = Square(
    "A Sunbeam", "sunbeam", Effect.AGAIN, "A warm sunbeam!", "You may throw again, if you like."
)

_AS_WRITTEN: dict[int, Square] = {
    2: Square(
        "The Muddle Whirl",
        "whirl",
        Effect.MULTIPLY,
        "A giggling whirlwind muddles up the road!",
        "Throw again, and fly to the square that is five times your throw.",
        amount=5,
    ),
    4: Square(
        "The Leafy Gust",
        "leaf",
        Effect.GATHER,
        "Whoosh, a gust of autumn leaves!",
        "Everyone blows back to 1.",
        to=START,
    ),
    10: Square(
        "The Treasure Hunt",
        "treasure",
        Effect.WAIT,
        "A treasure chest, and the key is back at home!",
        "Miss one turn, then go back to 1.",
        to=START,
        amount=1,
    ),
    13: Square(
        "The Moon Sleepover",
        "moon",
        Effect.MOON,
        "The Moon would love some company.",
        "Stay until another player lands here and takes your place.",
    ),
    17: Square(
        "The Swapping Spell",
        "spell",
        Effect.SWAP,
        "The spell book flips open!",
        "Choose a player who is behind you, if there is one, and swap places.",
    ),
    20: Square(
        "The Sing-Along",
        "song",
        Effect.GATHER,
        "What a lovely song!",
        "Everyone comes to 20 to join in.",
        to=20,
    ),
    22: Square(
        "The Runaway Bunny",
        "bunny",
        Effect.JUMP,
        "A little bunny has lost its way.",
        "Take it home: go back to 3.",
        to=3,
    ),
    25: Square(
        "The Wind-Up Wagon",
        "wagon",
        Effect.REWIND,
        "Oops, this wagon only rolls backwards!",
        "Throw again, and go back that many squares.",
    ),
    27: Square(
        "The Starry Tunnel",
        "tunnel",
        Effect.JUMP,
        "Where does this twinkling tunnel go?",
        "Slide through it to 14.",
        to=14,
    ),
    31: Square(
        "Owl’s Long Story",
        "owl",
        Effect.WAIT,
        "Owl is telling a very, very long story.",
        "Miss two turns, then go to 17.",
        to=17,
        amount=2,
    ),
    34: Square(
        "The Giant Sneeze",
        "sneeze",
        Effect.RECOIL,
        "Ah… ah… ACHOO!",
        "Everyone else tumbles three squares away: back if behind you, forward if ahead.",
        amount=3,
    ),
    37: Square(
        "Apple Picking",
        "apple",
        Effect.WAIT,
        "The apples are ripe, and every hoof helps.",
        "Miss one turn.",
        amount=1,
    ),
    40: Square(
        "The Bouncy Toadstool", "toadstool", Effect.LEAP, "Boing!", "Go forward four.", amount=4
    ),
    43: Square(
        "Fizzy Lemonade",
        "lemonade",
        Effect.BOOST,
        "First the fizz, then the hiccups!",
        "Add 2 to your next throw, and take 4 off the one after.",
        boosts=(2, -4),
    ),
    46: Square(
        "Too Much Cake",
        "cake",
        Effect.HALVE,
        "What a party, and what a full tummy!",
        "Halve your next throw, rounding down.",
    ),
    END: Square(
        "Sunshine Castle",
        "castle",
        Effect.WIN,
        "The gates are open!",
        "Land here exactly to win. If you throw too many, walk the rest back.",
    ),
    **dict.fromkeys(range(7, END, 7), _SUNBEAM),
}

_GENTLE: dict[int, Square] = {
    **_AS_WRITTEN,
    4: replace(_AS_WRITTEN[4], effect=Effect.JUMP, rule="You blow back to 1."),
    13: replace(
        _AS_WRITTEN[13],
        amount=GENTLE_MOON_TURNS,
        rule="Stay for three turns, or until another player lands here and takes your place.",
    ),
}


def special_squares(*, gentle: bool = False) -> dict[int, Square]:
    return _GENTLE if gentle else _AS_WRITTEN


def walk(square: int, distance: int) -> int:
    """Where a walk ends. It turns round at the end, and stops at the start."""
    reached = square + distance
    return 2 * END - reached if reached > END else max(reached, START)
