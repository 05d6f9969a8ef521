from campaigns.models import Campaign
from campaigns.undo import invariant
from ponyland.archive.rules import check_limits
from rulebook.errors import Refusal


@invariant
def nothing_passes_its_limit(table_id: int) -> str | None:
    """Undoing a removal could otherwise give a campaign that its own archive refuses."""
    try:
        for campaign in Campaign.objects.filter(pk=table_id):
            check_limits(campaign)
    except Refusal as refusal:
        return refusal.detail
    return None
