"""From an API call and a character's id to the caller at that character's table."""

from campaigns.access import viewer_at
from campaigns.writes import Caller
from characters.models import Character
from groundwork.errors import NotFound
from groundwork.routes import Call


def character_caller(call: Call, pk: int) -> Caller:
    """Hidden is not found before any right is checked, since a 403 would show that it exists."""
    for row in Character.objects.filter(pk=pk).only("campaign_id", "hidden", "stage"):
        if not row.unseen or viewer_at(row.campaign_id, call.user_id).is_stablemaster:
            return Caller(call.user_id, row.campaign_id)
    raise NotFound
