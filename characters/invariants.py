"""What must still hold for every character after an undo."""

from collections import Counter

from django.db.models import Sum

from campaigns.models import Campaign
from campaigns.undo import invariant
from characters.models import Ability, Attribute, Character, Power
from characters.sheets import entries, with_scores
from rulebook.bruises import knocked_out_at


@invariant
def nobody_is_in_debt(table_id: int) -> str | None:
    ponies = Character.objects.filter(campaign_id=table_id, creature=False)
    for pony in ponies.annotate(balance=Sum("ledger__points")).filter(balance__lt=0):
        spent = pony.ledger.filter(points__lt=0).latest("pk")
        return f"{pony.name} has since spent those Sparkle Points: {spent.reason}."
    return None


@invariant
def bruises_fit(table_id: int) -> str | None:
    for campaign in Campaign.objects.filter(pk=table_id):
        for sheet in with_scores(campaign.characters.filter(bruises__gt=0)).values():
            if sheet.row.bruises > knocked_out_at(sheet.figure.will, campaign.rules):
                return f"{sheet.name} has since taken more Bruises than would then be possible."
    return None


@invariant
def every_pony_has_a_power(table_id: int) -> str | None:
    for pony in Character.objects.filter(campaign_id=table_id, creature=False, powers=None):
        return f"{pony.name} would be left with no Power."
    return None


@invariant
def no_two_entries_share_a_name(table_id: int) -> str | None:
    """The database's own constraint does not see past letter case."""
    for model in (Attribute, Ability, Power):
        names = Counter(each.name.casefold() for each in entries(model, table_id))
        if any(number > 1 for number in names.values()):
            return f"Another {model.__name__} has since taken its name."
    return None
