from characters.models.catalogue import Ability, Attribute, Power
from characters.models.character import (
    AttributeScore,
    Character,
    Item,
    KnownAbility,
    KnownPower,
    PowerUse,
)
from characters.models.points import Attendance, LedgerEntry, PowerRequest, Purchase

__all__ = [
    "Ability",
    "Attendance",
    "Attribute",
    "AttributeScore",
    "Character",
    "Item",
    "KnownAbility",
    "KnownPower",
    "LedgerEntry",
    "Power",
    "PowerRequest",
    "PowerUse",
    "Purchase",
]
