from datetime import UTC, datetime

from campaigns.models import Campaign, Event, PlaySession, Table, UndoRecord
from groundwork.rows import count_up, insert_row, update_row

MOMENT = datetime(2026, 3, 29, 1, 30, 0, 123456, tzinfo=UTC)


def test_an_inserted_row_is_what_the_orm_would_have_saved(world):
    values = {"table_id": world.campaign, "kind": "a", "data": {"é": ["%s", None]}, "at": MOMENT}
    ours, theirs = insert_row(Event(**values)), Event.objects.create(**values)
    first, second = Event.objects.filter(kind="a").order_by("pk").values()
    assert (first.pop("id"), second.pop("id")) == (ours.pk, theirs.pk)
    assert first == second
    insert_row(UndoRecord(event=ours, content={"steps": []}))
    assert UndoRecord.objects.get(event=ours).content == {"steps": []}


def test_only_the_one_row_is_updated(world):
    first = world.start_session()
    world.end_session()
    second = world.start_session()
    update_row(PlaySession, second, {"ended": MOMENT, "title": "100% 'done'"})
    update_row(Campaign, world.campaign, {"house_rules": {"knockout": "past_limit"}})
    assert PlaySession.objects.get(ended=MOMENT, title="100% 'done'").pk == second != first
    assert Campaign.objects.get().rules.knockout == "past_limit"


def test_counting_up(db):
    counted, other = (Table.objects.create(version=7) for _ in range(2))
    count_up(Table, counted.pk, "version")
    assert dict(Table.objects.values_list("pk", "version")) == {counted.pk: 8, other.pk: 7}
