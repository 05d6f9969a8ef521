import ponyland.roster.words  # noqa: F401
from campaigns.wording import Data, Words, sentences, words
from rulebook.phrases import listing

# What the Stablemaster does, and what undoing it is called.
_JOURNAL_CHANGES = {
    "written": ("writes {} in the journal", "writing {}"),
    "edited": ("edits {} in the journal", "the change to {}"),
    "deleted": ("takes {} out of the journal", "deleting {}"),
    "shared": ("shares {} with the players", "sharing {}"),
    "made_private": ("makes {} private", "making {} private"),
    "shown": ("shows {} on the TV", "showing {}"),
    "put_away": ("takes {} off the TV", "taking {} off the TV"),
}


@words("journal_changed", "notebook-pen", story=False)
def _journal_changed(data: Data) -> Words:
    deed, label = (each.format(f"“{data['title']}”") for each in _JOURNAL_CHANGES[data["change"]])
    return Words(sentences(f"The Stablemaster {deed}"), label)


@words("starter_creature_copied", "paw-print", story=False)
def _starter_creature_copied(data: Data) -> Words:
    name = data["creature"]["name"]
    brought = f"The campaign gains {listing(data['brought'])}" if data["brought"] else ""
    return Words(sentences(f"{name} joins the bestiary", brought), f"copying {name}")


@words("adventure_added", "map", story=False)
def _adventure_added(data: Data) -> Words:
    return Words(f"The Stablemaster prepares “{data['title']}”.", "adding the adventure")
