"""Gathers what the rulebook needs to judge a purchase. The shop and the till both ask here."""

from dataclasses import dataclass

from campaigns.models import PlaySession
from characters.models import Attribute
from characters.sheets import Sheet, balances, entries
from rulebook.points import Shopper


@dataclass(frozen=True)
class Visit:
    shopper: Shopper
    # The latest session attended, against whose limits a purchase counts.
    session: PlaySession | None


def visit_shop(sheet: Sheet) -> Visit:
    row = sheet.row
    attended = PlaySession.objects.filter(campaign_id=row.campaign_id, attendance__character=row)
    session = attended.order_by("-number").first()
    bought = row.purchases.filter(session=session).values_list("kind", flat=True)
    shopper = Shopper(
        name=row.name,
        balance=balances([row.pk])[row.pk],
        attributes={a.name: sheet.score(a.name) for a in entries(Attribute, row.campaign_id)},
        abilities=set(row.abilities.values_list("ability__name", flat=True)),
        powers=set(row.powers.values_list("power__name", flat=True)),
        bought=set(bought) if session else None,
    )
    return Visit(shopper, session)
