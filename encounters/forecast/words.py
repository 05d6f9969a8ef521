from collections.abc import Iterator

from campaigns.wording import Data, Words, sentences, words
from rulebook.phrases import count, listing


def _changes(creature: Data) -> Iterator[str]:
    name = creature["name"]
    if scores := creature.get("scores"):
        numbers = listing(f"{each} {value}" for each, value in sorted(scores.items(), reverse=True))
        yield f"{name} now has {numbers}"
    if copies := creature.get("copies"):
        yield f"{name} is joined by {count(copies, 'copy', 'copies')}"
    if creature.get("leaves"):
        yield f"{name} is taken out"


@words("encounter_rebalanced", "scale", story=False)
def encounter_rebalanced(data: Data) -> Words:
    made = f"“{data['scene']}” {data['direction']}"
    changes = [line for creature in data["creatures"] for line in _changes(creature)]
    return Words(sentences(f"The Stablemaster makes {made}", *changes), f"making {made}")
