"""Campaigns, and their catalogue of Attributes, Abilities and Powers."""

from typing import Any

from rest_framework import serializers

from campaigns.access import viewer_at
from campaigns.calls import caller, viewer
from campaigns.models import Campaign
from campaigns.queries import campaign as queries
from campaigns.queries.campaign import CampaignView
from characters.commands import catalogue
from characters.commands.campaign import change_campaign, found_campaign
from characters.models import Ability, Attribute, Power
from characters.models.catalogue import CatalogueEntry
from characters.queries.setting import Catalogue, Setting
from groundwork.answers import Made
from groundwork.fields import Body, Flag, Keyed, Line, Name, TimeZone, optional
from groundwork.routes import Call, Routes

routes = Routes("Campaigns")


class NewCampaign(Body):
    name = Name()
    house_rules = Keyed(serializers.JSONField(), required=False)
    time_zone = TimeZone(required=False)
    players_see_odds = Flag(required=False)


class NewAttribute(Body):
    name = Name()


class NewAbility(Body):
    name = Name()
    attribute = Name()
    heals = Flag(required=False)


class NewPower(Body):
    name = Name()
    description = Line(required=False, allow_blank=True)
    winged = Flag(required=False, help_text="Draws wings on its owner’s portrait.")


@routes.get("campaigns/", answer=list[CampaignView])
def campaigns(call: Call) -> list[CampaignView]:
    """The campaigns that the caller is in."""
    return queries.campaigns_of(call.user_id)


@routes.post("campaigns/", NewCampaign, answer=CampaignView, status=201)
def new_campaign(call: Call) -> CampaignView:
    """Start a campaign, with the caller as its Stablemaster."""
    made = found_campaign(call.user_id, **call.data)
    return queries.campaign(viewer_at(made.pk, call.user_id))


@routes.get("campaigns/<int:pk>/", answer=CampaignView)
def campaign(call: Call, pk: int) -> CampaignView:
    """One campaign."""
    return queries.campaign(viewer(call, Campaign, pk))


@routes.patch("campaigns/<int:pk>/", optional(NewCampaign, "CampaignChange"), answer=CampaignView)
def edit_campaign(call: Call, pk: int) -> CampaignView:
    """Change a campaign's name, time zone, house rules or odds."""
    change_campaign(caller(call, Campaign, pk), **call.data)
    return campaign(call, pk)


@routes.get("campaigns/<int:pk>/catalogue/", answer=Catalogue, name="catalogue")
def read_catalogue(call: Call, pk: int) -> Catalogue:
    """The campaign's Attributes, Abilities and Powers."""
    return Setting(viewer(call, Campaign, pk)).catalogue


def _add_entry_routes(model: type[CatalogueEntry], plural: str, body: type[Body]) -> None:
    what = model.__name__

    def add(call: Call, pk: int) -> Made:
        return Made(catalogue.add_entry(caller(call, Campaign, pk), model, **call.data).pk)

    def edit(call: Call, pk: int) -> None:
        catalogue.edit_entry(caller(call, model, pk), model, pk, **call.data)

    def remove(call: Call, pk: int) -> None:
        catalogue.remove_entry(caller(call, model, pk), model, pk)

    handlers: dict[str, Any] = {"Add a new": add, "Edit this": edit, "Remove this": remove}
    for verb, handler in handlers.items():
        handler.__doc__ = f"{verb} {what}."
    routes.post(f"campaigns/<int:pk>/{plural}/", body, answer=Made, status=201, name=plural)(add)
    routes.patch(f"{plural}/<int:pk>/", optional(body, f"{what}Change"), name=what.lower())(edit)
    routes.delete(f"{plural}/<int:pk>/")(remove)


_add_entry_routes(Attribute, "attributes", NewAttribute)
_add_entry_routes(Ability, "abilities", NewAbility)
_add_entry_routes(Power, "powers", NewPower)
