"""From an API call and an encounter's id to the caller at that encounter's table."""

from django.db.models import QuerySet

from campaigns.access import viewer_at
from campaigns.writes import Caller
from encounters.models import Encounter
from groundwork.errors import NotFound
from groundwork.prepared import prepared
from groundwork.routes import Call


@prepared
def _whereabouts(pk: int) -> QuerySet[Encounter, tuple[int, str]]:
    return Encounter.objects.filter(pk=pk).values_list("campaign_id", "status")


def encounter_caller(call: Call, pk: int) -> Caller:
    """To a player, a prepared encounter is not found, even on the Stablemaster's routes."""
    for table_id, status in _whereabouts(pk):
        if status != Encounter.Status.PREPARED or viewer_at(table_id, call.user_id).is_stablemaster:
            return Caller(call.user_id, table_id)
    raise NotFound
