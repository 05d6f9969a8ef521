"""What can be taken away: a game's story, and the board to print."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from boardgame.drawing import drawing, legend
from boardgame.queries import game_row
from campaigns.access import Viewer
from campaigns.queries.log import Log
from campaigns.undo import standing
from groundwork.downloads import markdown_text
from groundwork.pdf import render_pdf
from rulebook.under_the_sun.board import END, START

CREDIT = "Under the Sun is an unofficial fan game, written by WriteOff participants in 2017."

HOW_TO_PLAY = (
    f"Everyone starts on {START}. Each throws once, and the highest begins. "
    "If there is a tie, the youngest of the tied begins.",
    "Take turns. Throw the die and hop forward. Wherever you come to rest on your own turn, "
    "do what the picture says, even after a jump or a bounce.",
    f"Land exactly on {END} to win. If you throw too many, walk the rest back.",
    f"If someone else moves you, your new square does nothing, though you still win on {END}. "
    "You keep your missed turns, but no longer go anywhere after them.",
    "Nobody can move a player who is on the Moon. Once freed, they play on from 13.",
    "Lemonade and cake change only the throws that move you forward: add or take away first, "
    "then halve. A throw that comes to 0 or less ends your turn. A swap ends it too.",
)


def story(viewer: Viewer) -> str:
    return "\n".join(_story_lines(viewer)) + "\n"


def _story_lines(viewer: Viewer) -> Iterator[str]:
    row, log = game_row(viewer), Log(viewer)
    rules = "with the Gentle rules" if row.game.gentle else "as written"
    yield from (
        "# Under the Sun",
        "",
        f"A race for {markdown_text(row.title)}, played {rules}.",
        "",
    )
    events = standing(log.rows()).order_by("pk")
    for number, event in enumerate(events, 1):
        yield f"{number}. {markdown_text(log.show(event).text)}"
    if row.ended is None:
        yield from ("", "The race is still under way.")
    yield from ("", "## Where everyone stands", "")
    for player in sorted(row.game.players, key=lambda each: (each.dropped_out, -each.square)):
        place = "left the game" if player.dropped_out else f"square {player.square}"
        yield f"- {markdown_text(player.name)}: {place}"
    yield from ("", f"*{CREDIT}*")


@cache
def printable_board(*, gentle: bool) -> bytes:
    squares = [
        {"numbers": numbers, "name": each.name, "rule": each.rule, "picture": drawing(each.picture)}
        for numbers, each in legend(gentle=gentle)
    ]
    data = {
        "board": drawing("wide", numbered=True),
        "gentle": gentle,
        "how_to_play": HOW_TO_PLAY,
        "squares": squares,
        "credit": CREDIT,
    }
    return render_pdf(Path(__file__).with_name("board.typ"), data).content
