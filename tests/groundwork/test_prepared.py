from django.db.models import Sum

from campaigns.models import Event
from characters.models import Character
from groundwork.prepared import prepared


def test_a_prepared_query_gives_what_the_queryset_would(world, django_assert_num_queries):
    builds = []

    def ponies(campaign_id, ids, horn):
        builds.append(horn)
        rows = Character.objects.filter(campaign_id=campaign_id, pk__in=ids, horn=horn)
        return rows.select_related("campaign").annotate(total=Sum("scores__value")).order_by("pk")

    quick = prepared(ponies)
    pairs = ([world.acorn, world.breeze], [world.dewdrop, world.clover], [world.acorn] * 2)
    for horn in (True, False):
        for ids in (*pairs, [], [2_100_000_000]):
            with django_assert_num_queries(1 if ids else 0):
                found = [
                    (p.name, p.total, p.campaign.rules) for p in quick(world.campaign, ids, horn)
                ]
            expected = ponies(world.campaign, ids, horn)
            assert found == [(p.name, p.total, p.campaign.rules) for p in expected]
    builds.clear()
    assert [pony.name for pony in quick(world.campaign, pairs[1], False)] == ["Clover", "Dewdrop"]
    assert quick(world.campaign + 1, pairs[1], False) == builds == []


def test_a_plain_number_column_gets_its_id_too(world):
    session = world.start_session()
    events = prepared(lambda session_id: Event.objects.filter(session_id=session_id))
    assert [event.kind for event in events(session)] == ["session_started"]


def test_a_string_is_a_key_and_shares_one_plan(world):
    builds = []

    @prepared
    def named(campaign_id, name):
        builds.append(name)
        return Character.objects.filter(campaign_id=campaign_id, name=name).values_list("pk")

    found = [named(world.campaign, name) for name in ("Acorn", "Breeze", "2000000000", "%s' --")]
    assert found == [[(world.acorn,)], [(world.breeze,)], [], []]
    assert len(builds) == 1
