"""Reverse any event, or say what stands in the way."""

from collections.abc import Callable

from django.db import IntegrityError
from django.db.models import QuerySet

from campaigns import recording
from campaigns.models import Event, UndoRecord, newest_first, not_undone
from campaigns.wording import word
from campaigns.writes import Caller, at_table
from groundwork.errors import NotFound
from rulebook.errors import Refusal

UNDO = "undo"

Invariant = Callable[[int], str | None]
_INVARIANTS: list[Invariant] = []


def invariant(check: Invariant) -> Invariant:
    """Register a check that an undo must pass. Given a table's id, it returns what is wrong."""
    _INVARIANTS.append(check)
    return check


def standing(events: QuerySet[Event]) -> QuerySet[Event]:
    """Those that have not been undone, leaving out the undos themselves."""
    return events.filter(not_undone()).exclude(kind=UNDO)


def undo(caller: Caller, event_id: int | None = None) -> Event:
    with at_table(caller) as act:
        event = _find(caller.table_id, event_id)
        record = _reversible_record(event)
        _check_later_events(event, record)
        try:
            recording.reverse(record)
        except IntegrityError:
            raise _blocked("Something added since has taken its name or its place.") from None
        for check in _INVARIANTS:
            if problem := check(caller.table_id):
                raise _blocked(problem)
        secret = event.audience == Event.Audience.STABLEMASTER
        return act.log(UNDO, {"kind": event.kind, "data": event.data}, secret=secret, undoes=event)


def _find(table_id: int, event_id: int | None) -> Event:
    if event_id is None:
        if latest := standing(newest_first(table_id)).first():
            return latest
        raise Refusal("nothing_to_undo", "There is nothing to undo.")
    event = Event.objects.filter(table_id=table_id, pk=event_id).first()
    if event is None:
        raise NotFound("There is no such event in this log.")
    if event.kind == UNDO:
        raise Refusal("not_undoable", "An undo cannot be undone. Do the thing again instead.")
    if hasattr(event, "undone_by"):
        raise Refusal("already_undone", "That has already been undone.")
    return event


def _reversible_record(event: Event) -> recording.Record:
    if hasattr(event, "record") and recording.fits_the_database(event.record.content):
        return dict(event.record.content)
    detail = "That is history only: it comes from before an import or an upgrade."
    raise Refusal("history_only", detail)


def _check_later_events(event: Event, record: recording.Record) -> None:
    later = standing(Event.objects.filter(table_id=event.table_id, pk__gt=event.pk))
    for other in UndoRecord.objects.filter(event__in=later).order_by("-pk").iterator():
        if recording.stands_in_the_way(other.content, record):
            text = word(other.event.kind, other.event.data).text
            raise _blocked(f"This came later and stands in the way: “{text}”")


def _blocked(reason: str) -> Refusal:
    return Refusal("undo_blocked", f"That cannot be undone yet. {reason}")
