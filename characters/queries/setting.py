"""What nearly every read needs first: the campaign, its session and its catalogue."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from campaigns.access import Viewer
from campaigns.queries import campaign as campaign_queries
from campaigns.queries.campaign import CampaignView, SessionView
from campaigns.veil import Veil
from characters.models import Ability, Attribute, Character, Power
from rulebook.characters import ESSENTIAL_ATTRIBUTES
from rulebook.house import HouseRules


@dataclass(frozen=True)
class AttributeView:
    id: int
    name: str

    @property
    def essential(self) -> bool:
        return self.name in ESSENTIAL_ATTRIBUTES


@dataclass(frozen=True)
class AbilityView:
    id: int
    name: str
    attribute: str
    heals: bool


@dataclass(frozen=True)
class PowerView:
    id: int
    name: str
    description: str
    winged: bool


@dataclass(frozen=True)
class Catalogue:
    attributes: list[AttributeView]
    abilities: list[AbilityView]
    powers: list[PowerView]


class Setting:
    """Each part is read once, when first needed. Use it inside one snapshot."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    @cached_property
    def campaign(self) -> CampaignView:
        return campaign_queries.campaign(self.viewer)

    @property
    def rules(self) -> HouseRules:
        return self.campaign.house_rules

    @cached_property
    def latest_session(self) -> SessionView | None:
        return campaign_queries.latest_session(self.viewer)

    @property
    def open_session(self) -> SessionView | None:
        latest = self.latest_session
        return latest if latest and not latest.ended else None

    @cached_property
    def catalogue(self) -> Catalogue:
        def rows(model: type[Attribute | Ability | Power], *columns: str) -> list[tuple]:  # type: ignore[type-arg]
            ours = model.objects.filter(campaign_id=self.viewer.table_id).order_by("pk")
            return list(ours.values_list("pk", "name", *columns))

        return Catalogue(
            [AttributeView(*row) for row in rows(Attribute)],
            [AbilityView(*row) for row in rows(Ability, "attribute__name", "heals")],
            [PowerView(*row) for row in rows(Power, "description", "winged")],
        )


def veil(campaign_id: int) -> Veil:
    creatures = Character.objects.filter(campaign_id=campaign_id, creature=True)
    kept = creatures.filter(Q(hidden=True) | Q(secret_numbers=True))
    rows = list(kept.values_list("pk", "hidden", "secret_numbers"))
    return Veil(
        hidden=frozenset(pk for pk, hidden, _ in rows if hidden),
        secret=frozenset(pk for pk, _, secret in rows if secret),
    )
