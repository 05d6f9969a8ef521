"""A campaign's own facts: its settings, sessions and Goals."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from campaigns.access import Viewer
from campaigns.models import Campaign, Goal, Member, PlaySession, Table
from groundwork.answers import Page, page_of
from groundwork.errors import NotFound
from rulebook.house import HouseRules


@dataclass(frozen=True)
class CampaignView:
    id: int
    name: str
    role: str
    version: int
    time_zone: str
    house_rules: HouseRules
    players_see_odds: bool

    @property
    def shows_odds(self) -> bool:
        return self.players_see_odds or self.role == Member.Role.STABLEMASTER


@dataclass(frozen=True)
class SessionView:
    id: int
    number: int
    title: str
    started: datetime
    ended: datetime | None

    @property
    def heading(self) -> str:
        return f"Session {self.number}" + (f": {self.title}" if self.title else "")


@dataclass(frozen=True)
class GoalView:
    id: int
    title: str
    achieved: bool


def _campaign_view(row: Campaign, role: str, version: int) -> CampaignView:
    return CampaignView(
        row.pk, row.name, role, version, row.time_zone, row.rules, row.players_see_odds
    )


def campaign(viewer: Viewer) -> CampaignView:
    return _campaign_view(Campaign.objects.get(pk=viewer.table_id), viewer.role, viewer.version)


def campaigns_of(user_id: int) -> list[CampaignView]:
    seats = Member.objects.filter(user_id=user_id, table__kind=Table.Kind.CAMPAIGN)
    return [
        _campaign_view(seat.table.campaign, seat.role, seat.table.version)
        for seat in seats.select_related("table__campaign").order_by("-table_id")
    ]


def _session_view(row: PlaySession) -> SessionView:
    return SessionView(row.pk, row.number, row.title, row.started, row.ended)


def latest_session(viewer: Viewer) -> SessionView | None:
    """The open session if there is one, since no later one can start until it ends."""
    row = PlaySession.objects.filter(campaign_id=viewer.table_id).order_by("-number").first()
    return _session_view(row) if row else None


def session(viewer: Viewer, session_id: int) -> SessionView:
    for row in PlaySession.objects.filter(campaign_id=viewer.table_id, pk=session_id):
        return _session_view(row)
    raise NotFound


def sessions(viewer: Viewer, **paging: int) -> Page[SessionView]:
    return page_of(PlaySession.objects.filter(campaign_id=viewer.table_id), _session_view, **paging)


def _goal_view(row: Goal) -> GoalView:
    return GoalView(row.pk, row.title, row.achieved_in_id is not None)


def goals(viewer: Viewer, **paging: int) -> Page[GoalView]:
    return page_of(Goal.objects.filter(campaign_id=viewer.table_id), _goal_view, **paging)


def current_goals(viewer: Viewer, open_session: SessionView | None) -> list[GoalView]:
    """Those still to do, and those achieved this session."""
    current = Q(campaign_id=viewer.table_id, achieved_in=None)
    if open_session:
        current |= Q(achieved_in=open_session.id)
    return sorted(map(_goal_view, Goal.objects.filter(current)), key=lambda goal: goal.id)
