"""What can be done on this turn. It is worked out from views, so it can hold no secret."""

from dataclasses import dataclass

from campaigns.writes import NO_SESSION
from characters.queries.chances import RollOption, roll_options, shown_chance
from characters.queries.setting import Setting
from encounters.queries.scenes import CombatantView, EncounterView
from rulebook import distances
from rulebook.actions import ATTACKS, Action, Fighter, Turn, attack_pools, object_to_action
from rulebook.characters import Figure
from rulebook.dice import bound_pool


@dataclass(frozen=True)
class ActionOption:
    """`obstacle` is null for a legal action."""

    action: str
    label: str
    obstacle: str | None


@dataclass(frozen=True)
class Target:
    """`dice` and `chance` are null against secret numbers, and `inches` without a map."""

    id: int
    name: str
    portrait: str
    foe: bool
    inches: float | None
    in_reach: bool
    dice: int | None
    chance: str | None


@dataclass(frozen=True)
class TurnOptions:
    """`actor` is null when it is not the caller's turn."""

    actor: int | None
    actions: list[ActionOption]
    attack_dice: int
    move_inches: int
    targets: list[Target]
    rolls: list[RollOption]

    @property
    def legal(self) -> set[str]:
        return {each.action for each in self.actions if each.obstacle is None}

    @property
    def anyone_in_reach(self) -> bool:
        return any(target.in_reach for target in self.targets)

    @property
    def only_foe_in_reach(self) -> Target | None:
        foes = [target for target in self.targets if target.foe and target.in_reach]
        return foes[0] if len(foes) == 1 else None


def turn_options(setting: Setting, encounter: EncounterView) -> TurnOptions:
    up = encounter.up
    figure = up.character.figure if up and up.character.yours else None
    if up is None or figure is None:
        return TurnOptions(None, [], 0, 0, [], [])
    attack_dice = bound_pool(attack_pools(figure, figure)[0] + up.extra_dice)
    targets = [
        _target(setting, up, figure, attack_dice, other)
        for other in encounter.combatants
        if other.standing and other is not up
    ]
    targets.sort(key=lambda each: (not each.foe, not each.in_reach))
    fighter, turn = Fighter(figure, up.fled), Turn(encounter.moved, encounter.acted)

    def obstacle(action: Action) -> str | None:
        if setting.open_session is None:
            return NO_SESSION
        if objection := object_to_action(action, fighter, turn, setting.rules):
            return objection.detail
        if action is Action.ITEM and not up.character.items:
            return f"{up.name} has no items."
        return "Nobody else is standing." if action in ATTACKS and not targets else None

    return TurnOptions(
        actor=up.id,
        actions=[ActionOption(a.value, a.replace("_", " ").title(), obstacle(a)) for a in Action],
        attack_dice=attack_dice,
        move_inches=distances.move_inches(figure.movement, up.extra_inches),
        targets=targets,
        rolls=roll_options(setting, up.character, up.extra_dice),
    )


def _target(
    setting: Setting, up: CombatantView, attacker: Figure, attack_dice: int, other: CombatantView
) -> Target:
    gap = None
    if up.position and other.position:
        (x, y), (other_x, other_y) = up.position, other.position
        gap = distances.distance((x, y), (other_x, other_y))
    figure = other.character.figure
    dice = attack_pools(attacker, figure)[1] if figure else None
    return Target(
        id=other.id,
        name=other.name,
        portrait=other.character.portrait,
        foe=other.character.creature != up.character.creature,
        inches=None if gap is None else round(gap, 1),
        in_reach=gap is None or distances.object_to_reach(other.name, gap) is None,
        dice=dice,
        chance=shown_chance(setting, attack_dice, dice) if dice else None,
    )
