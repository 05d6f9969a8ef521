"""Founding a campaign and changing its settings, both of which reach its characters."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from campaigns.commands.tables import open_table
from campaigns.models import Campaign, Table
from campaigns.writes import Act, command
from characters.commands.health import change_bruises
from characters.models import Ability, Attribute, Power
from characters.sheets import with_scores
from groundwork.transactions import writing
from rulebook import characters as rules
from rulebook.house import HouseRules, amend

_SETTINGS = {
    "name": "the campaign’s name",
    "time_zone": "the time zone",
    "house_rules": "the house rules",
    "players_see_odds": "whether players see the odds",
}


def found_campaign(
    user_id: int, name: str, house_rules: Mapping[str, Any] | None = None, **settings: Any
) -> Campaign:
    chosen = asdict(amend(HouseRules(), house_rules or {}))
    with writing():
        table = open_table(user_id, Table.Kind.CAMPAIGN)
        campaign = Campaign.objects.create(table=table, name=name, house_rules=chosen, **settings)
        attributes = {
            each: Attribute.objects.create(campaign=campaign, name=each)
            for each in rules.STARTING_ATTRIBUTES
        }
        for ability in rules.STARTING_ABILITIES:
            Ability.objects.create(
                campaign=campaign,
                name=ability.name,
                attribute=attributes[ability.attribute],
                heals=ability.heals,
            )
        for power, description in rules.STARTING_POWERS.items():
            winged = power == rules.WINGED_POWER
            Power.objects.create(
                campaign=campaign, name=power, description=description, winged=winged
            )
        return campaign


@command()
def change_campaign(act: Act, /, **settings: Any) -> None:
    if "house_rules" in settings:
        settings["house_rules"] = asdict(amend(act.rules, settings["house_rules"]))
    changed = [_SETTINGS[key] for key, new in settings.items() if getattr(act.campaign, key) != new]
    if not act.update(act.campaign, **settings):
        return
    if "house_rules" in settings:
        # Whoever was out stays out, but cannot keep a Bruise that no longer exists.
        for sheet in with_scores(act.campaign.characters.filter(bruises__gt=0)).values():
            change_bruises(act, sheet, 0)
    act.log("campaign_changed", {"changes": changed})
