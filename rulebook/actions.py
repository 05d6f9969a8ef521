"""A turn's Move and Action. The buttons and the server both ask these functions what is legal."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.bruises import object_to_knocked_out
from rulebook.characters import Figure
from rulebook.errors import Refusal
from rulebook.house import HouseRules


class Action(StrEnum):
    MOVE = "move"
    MOVE_AGAIN = "move_again"
    ABILITY = "ability"
    KICK = "kick"
    BUMP = "bump"
    CHARGE = "charge"
    FLEE = "flee"
    ITEM = "item"


@dataclass(frozen=True)
class Attack:
    name: str
    bruises: int
    pushes: bool


ATTACKS = {
    Action.KICK: Attack("Kick", bruises=1, pushes=False),
    Action.BUMP: Attack("Bump", bruises=0, pushes=True),
    Action.CHARGE: Attack("Charge", bruises=1, pushes=True),
}


@dataclass(frozen=True)
class Turn:
    moved: bool = False
    acted: bool = False

    def after(self, action: Action) -> "Turn":
        return Turn(True, self.acted) if action is Action.MOVE else Turn(self.moved, True)


@dataclass(frozen=True)
class Fighter:
    figure: Figure
    fled: bool = False


def attack_pools(attacker: Figure, target: Figure) -> tuple[int, int]:
    """Every attack is Will against the target's Movement."""
    return attacker.will, target.movement


def object_to_fled(fighter: Fighter) -> Refusal | None:
    return Refusal("fled", f"{fighter.figure.name} has left the scene.") if fighter.fled else None


def object_to_taking_part(fighter: Fighter, rules: HouseRules) -> Refusal | None:
    return object_to_knocked_out(fighter.figure, rules) or object_to_fled(fighter)


def is_standing(fighter: Fighter, rules: HouseRules) -> bool:
    return object_to_taking_part(fighter, rules) is None


def object_to_action(
    action: Action, actor: Fighter, turn: Turn | None, rules: HouseRules
) -> Refusal | None:
    """`turn` is the actor's own turn so far, or None while someone else is up."""
    name = actor.figure.name
    if objection := object_to_taking_part(actor, rules):
        return objection
    if turn is None:
        return Refusal("not_your_turn", f"It is not {name}’s turn.")
    if action is Action.MOVE:
        spent = f"{name} has already moved. Moving again is an Action."
        return Refusal("move_spent", spent) if turn.moved else None
    if turn.acted:
        return Refusal("action_spent", f"{name} has already taken an Action this turn.")
    if action is Action.CHARGE and not actor.figure.horn:
        return Refusal("needs_horn", f"{name} needs a Horn to Charge.")
    return None


def object_to_social_action(action: Action, actor: Fighter, rules: HouseRules) -> Refusal | None:
    """A scene without initiative has no turns to wait for, and no attacks."""
    if action in ATTACKS:
        return Refusal("no_initiative", "Roll initiative to turn this scene into a fight.")
    return object_to_taking_part(actor, rules)
