from django.db.models import Count

from campaigns.undo import invariant
from characters.models import Character
from encounters.models import Encounter


@invariant
def nobody_is_in_two_fights(table_id: int) -> str | None:
    fighting = Character.objects.filter(
        campaign_id=table_id, combatants__encounter__status=Encounter.Status.FIGHTING
    )
    for character in fighting.annotate(fights=Count("combatants")).filter(fights__gt=1):
        return f"{character.name} has since joined another fight."
    return None
