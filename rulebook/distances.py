"""Moving, reaching and pushing, in inches."""

import math
from dataclasses import dataclass

from rulebook.errors import BadValue, Refusal
from rulebook.phrases import inches

Point = tuple[float, float]

REACH = 2
LONGEST_PUSH = 6
# A diagonal cannot be written exactly; this forgives its rounding and nothing more.
_ROUNDING = 0.005


@dataclass(frozen=True)
class Ground:
    width: float
    height: float

    def check(self, point: Point, field: str) -> None:
        if not (0 <= point[0] <= self.width and 0 <= point[1] <= self.height):
            size = f"{self.width:g} by {self.height:g} inches"
            raise BadValue(field, f"That spot is off the map, which is {size}.")

    def nearest(self, point: Point) -> Point:
        return (max(0.0, min(self.width, point[0])), max(0.0, min(self.height, point[1])))


def move_inches(movement: int, extra_inches: int = 0) -> int:
    return max(0, 4 + 2 * movement + extra_inches)


def distance(start: Point, end: Point) -> float:
    return math.dist(start, end)


def object_to_move(name: str, length: float, allowed: float) -> Refusal | None:
    if length > allowed + _ROUNDING:
        return Refusal("too_far", f"That is {inches(length)}; {name} can move {inches(allowed)}.")
    return None


def object_to_reach(target: str, length: float) -> Refusal | None:
    if length > REACH + _ROUNDING:
        return Refusal("too_far", f"{target} is {inches(length)} away; reach is {inches(REACH)}.")
    return None


def object_to_push(length: float) -> Refusal | None:
    if length > LONGEST_PUSH:
        return Refusal("too_far", f"A push goes {inches(LONGEST_PUSH)} at most.")
    return None


def pushed_to(attacker: Point, target: Point, length: float, ground: Ground) -> Point:
    """Straight away from the attacker, stopping at the first edge on the way."""
    gap = distance(attacker, target)
    heading = ((target[0] - attacker[0]) / gap, (target[1] - attacker[1]) / gap) if gap else (1, 0)
    for start, step, size in zip(target, heading, (ground.width, ground.height), strict=True):
        if step:
            length = min(length, ((size if step > 0 else 0) - start) / step)
    x, y = (round(start + step * length, 6) for start, step in zip(target, heading, strict=True))
    return ground.nearest((x, y))
