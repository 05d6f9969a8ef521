from django.db import models
from django.utils import timezone

from boardgame.storage import load_game
from campaigns.models import Table
from rulebook.phrases import listing
from rulebook.under_the_sun.state import Game


class BoardGame(models.Model):
    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    # The whole position; see `boardgame.storage`.
    state = models.JSONField()
    # Addresses, in the order of the seats.
    portraits = models.JSONField()
    # Rises with every move and every undo.
    version = models.PositiveIntegerField(default=1)
    shows_chances = models.BooleanField(default=False)
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")

    @property
    def game(self) -> Game:
        return load_game(self.state)

    @property
    def title(self) -> str:
        return listing(player.name for player in self.game.players)
