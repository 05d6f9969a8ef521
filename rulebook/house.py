"""House rules: the five choices that a table may make."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from rulebook.errors import BadValue
from rulebook.phrases import listing


@dataclass(frozen=True)
class HouseRules:
    ability_bonus_die: bool = True
    untrained_dice: Literal["one", "attribute"] = "one"
    knockout: Literal["at_limit", "past_limit"] = "at_limit"
    rest_heals: Literal["everyone", "attendees"] = "everyone"
    power_uses: Literal["each", "one_in_total"] = "each"


@dataclass(frozen=True)
class Choice:
    title: str
    meanings: Mapping[bool | str, str]


CHOICES: Mapping[str, Choice] = {
    "ability_bonus_die": Choice(
        "Using an Ability",
        {True: "Roll its Attribute plus one die", False: "Roll just its Attribute"},
    ),
    "untrained_dice": Choice(
        "Without the Ability", {"one": "Roll one die", "attribute": "Roll its Attribute"}
    ),
    "knockout": Choice(
        "Knocked out",
        {"at_limit": "At 2 × Will Bruises", "past_limit": "At 2 × Will + 1 Bruises"},
    ),
    "rest_heals": Choice(
        "Healing between sessions",
        {"everyone": "Every pony heals", "attendees": "Only ponies who come heal"},
    ),
    "power_uses": Choice(
        "Powers in one session",
        {"each": "Each Power can be used once", "one_in_total": "A pony uses one Power in all"},
    ),
}


def amend(rules: HouseRules, changes: Mapping[str, Any]) -> HouseRules:
    for key, value in changes.items():
        if key not in CHOICES:
            known = listing(CHOICES)
            raise BadValue("house_rules", f"There is no house rule “{key}”. There are {known}.")
        values = CHOICES[key].meanings
        if not isinstance(value, bool | str) or value not in values:
            allowed = listing((str(each).lower() for each in values), "or")
            raise BadValue("house_rules", f"The house rule {key} can be {allowed}.")
    return replace(rules, **changes)
