"""Sparkle Points: earning them, and what they buy."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum

from rulebook.characters import HIGHEST_FOR_PONY
from rulebook.errors import Refusal
from rulebook.phrases import count

FOR_A_SESSION = 1
FOR_A_GOAL = 1
ABILITY_PRICE = 3
POWER_PRICE = 10


class PurchaseKind(StrEnum):
    ATTRIBUTE = "attribute"
    ABILITY = "ability"
    POWER = "power"


_ALREADY = {
    PurchaseKind.ATTRIBUTE: "raised an Attribute",
    PurchaseKind.ABILITY: "learned an Ability",
    PurchaseKind.POWER: "gained a Power",
}


@dataclass(frozen=True)
class Shopper:
    name: str
    balance: int
    attributes: Mapping[str, int]
    abilities: Collection[str] = ()
    powers: Collection[str] = ()
    # Bought against the latest session attended; None if the pony has attended none.
    bought: Collection[str] | None = ()


def price_of_raising(score: int) -> int:
    return score


def price(shopper: Shopper, kind: PurchaseKind, name: str) -> int:
    if kind is PurchaseKind.ATTRIBUTE:
        return price_of_raising(shopper.attributes[name])
    return ABILITY_PRICE if kind is PurchaseKind.ABILITY else POWER_PRICE


def needs_permission(kind: PurchaseKind) -> bool:
    return kind is PurchaseKind.POWER


def object_to_having(shopper: Shopper, kind: PurchaseKind, name: str) -> Refusal | None:
    """What no number of points or sessions could buy."""
    if kind is PurchaseKind.ATTRIBUTE:
        if shopper.attributes[name] >= HIGHEST_FOR_PONY:
            return Refusal("attribute_at_maximum", f"{name} is as high as it can go.")
    elif name in (shopper.abilities if kind is PurchaseKind.ABILITY else shopper.powers):
        return Refusal("already_known", f"{shopper.name} already has {name}.")
    return None


def object_to_purchase(shopper: Shopper, kind: PurchaseKind, name: str) -> Refusal | None:
    who = shopper.name
    if shopper.bought is None:
        return Refusal("no_session", f"{who} can shop after coming to a first session.")
    if objection := object_to_having(shopper, kind, name):
        return objection
    if kind in shopper.bought:
        return Refusal("session_limit", f"{who} already {_ALREADY[kind]} this session.")
    missing = price(shopper, kind, name) - shopper.balance
    if missing > 0:
        return Refusal("not_enough_points", f"{count(missing, 'more point')} needed.")
    return None
