"""The journal's pages."""

from django.http import HttpRequest
from django.urls import path

from campaigns.access import Viewer
from campaigns.kinds import Shown
from campaigns.models import Campaign, JournalEntry
from campaigns.pages import number_in, page
from campaigns.queries import journal as queries
from groundwork import limits

_ON_A_PAGE = 30


@page(Campaign)
def journal(request: HttpRequest, viewer: Viewer, pk: int) -> Shown:
    search = request.GET.get("search", "")[: limits.LINE_LENGTH].strip()
    kind = request.GET.get("kind", "")
    kind = kind if kind in JournalEntry.Kind.values else ""
    return "journal/journal.html", {
        "entries": queries.entries(viewer, search, kind, number_in(request, "before"), _ON_A_PAGE),
        "search": search,
        "kind": kind,
        "kinds": queries.ICONS,
    }


@page(JournalEntry)
def entry(request: HttpRequest, viewer: Viewer, pk: int) -> Shown:
    return "journal/entry.html", {"entry": queries.entry(viewer, pk), "kinds": queries.ICONS}


urlpatterns = [
    path("campaigns/<int:pk>/journal/", journal, name="journal"),
    path("journal/<int:pk>/", entry, name="journal_entry"),
]
