"""When a Power can be used."""

from collections.abc import Collection

from rulebook.bruises import object_to_knocked_out
from rulebook.characters import Figure
from rulebook.errors import Refusal
from rulebook.house import HouseRules


def is_spent(power: str, used_this_session: Collection[str], rules: HouseRules) -> bool:
    if rules.power_uses == "one_in_total":
        return bool(used_this_session)
    return power in used_this_session


def object_to_power(
    figure: Figure, power: str, used_this_session: Collection[str], rules: HouseRules
) -> Refusal | None:
    if objection := object_to_knocked_out(figure, rules):
        return objection
    if is_spent(power, used_this_session, rules):
        which = power if power in used_this_session else "a Power"
        return Refusal("power_spent", f"{figure.name} has already used {which} this session.")
    return None
