"""Short ways to set up a position. Players are A, B, C…, and it is A's turn."""

from rulebook.under_the_sun import moves
from rulebook.under_the_sun.state import Game, Player

NAMES = "ABCDEFGH"
MOON = {"square": 13, "on_moon": True}


def at(*places, gentle=False):
    """Each place is a square, or a player's fields."""
    fields = [place if isinstance(place, dict) else {"square": place} for place in places]
    return Game(tuple(Player(NAMES[n], **each) for n, each in enumerate(fields)), gentle=gentle)


def after(game, *dice):
    for die in dice:
        game, _ = moves.throw(game, die)
    return game


def squares(game):
    return [player.square for player in game.players]


def turn(game):
    return None if game.current is None else NAMES[game.current], game.waiting_for
