"""From an API call and an encounter's id to the caller at that encounter's table."""

from campaigns.access import viewer_at
from campaigns.writes import Caller
from encounters.models import Encounter
from groundwork.errors import NotFound
from groundwork.routes import Call


def encounter_caller(call: Call, pk: int) -> Caller:
    """To a player, a prepared encounter is not found, even on the Stablemaster's routes."""
    for table_id, status in Encounter.objects.filter(pk=pk).values_list("campaign_id", "status"):
        if status != Encounter.Status.PREPARED or viewer_at(table_id, call.user_id).is_stablemaster:
            return Caller(call.user_id, table_id)
    raise NotFound
