"""Initiative, turns, rolls, items and Powers."""

from dataclasses import dataclass, fields
from typing import Any

from campaigns.calls import caller, viewer
from campaigns.queries.log import EventView
from characters.commands.rolling import Resistance, RollOrder
from characters.models import Character
from characters.queries.setting import Setting
from encounters.api.staging import Faces, InitiativeDice, Versioned, encounter
from encounters.commands import actions, powers, turns
from encounters.commands.actions import Deed
from encounters.models import Encounter
from encounters.queries import scenes
from encounters.queries.options import TurnOptions, turn_options
from encounters.queries.scenes import EncounterView
from groundwork.answers import Made
from groundwork.fields import Body, ById, Flag, Inches, Name, OneOf, Spot, Whole
from groundwork.routes import Call, Routes
from rulebook.actions import Action
from rulebook.dice import LARGEST_POOL, RealDice

routes = Routes("Play")


@dataclass(frozen=True)
class Outcome:
    """What came of it. The roll's fields are null where nothing was rolled.

    Faces are null too where only a count was given, or where they would give away a secret.
    """

    event: int
    text: str
    dice: list[int] | None = None
    successes: int | None = None
    opposing_dice: list[int] | None = None
    opposing_successes: int | None = None
    success: bool | None = None


class Against(Body):
    character = Whole()
    attribute = Name()


class NewRoll(Body):
    ability = Name(required=False, help_text="Known or not.")
    attribute = Name(required=False)
    against = Against(required=False, allow_null=True)
    target = Whole(required=False, allow_null=True)
    extra_dice = Whole(-1000, 1000, required=False, help_text="The pool stays within 1 to 20.")
    needed = Whole(1, LARGEST_POOL, required=False, help_text="Successes, if unopposed.")
    secret = Flag(required=False)
    dice = Faces(required=False)
    successes = Whole(0, required=False)
    opposing_dice = Faces(required=False)
    opposing_successes = Whole(0, required=False)


class NewAction(NewRoll, Versioned):
    actor = Whole()
    action = OneOf([each.value for each in Action])
    item = Whole(required=False, help_text="May be left out if the actor has only one kind.")
    to = Spot(required=False)
    inches = Inches(required=False, help_text="Of a push (6 if left out), or of a mapless Move.")
    overrule = Flag(required=False, help_text="The Stablemaster waves the distances aside.")


class FightStart(InitiativeDice, Versioned):
    pass


class OneInitiative(Body):
    character = Whole()
    dice = Faces(required=False)
    total = Whole(required=False, help_text="The sum of real dice.")
    roll_offs = ById(Faces(), required=False)


class ItemUse(Body):
    item = Whole(required=False)
    target = Whole(required=False, help_text="Its holder if left out.")


class WhichPower(Body):
    name = Name()


def _order(data: dict[str, Any]) -> RollOrder:
    plain = ("ability", "attribute", "target", "extra_dice", "needed", "secret")
    return RollOrder(
        **{name: data[name] for name in plain if name in data},
        against=Resistance(**data["against"]) if data.get("against") else None,
        real=RealDice(data.get("dice"), data.get("successes")),
        opposing_real=RealDice(data.get("opposing_dice"), data.get("opposing_successes")),
    )


def _outcome(event: EventView) -> Outcome:
    roll = event.roll
    rolled = {f.name: getattr(roll, f.name) for f in fields(Outcome) if hasattr(roll, f.name)}
    return Outcome(event.id, event.text, **rolled)


@routes.post("encounters/<int:pk>/initiative/", FightStart, answer=EncounterView)
def initiative(call: Call, pk: int) -> EncounterView:
    """Roll for whoever has no initiative yet, and begin round 1."""
    turns.start_fight(caller(call, Encounter, pk), pk, **call.data)
    return encounter(call, pk)


@routes.post("encounters/<int:pk>/initiative-entries/", OneInitiative, answer=EncounterView)
def enter_initiative(call: Call, pk: int) -> EncounterView:
    """Roll or enter one initiative. A player does so once; the Stablemaster can edit any."""
    turns.enter_initiative(caller(call, Encounter, pk), pk, **call.data)
    return encounter(call, pk)


@routes.post("encounters/<int:pk>/next-turn/", Versioned, answer=EncounterView)
def next_turn(call: Call, pk: int) -> EncounterView:
    """Pass the turn. A player can pass only their own."""
    turns.next_turn(caller(call, Encounter, pk), pk, **call.data)
    return encounter(call, pk)


@routes.get("encounters/<int:pk>/options/", answer=TurnOptions)
def options(call: Call, pk: int) -> TurnOptions:
    """The legal actions of whoever is up, with targets, distances and odds."""
    setting = Setting(viewer(call, Encounter, pk))
    return turn_options(setting, scenes.encounter(setting, pk))


@routes.post("encounters/<int:pk>/actions/", NewAction, answer=Outcome, name="actions")
def take_action(call: Call, pk: int) -> Outcome:
    """Move, or take an Action. The turn does not pass by itself."""
    data = call.data
    details = {name: data[name] for name in ("item", "to", "inches", "overrule") if name in data}
    deed = Deed(Action(data["action"]), _order(data), **details)
    who = caller(call, Encounter, pk)
    return _outcome(actions.take_action(who, pk, data["actor"], deed, data.get("version")))


@routes.post("characters/<int:pk>/rolls/", NewRoll, answer=Outcome)
def rolls(call: Call, pk: int) -> Outcome:
    """Roll an Ability or an Attribute. In a fight, a player's roll is their turn's Action."""
    return _outcome(actions.roll(caller(call, Character, pk), pk, _order(call.data)))


@routes.post("characters/<int:pk>/item-uses/", ItemUse, answer=Outcome)
def item_uses(call: Call, pk: int) -> Outcome:
    """Use up a healing item. In a fight, that is the turn's Action."""
    return _outcome(actions.use_item(caller(call, Character, pk), pk, **call.data))


@routes.post("characters/<int:pk>/power-uses/", WhichPower, answer=Made, status=201)
def power_uses(call: Call, pk: int) -> Made:
    """Use a Power. It lasts for the scene."""
    return Made(powers.use_power(caller(call, Character, pk), pk, **call.data).pk)


@routes.post("characters/<int:pk>/power-uses/end/", WhichPower)
def end_power(call: Call, pk: int) -> None:
    """Say that an active Power's scene is over."""
    powers.end_power(caller(call, Character, pk), pk, **call.data)
