"""From an API call and a row's id to the caller or viewer of that row's table."""

from django.db.models import Model

from campaigns.access import Viewer, locate, viewer_at
from campaigns.pages import viewer_for
from campaigns.writes import Caller
from groundwork.errors import NotFound
from groundwork.routes import Call


def caller(call: Call, model: type[Model] | str, pk: int) -> Caller:
    """What is unseen is not found before any right is checked, as a 403 would give it away."""
    table_id, kind, unseen = locate(model, pk)
    if unseen and not viewer_at(table_id, call.user_id).is_stablemaster:
        raise NotFound
    return Caller(call.user_id, table_id, kind)


def viewer(call: Call, model: type[Model] | str, pk: int) -> Viewer:
    return viewer_for(call.request, model, pk)
