"""A turn's Move and its six Actions, and the rolls and items that become one in a fight."""

from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.queries.log import EventView, just_logged
from campaigns.writes import Act, command
from characters.commands import rolling
from characters.commands.health import change_bruises, consume
from characters.commands.rolling import RollOrder
from characters.sheets import Sheet, load_sheet, require_control, require_in_play
from encounters.commands.joining import check_on_map
from encounters.scene import Scene, fight_of
from rulebook import actions as rules
from rulebook import distances
from rulebook.actions import ATTACKS, Action, Turn
from rulebook.distances import Point
from rulebook.errors import BadValue, Refusal, enforce

Told = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Deed:
    action: Action
    roll: RollOrder = field(default_factory=RollOrder)
    item: int | None = None
    to: Point | None = None
    inches: float | None = None
    # The Stablemaster waves the distances aside.
    overrule: bool = False


@command(players_too=True)
def take_action(
    act: Act, encounter_id: int, actor: int, deed: Deed, version: int | None = None
) -> EventView:
    return _take_action(Scene(act, encounter_id), actor, deed, version)


@command(players_too=True)
def roll(act: Act, character_id: int, order: RollOrder) -> EventView:
    """In a fight, a player's roll is the Action of their turn; the Stablemaster's is free."""
    actor = load_sheet(act, character_id)
    require_control(act, actor)
    if not act.viewer.is_stablemaster and (fight := fight_of(character_id)):
        return _take_action(Scene(act, fight.pk), character_id, Deed(Action.ABILITY, order))
    rolling.check_rights(act, order)
    act.require_session()
    require_in_play(actor)
    data = rolling.roll_for(act, actor, order, lambda pk: _someone(act, actor, pk))
    event = act.log("rolled", data, secret=order.secret or _only_the_unseen(data))
    return just_logged(act.viewer, event)


@command(players_too=True)
def use_item(
    act: Act, character_id: int, item: int | None = None, target: int | None = None
) -> EventView:
    holder = load_sheet(act, character_id)
    require_control(act, holder)
    if fight := fight_of(character_id):
        deed = Deed(Action.ITEM, RollOrder(target=target), item)
        return _take_action(Scene(act, fight.pk), character_id, deed)
    require_in_play(holder)
    data = consume(act, holder, item, _someone(act, holder, target))
    return just_logged(act.viewer, act.log("item_used", data, secret=_only_the_unseen(data)))


def _someone(act: Act, actor: Sheet, pk: int | None) -> Sheet:
    return actor if pk is None or pk == actor.id else load_sheet(act, pk)


def _only_the_unseen(data: dict[str, Any]) -> bool:
    """Players hear of something hidden only when it touches someone whom they can see."""
    return all(data[side].get("hidden") for side in ("actor", "target") if side in data)


def _take_action(scene: Scene, actor_id: int, deed: Deed, version: int | None = None) -> EventView:
    act = scene.act
    actor = scene.sheet(actor_id)
    require_control(act, actor)
    rolling.check_rights(act, deed.roll)
    if deed.overrule:
        act.viewer.require_stablemaster("Only the Stablemaster can overrule a distance.")
    act.require_session()
    scene.require_running()
    scene.require_version(version)
    _spend(scene, actor, deed.action)
    extra_dice = deed.roll.extra_dice + scene.combatants[actor_id].extra_dice
    deed = replace(deed, roll=replace(deed.roll, extra_dice=extra_dice))
    kind, data = _PERFORM[deed.action](scene, actor, deed)
    event = scene.log(kind, data, secret=deed.roll.secret or _only_the_unseen(data))
    return just_logged(act.viewer, event)


def _spend(scene: Scene, actor: Sheet, action: Action) -> None:
    encounter, fighter = scene.encounter, scene.fighter(actor.id)
    if encounter.social:
        enforce(rules.object_to_social_action(action, fighter, scene.act.rules))
        return
    if not scene.fighting:
        raise Refusal("not_your_turn", "There are no turns until initiative is rolled.")
    turn = Turn(encounter.moved, encounter.acted)
    own_turn = turn if encounter.current_id == actor.id else None
    enforce(rules.object_to_action(action, fighter, own_turn, scene.act.rules))
    after = turn.after(action)
    scene.act.update(encounter, moved=after.moved, acted=after.acted)


def _move(scene: Scene, actor: Sheet, deed: Deed) -> Told:
    combatant, length = scene.combatants[actor.id], deed.inches
    allowed = distances.move_inches(actor.figure.movement, combatant.extra_inches)
    if deed.to is not None:
        check_on_map(scene, deed.to, "to")
        length = distances.distance(combatant.position or deed.to, deed.to)
        scene.act.update(combatant, x=deed.to[0], y=deed.to[1])
    elif scene.encounter.ground:
        raise BadValue("to", "Choose a spot on the map to move to.")
    if length is not None and scene.fighting and not deed.overrule:
        enforce(distances.object_to_move(actor.name, length, allowed))
    mover = actor.mention(inches=length, allowed=allowed)
    return "moved", {"actor": mover, "again": deed.action is Action.MOVE_AGAIN}


def _attack(scene: Scene, actor: Sheet, deed: Deed) -> Told:
    act, attack = scene.act, ATTACKS[deed.action]
    if deed.roll.target is None:
        raise BadValue("target", f"Choose whom to {attack.name}.")
    target = scene.sheet(deed.roll.target)
    if target is actor:
        raise Refusal("bad_target", f"{actor.name} needs someone else to {attack.name}.")
    enforce(rules.object_to_taking_part(scene.fighter(target.id), act.rules))
    here, there = scene.combatants[actor.id].position, scene.combatants[target.id].position
    push = distances.LONGEST_PUSH if deed.inches is None else deed.inches
    if not deed.overrule:
        if here and there:
            enforce(distances.object_to_reach(target.name, distances.distance(here, there)))
        if attack.pushes:
            enforce(distances.object_to_push(push))
    rolled = rolling.roll_as_ordered(
        act, deed.roll, *rules.attack_pools(actor.figure, target.figure)
    )
    bruised, pushed = rolled.success and attack.bruises > 0, rolled.success and attack.pushes
    hurt = change_bruises(act, target, attack.bruises) if bruised else {}
    return "attacked", {
        "actor": actor.mention(**rolling.thrown(rolled.own)),
        "target": target.mention(**rolling.thrown(rolled.opposing), **hurt),
        "roll": rolling.verdict(rolled, attack.name),
        "bruised": bruised,
        "pushed": _push(scene, target, here, there, push) if pushed else None,
    }


def _push(
    scene: Scene, target: Sheet, here: Point | None, there: Point | None, length: float
) -> float:
    """How far the target really went."""
    ground = scene.encounter.ground
    if not (ground and here and there):
        return length
    x, y = distances.pushed_to(here, there, length, ground)
    scene.act.update(scene.combatants[target.id], x=x, y=y)
    return round(distances.distance(there, (x, y)), 2)


def _present(scene: Scene, character_id: int) -> Sheet:
    sheet = scene.sheet(character_id)
    enforce(rules.object_to_fled(scene.fighter(character_id)))
    return sheet


def _ability(scene: Scene, actor: Sheet, deed: Deed) -> Told:
    return "rolled", rolling.roll_for(scene.act, actor, deed.roll, lambda pk: _present(scene, pk))


def _item(scene: Scene, actor: Sheet, deed: Deed) -> Told:
    patient = actor if deed.roll.target is None else _present(scene, deed.roll.target)
    return "item_used", consume(scene.act, actor, deed.item, patient)


def _flee(scene: Scene, actor: Sheet, deed: Deed) -> Told:
    scene.act.update(scene.combatants[actor.id], fled=True)
    scene.end_powers(character_id=actor.id)
    return "fled", {"actor": actor.mention(), "social": scene.encounter.social}


_PERFORM = {
    Action.MOVE: _move,
    Action.MOVE_AGAIN: _move,
    Action.ABILITY: _ability,
    Action.ITEM: _item,
    Action.FLEE: _flee,
    **dict.fromkeys(ATTACKS, _attack),
}
