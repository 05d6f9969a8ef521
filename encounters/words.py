from collections.abc import Iterator

from campaigns.wording import Data, Words, sentences, words
from characters.words import earnings, names, scores_of, state_of
from rulebook.phrases import count, inches, listing


def _rest(data: Data) -> list[str]:
    rested = data["rested"]
    healed = f"A good rest heals a Bruise for {names(rested)}" if rested else ""
    return [healed, *map(state_of, rested)]


def _initiative(who: Data) -> str:
    if "initiative" not in who:
        return str(who["name"])
    notes = [str(who["initiative"])]
    if who["roll_offs"]:
        notes.append(f"roll-off {' then '.join(map(str, who['roll_offs']))}")
    if who.get("real"):
        notes.append("real dice")
    return f"{who['name']} ({', '.join(notes)})"


def _whose_turn(data: Data) -> list[str]:
    up = data["up"]
    if up is None:
        return ["Nobody is left standing"]
    new_round = f"Round {data['round']} begins" if data.get("new_round") else ""
    return [new_round, f"It is {up['name']}’s turn" if up["character"] else ""]


@words("session_started", "sunrise")
def _session_started(data: Data) -> Words:
    opening = f"Session {data['number']} begins" + (f": {data['title']}" if data["title"] else "")
    text = sentences(opening, earnings(data["ponies"], data["points"]), *_rest(data))
    return Words(text, f"starting session {data['number']}")


@words("ponies_arrived", "door-open")
def _ponies_arrived(data: Data) -> Words:
    ponies = data["ponies"]
    text = sentences(f"Welcome, {names(ponies)}!", earnings(ponies, data["points"]), *_rest(data))
    return Words(text, f"{names(ponies)}’s arrival")


@words("session_ended", "moon-star")
def _session_ended(data: Data) -> Words:
    number = data["number"]
    return Words(f"Session {number} ends. Good night, Ponyland!", f"ending session {number}")


@words("encounter_prepared", "scroll", story=False)
def _encounter_prepared(data: Data) -> Words:
    return Words(f"The Stablemaster prepares “{data['scene']}”.", f"preparing “{data['scene']}”")


@words("encounter_changed", "pencil", story=False)
def _encounter_changed(data: Data) -> Words:
    return Words(f"The Stablemaster edits “{data['scene']}”.", f"the change to “{data['scene']}”")


@words("encounter_deleted", "trash-2", story=False)
def _encounter_deleted(data: Data) -> Words:
    return Words(f"The Stablemaster deletes “{data['scene']}”.", f"deleting “{data['scene']}”")


@words("encounter_opened", "clapperboard")
def _encounter_opened(data: Data) -> Words:
    cast = data["cast"]
    here = f"{names(cast)} {'is' if len(cast) == 1 else 'are'} there" if cast else ""
    text = sentences(f"A new scene begins: {data['scene']}", here)
    return Words(text, f"starting “{data['scene']}”")


@words("encounter_ended", "flag")
def _encounter_ended(data: Data) -> Words:
    after = f" after {count(data['round'], 'round')}" if data["round"] else ""
    back = [f"{who['name']} comes back" for who in data["cast"] if who.get("back")]
    return Words(sentences(f"“{data['scene']}” ends{after}", *back), f"ending “{data['scene']}”")


@words("combatants_joined", "user-plus")
def _combatants_joined(data: Data) -> Words:
    joined = data["joined"]
    who = listing(map(_initiative, joined)) or "Something unseen"
    verb = "join" if len(joined) > 1 else "joins"
    return Words(f"{who} {verb} “{data['scene']}”.", f"adding {names(joined)}")


@words("combatant_removed", "user-minus")
def _combatant_removed(data: Data) -> Words:
    name = data["who"]["name"]
    turn = _whose_turn(data) if "up" in data else []
    return Words(sentences(f"{name} is no longer in the scene", *turn), f"removing {name}")


@words("token_placed", "map-pin", story=False)
def _token_placed(data: Data) -> Words:
    name = data["who"]["name"]
    return Words(f"The Stablemaster places {name} on the map.", f"placing {name}")


@words("marker_changed", "map-pin", story=False)
def _marker_changed(data: Data) -> Words:
    text = f"The Stablemaster {data['verb']} the marker “{data['label']}”."
    return Words(text, f"the change to “{data['label']}”")


@words("extras_granted", "wand-sparkles")
def _extras_granted(data: Data) -> Words:
    who = data["who"]
    extras = []
    if dice := who.get("extra_dice"):
        extras.append(f"{count(abs(dice), 'die', 'dice')} {'more' if dice > 0 else 'fewer'}")
    if length := who.get("extra_inches"):
        extras.append(f"{inches(abs(length))} {'more' if length > 0 else 'less'} in a Move")
    text = f"For this scene, {who['name']} has {listing(extras) or 'nothing extra'}."
    return Words(text, f"{who['name']}’s extras")


@words("initiative_entered", "dices")
def _initiative_entered(data: Data) -> Words:
    who = data["who"]
    return Words(f"Initiative: {_initiative(who)}.", f"{who['name']}’s initiative")


@words("fight_started", "swords")
def _fight_started(data: Data) -> Words:
    order = f"The order is {listing(map(_initiative, data['order']))}" if data["order"] else ""
    return Words(sentences("Round 1 begins", order, *_whose_turn(data)), "starting the fight")


@words("turn_passed", "chevron-right")
def _turn_passed(data: Data) -> Words:
    label = f"passing the turn to {data['up']['name']}" if data["up"] else "passing the turn"
    return Words(sentences(*_whose_turn(data)) or "The turn passes.", label)


@words("moved", "footprints")
def _moved(data: Data) -> Words:
    actor = data["actor"]
    text = f"{actor['name']} moves" + (" again," if data["again"] else "")
    if actor.get("inches") is not None:
        text += f" {inches(round(actor['inches'], 1))}"
    elif "allowed" in actor:
        text += f" up to {inches(actor['allowed'])}"
    return Words(sentences(text.rstrip(",")), f"{actor['name']}’s Move")


@words("attacked", "zap")
def _attacked(data: Data) -> Words:
    actor, target, attack = data["actor"], data["target"], data["roll"]["purpose"]
    results = ["takes a Bruise"] if data["bruised"] else []
    if data["pushed"] is not None:
        length = round(data["pushed"], 1)
        results.append(f"is pushed {inches(length)} away" if length else "wobbles on the spot")
    text = sentences(
        f"{actor['name']} tries to {attack} {target['name']}: {scores_of(data)}",
        f"{target['name']} {listing(results) or 'dodges'}",
        state_of(target),
    )
    return Words(text, f"{actor['name']}’s {attack}")


@words("fled", "wind")
def _fled(data: Data) -> Words:
    name = data["actor"]["name"]
    if data["social"]:
        return Words(f"{name} slips away from the scene.", f"{name}’s leaving")
    return Words(f"{name} flees to safety.", f"{name}’s Flee")


@words("power_used", "sparkles")
def _power_used(data: Data) -> Words:
    name, power = data["who"]["name"], data["power"]
    return Words(f"{name} uses {power}!", f"{name}’s {power}")


@words("power_ended", "sparkle")
def _power_ended(data: Data) -> Words:
    name, power = data["who"]["name"], data["power"]
    return Words(f"The magic of {name}’s {power} fades.", f"ending {name}’s {power}")


def _revisions(creature: Data) -> Iterator[str]:
    name = creature["name"]
    if scores := creature.get("scores"):
        numbers = listing(f"{each} {value}" for each, value in sorted(scores.items(), reverse=True))
        yield f"{name} now has {numbers}"
    if copies := creature.get("copies"):
        yield f"{name} is joined by {count(copies, 'copy', 'copies')}"
    if creature.get("leaves"):
        yield f"{name} is taken out"


@words("encounter_rebalanced", "scale", story=False)
def _encounter_rebalanced(data: Data) -> Words:
    made = f"“{data['scene']}” {data['direction']}"
    changes = [line for creature in data["creatures"] for line in _revisions(creature)]
    return Words(sentences(f"The Stablemaster makes {made}", *changes), f"making {made}")
