from campaigns.wording import Data, Words, sentences, words
from rulebook.phrases import count, listing


def names(mentions: list[Data]) -> str:
    return listing(each["name"] for each in mentions)


def state_of(who: Data) -> str:
    if who.get("out"):
        return f"{who['name']} is knocked out!"
    return f"{who['name']} wakes up!" if who.get("woke") else ""


def healing_of(who: Data) -> str:
    if "change" not in who:
        return f"{who['name']} feels better"
    if not who["change"]:
        return f"{who['name']} has no Bruises to heal"
    return f"{who['name']} heals {count(-who['change'], 'Bruise')}"


def score_of(side: Data, *, bare: bool = False) -> str:
    """Such as "2 successes (5, 6, 1)"."""
    told = str(side["successes"]) if bare else count(side["successes"], "success", "successes")
    faces = ", ".join(map(str, side.get("dice") or ()))
    detail = "; ".join(part for part in (faces, "real dice" if side["real"] else "") if part)
    return f"{told} ({detail})" if detail else told


def scores_of(data: Data) -> str:
    target = data.get("target", {})
    if "successes" in target:
        return f"{score_of(data['actor'])} against {score_of(target, bare=True)}"
    needed = data["roll"]["needed"]
    return score_of(data["actor"]) + (f", needing {needed}" if needed > 1 else "")


def _each(mentions: list[Data], verb: str, what: str) -> str:
    if not mentions:
        return ""
    who = names(mentions)
    return f"{who} {verb}s {what}" if len(mentions) == 1 else f"{who} each {verb} {what}"


def earnings(ponies: list[Data], points: int) -> str:
    return _each(ponies, "earn", count(points, "Sparkle Point"))


@words("catalogue_changed", "book-open", story=False)
def _catalogue_changed(data: Data) -> Words:
    text = f"The Stablemaster {data['verb']} the {data['what']} {data['name']}"
    return Words(sentences(text), f"the change to {data['name']}")


@words("pony_made", "sparkles")
def _pony_made(data: Data) -> Words:
    name = data["pony"]["name"]
    return Words(f"{name} comes to Ponyland.", f"making {name}")


@words("creature_made", "paw-print", story=False)
def _creature_made(data: Data) -> Words:
    name = data["creature"]["name"]
    return Words(sentences(f"The Stablemaster dreams up {name}"), f"making {name}")


@words("character_revealed", "eye")
def _character_revealed(data: Data) -> Words:
    name = data["who"]["name"]
    return Words(f"{name} appears!", f"revealing {name}")


@words("character_corrected", "pencil")
def _character_corrected(data: Data) -> Words:
    who = data["who"]
    text = f"{who['name']}’s sheet changes: {listing(who.get('changes', ['something secret']))}"
    return Words(sentences(text, state_of(who)), f"the change to {who['name']}")


@words("bruises_adjusted", "bandage")
def _bruises_adjusted(data: Data) -> Words:
    who = data["who"]
    if not data["hurt"]:
        return Words(sentences(healing_of(who), state_of(who)), f"healing {who['name']}")
    taken = count(who["change"], "Bruise") if who.get("change", 1) > 1 else "a Bruise"
    return Words(
        sentences(f"{who['name']} takes {taken}", state_of(who)), f"{who['name']}’s Bruise"
    )


@words("item_given", "gift")
def _item_given(data: Data) -> Words:
    name, item = data["who"]["name"], data["item"]
    heals = "every Bruise" if data["heals"] is None else count(data["heals"], "Bruise")
    return Words(f"{name} is given {item}, which heals {heals}.", f"{name}’s {item}")


@words("item_taken", "gift")
def _item_taken(data: Data) -> Words:
    name, item = data["who"]["name"], data["item"]
    return Words(sentences(f"{name} parts with {item}"), f"taking {name}’s {item}")


@words("item_used", "apple")
def _item_used(data: Data) -> Words:
    actor, target, item = data["actor"], data["target"], data["item"]
    shared = "" if actor["character"] == target["character"] else f" to help {target['name']}"
    text = sentences(f"{actor['name']} uses {item}{shared}", healing_of(target), state_of(target))
    return Words(text, f"{actor['name']}’s {item}")


@words("rolled", "dices")
def _rolled(data: Data) -> Words:
    actor, target, roll = data["actor"], data.get("target"), data["roll"]
    attempt = f"{actor['name']} tries {roll['purpose']}"
    if actor.get("untrained"):
        attempt += " without training"
    if target and roll["resisted_with"]:
        attempt += f" against {target['name']}’s {roll['resisted_with']}"
    elif target and target["character"] != actor["character"]:
        attempt += f" on {target['name']}"
    outcome = ["It works!" if roll["success"] else "Not this time"]
    if target and roll["heals"] and roll["success"]:
        outcome = [healing_of(target), state_of(target)]
    text = sentences(f"{attempt}: {scores_of(data)}", *outcome)
    return Words(text, f"{actor['name']}’s {roll['purpose']}")


@words("goal_achieved", "trophy")
def _goal_achieved(data: Data) -> Words:
    text = sentences(f"Goal achieved: {data['title']}", earnings(data["ponies"], data["points"]))
    return Words(text, "achieving the Goal")


@words("points_awarded", "star")
def _points_awarded(data: Data) -> Words:
    why = f": {data['reason']}" if data["reason"] else " for an exceptional adventure"
    return Words(sentences(earnings(data["ponies"], data["points"]) + why), "the award")


@words("purchased", "shopping-bag")
def _purchased(data: Data) -> Words:
    pony, name = data["pony"], data["name"]
    deed = {
        "attribute": f"raise {name} to {data['level']}",
        "ability": f"learn {name}",
        "power": f"gain the Power {name}",
    }[data["kind"]]
    text = f"{pony['name']} spends {count(data['price'], 'Sparkle Point')} to {deed}"
    return Words(sentences(text, state_of(pony)), f"{pony['name']}’s purchase of {name}")


@words("power_requested", "hand")
def _power_requested(data: Data) -> Words:
    pony = data["pony"]["name"]
    return Words(sentences(f"{pony} asks for the Power {data['name']}"), f"{pony}’s request")


@words("request_dropped", "hand")
def _request_dropped(data: Data) -> Words:
    pony, power = data["pony"]["name"], data["name"]
    text = f"{pony} must wait a little longer for {power}"
    if not data["declined"]:
        text = f"{pony} no longer asks for {power}"
    return Words(sentences(text), f"the answer to {pony}’s request")
