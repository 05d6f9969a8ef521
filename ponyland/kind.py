"""A campaign as a kind of table."""

from django.urls import reverse

from campaigns.access import Viewer
from campaigns.kinds import KINDS, TableKind
from campaigns.models import Campaign, Table
from characters.queries.cast import pieces
from characters.queries.setting import veil
from ponyland.dashboard.views import tv


def _title(table_id: int) -> str:
    return Campaign.objects.get(pk=table_id).name


def _home(viewer: Viewer) -> str:
    for pony in [] if viewer.is_stablemaster else pieces(viewer.table_id):
        if pony.id in viewer.plays:
            return reverse("sheet", args=[pony.id])
    return reverse("campaign", args=[viewer.table_id])


KINDS[Table.Kind.CAMPAIGN] = TableKind(_title, pieces, _home, tv, veil)
