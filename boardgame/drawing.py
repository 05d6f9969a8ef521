"""The rules' squares and a game's tokens, laid on the drawn board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from artwork.board import draw_board, number_spot
from artwork.board_layout import LAYOUTS, Layout
from artwork.board_pictures import PICTURES, draw_picture
from boardgame.queries import PlayerView
from rulebook.phrases import listing
from rulebook.under_the_sun.board import START, Square, special_squares


@dataclass(frozen=True)
class Tile:
    number: int
    x: float
    y: float
    # Where the number is written, and how large.
    label: tuple[int, int, int]
    special: Square | None


@dataclass(frozen=True)
class Token:
    player: PlayerView
    x: int
    y: int
    size: float


@dataclass(frozen=True)
class DrawnBoard:
    layout: Layout
    tiles: list[Tile]
    tokens: list[Token]


def lay_out(players: Sequence[PlayerView], *, gentle: bool) -> list[DrawnBoard]:
    """The board in each of its shapes. The page shows the one that fits."""
    return [
        DrawnBoard(layout, _tiles(layout, gentle), _tokens(layout, players))
        for layout in LAYOUTS.values()
    ]


@cache
def legend(*, gentle: bool) -> list[tuple[str, Square]]:
    """Each kind of special square, after the numbers that it is found on."""
    numbers: dict[Square, list[str]] = {}
    for number, square in sorted(special_squares(gentle=gentle).items()):
        numbers.setdefault(square, []).append(str(number))
    return [(listing(found), square) for square, found in numbers.items()]


def is_drawn(name: str) -> bool:
    return name in LAYOUTS or name in PICTURES


@cache
def drawing(name: str, *, numbered: bool = False) -> str:
    """A shape of the board, or one square's picture."""
    if name in LAYOUTS:
        return draw_board(LAYOUTS[name], _pictures(), numbered=numbered)
    return draw_picture(name)


def _pictures() -> dict[int, str]:
    return {START: "home"} | {number: each.picture for number, each in special_squares().items()}


@cache
def _tiles(layout: Layout, gentle: bool) -> list[Tile]:
    board, pictures = special_squares(gentle=gentle), _pictures()
    return [
        Tile(number, x, y, number_spot(layout, number, number in pictures), board.get(number))
        for number, (x, y) in layout.centres.items()
    ]


def _tokens(layout: Layout, players: Sequence[PlayerView]) -> list[Token]:
    playing = [player for player in players if not player.dropped_out]
    tokens = []
    for player in playing:
        company = [other for other in playing if other.square == player.square]
        spot = layout.spot(player.square, company.index(player), len(company))
        tokens.append(Token(player, *spot))
    return tokens
