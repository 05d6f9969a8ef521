"""From an API call and a row's id to the caller or viewer of that row's table."""

from django.db.models import Model

from campaigns.access import Viewer, locate
from campaigns.pages import viewer_for
from campaigns.writes import Caller
from groundwork.routes import Call


def caller(call: Call, model: type[Model] | str, pk: int) -> Caller:
    return Caller(call.user_id, *locate(model, pk))


def viewer(call: Call, model: type[Model] | str, pk: int) -> Viewer:
    return viewer_for(call.request, model, pk)
