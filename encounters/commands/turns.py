"""Initiative, and passing the turn."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.writes import Act, command
from characters.sheets import require_control
from encounters.models import Encounter
from encounters.scene import Scene, fight_of
from groundwork.errors import Forbidden
from rulebook import initiative, turns
from rulebook.errors import BadValue, Refusal
from rulebook.initiative import Initiative

Faces = Mapping[int, Sequence[int]]


def roll_in(
    scene: Scene,
    who: Sequence[int],
    dice: Faces | None = None,
    totals: Mapping[int, int] | None = None,
    totals_field: str = "totals",
) -> dict[int, Initiative]:
    """Give these their initiative, from real dice where there are any."""
    dice, totals = dice or {}, totals or {}
    rolled = {}
    for each in who:
        figure = scene.sheets[each].figure
        try:
            rolled[each] = initiative.roll_initiative(
                figure.movement, scene.act.die, dice.get(each), totals.get(each)
            )
        except BadValue as error:
            field = totals_field if error.field == "total" else error.field
            raise BadValue(field, f"{figure.name}: {error.detail}") from None
        scene.act.update(scene.combatants[each], rank=list(rolled[each].rank))
    return rolled


def settle_ties(scene: Scene, roll_offs: Faces | None = None) -> None:
    rolled = {who: each.initiative for who, each in scene.combatants.items() if each.initiative}
    for who, settled in initiative.break_ties(rolled, scene.act.die, roll_offs).items():
        scene.act.update(scene.combatants[who], rank=list(settled.rank))


def slot_in(scene: Scene, entrants: Sequence[int], roll_offs: Faces | None) -> list[dict[str, Any]]:
    """Settle ties in mid-fight, and mention the rivals: those already there who were tied."""
    earlier = {who: each.initiative for who, each in scene.combatants.items() if each.initiative}
    settle_ties(scene, roll_offs)
    ties = {(earlier[who].total, earlier[who].movement) for who in entrants}
    return [
        {**initiative_mention(scene, who, {}), "earlier_roll_offs": len(was.roll_offs)}
        for who, was in earlier.items()
        if who not in entrants and (was.total, was.movement) in ties
    ]


def initiative_mention(scene: Scene, who: int, rolled: Mapping[int, Initiative]) -> dict[str, Any]:
    standing = scene.combatants[who].initiative
    if standing is None:
        return scene.sheets[who].mention()
    facts: dict[str, Any] = {"initiative": standing.total, "roll_offs": list(standing.roll_offs)}
    if fresh := rolled.get(who):
        facts |= {"dice": fresh.faces and list(fresh.faces), "real": fresh.real}
    return scene.sheets[who].mention(**facts)


def advance(scene: Scene) -> dict[str, Any]:
    """Pass the turn on, and return what the event says of it."""
    encounter, act = scene.encounter, scene.act
    following = turns.next_turn(scene.places(), encounter.round)
    if following is None:
        act.update(encounter, current_id=None, moved=False, acted=False)
        return {"up": None, "new_round": False}
    new_round = following.round != encounter.round
    for who in following.reached:
        act.update(scene.combatants[who], last_round=following.round)
    act.update(encounter, round=following.round, current_id=following.who, moved=False, acted=False)
    return {"up": scene.sheets[following.who].mention(), "new_round": new_round}


def require_free_to_fight(scene: Scene, who: Sequence[int]) -> None:
    for each in who:
        if other := fight_of(each, other_than=scene.encounter.pk):
            name = scene.sheets[each].name
            raise Refusal("already_fighting", f"{name} is still in “{other.name}”. End that first.")


def require_in_scene(scene: Scene, **keyed_by_id: Mapping[int, Any] | None) -> None:
    for field, entries in keyed_by_id.items():
        if not scene.combatants.keys() >= set(entries or ()):
            raise BadValue(field, "That names someone who is not in this encounter.")


@command()
def start_fight(
    act: Act,
    encounter_id: int,
    dice: Faces | None = None,
    totals: Mapping[int, int] | None = None,
    roll_offs: Faces | None = None,
    version: int | None = None,
) -> None:
    """Roll for whoever has no initiative yet, and begin round 1."""
    scene = Scene(act, encounter_id)
    act.require_session()
    scene.require_running()
    scene.require_version(version)
    if scene.fighting:
        raise Refusal("already_rolled", "Initiative is rolled once in an encounter.")
    if not scene.combatants:
        raise Refusal("nobody_here", "Add someone to the encounter first.")
    require_in_scene(scene, dice=dice, totals=totals, roll_offs=roll_offs)
    require_free_to_fight(scene, scene.order())
    given = {*(dice or ()), *(totals or ())}
    waiting = [who for who in scene.order() if who in given or not scene.combatants[who].rank]
    rolled = roll_in(scene, waiting, dice, totals)
    settle_ties(scene, roll_offs)
    act.relies_on(scene.encounter)
    act.update(scene.encounter, status=Encounter.Status.FIGHTING, social=False, round=1)
    order = [initiative_mention(scene, who, rolled) for who in scene.order()]
    scene.log("fight_started", {"order": order, "up": advance(scene)["up"]})


@command(players_too=True)
def enter_initiative(
    act: Act,
    encounter_id: int,
    character: int,
    dice: Sequence[int] | None = None,
    total: int | None = None,
    roll_offs: Faces | None = None,
) -> None:
    """One initiative. In a fight this is the Stablemaster's edit, and leaves the turn alone."""
    scene = Scene(act, encounter_id)
    sheet = scene.sheet(character)
    require_control(act, sheet)
    if roll_offs:
        act.viewer.require_stablemaster("The Stablemaster enters roll-offs.")
    act.require_session()
    scene.require_running()
    if scene.encounter.social:
        raise Refusal("no_initiative", "A social scene has no initiative.")
    if scene.combatants[character].rank and not act.viewer.is_stablemaster:
        raise Refusal("already_rolled", f"{sheet.name} has already rolled initiative.")
    rolled = roll_in(
        scene,
        [character],
        None if dice is None else {character: dice},
        None if total is None else {character: total},
        totals_field="total",
    )
    rivals = slot_in(scene, [character], roll_offs) if scene.fighting else []
    data = {"who": initiative_mention(scene, character, rolled), "rivals": rivals}
    scene.log("initiative_entered", data, secret=sheet.row.unseen)


@command(players_too=True)
def next_turn(act: Act, encounter_id: int, version: int | None = None) -> None:
    """The Stablemaster passes any turn, and a player their own."""
    scene = Scene(act, encounter_id)
    current = scene.encounter.current_id
    if not act.viewer.is_stablemaster:
        # A doubled tap is stale, not forbidden, though the turn is no longer theirs.
        scene.require_version(version)
        if current is None or not act.viewer.acts_for(current):
            raise Forbidden("You can end only your own turn.")
        require_control(act, scene.sheets[current])
    act.require_session()
    scene.require_running()
    scene.require_version(version)
    if not scene.fighting:
        raise Refusal("no_initiative", "There are no turns until initiative is rolled.")
    passed = advance(scene)
    if current is None and passed["up"] is None:
        raise Refusal("nobody_standing", "Nobody is standing. Heal someone, or end the encounter.")
    unseen = bool(passed["up"] and passed["up"].get("hidden"))
    scene.log("turn_passed", passed, secret=unseen and not passed["new_round"])
