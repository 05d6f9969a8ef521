from django.db.models import Count, Exists, OuterRef, Q

from campaigns.undo import invariant
from characters.models import Character, KnownPower, PowerUse
from encounters.models import Combatant, Encounter


@invariant
def nobody_is_in_two_fights(table_id: int) -> str | None:
    fighting = Character.objects.filter(
        campaign_id=table_id, combatants__encounter__status=Encounter.Status.FIGHTING
    )
    for character in fighting.annotate(fights=Count("combatants")).filter(fights__gt=1):
        return f"{character.name} has since joined another fight."
    return None


@invariant
def no_power_outlasts_its_scene(table_id: int) -> str | None:
    theirs = {"character": OuterRef("character")}
    still_there = Combatant.objects.filter(
        **theirs,
        encounter=OuterRef("scene__encounter"),
        encounter__status__in=Encounter.RUNNING,
        fled=False,
    )
    still_held = KnownPower.objects.filter(**theirs, power=OuterRef("power"))
    lasting = (Q(scene=None, session__ended=None) | Exists(still_there)) & Exists(still_held)
    for use in PowerUse.objects.filter(~lasting, power__campaign_id=table_id, active=True):
        return f"The scene of {use.character.name}’s {use.power.name} has since ended."
    return None
