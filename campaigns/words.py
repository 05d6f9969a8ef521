from campaigns.wording import Data, Words, sentences, word, words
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


@words("undo", "undo-2", story=False)
def _undo(data: Data) -> Words:
    label = word(data["kind"], data["data"]).label
    return Words(sentences(f"Undone: {label}"), "an undo")


@words("campaign_changed", "settings", story=False)
def _campaign_changed(data: Data) -> Words:
    changed = listing(data["changes"])
    return Words(sentences(f"The Stablemaster changes {changed}"), "the change of settings")


@words("session_renamed", "pencil", story=False)
def _session_renamed(data: Data) -> Words:
    title = f"is now called “{data['title']}”" if data["title"] else "loses its title"
    return Words(sentences(f"Session {data['number']} {title}"), "the session’s title")


@words("goal_set", "flag")
def _goal_set(data: Data) -> Words:
    return Words(sentences(f"The friends have a new Goal: {data['title']}"), "the new Goal")


@words("goal_dropped", "flag-off")
def _goal_dropped(data: Data) -> Words:
    return Words(sentences(f"A Goal is set aside: {data['title']}"), "setting a Goal aside")


@words("story_note", "feather")
def _story_note(data: Data) -> Words:
    return Words(data["text"], "the story note")


@words("journal_changed", "notebook-pen", story=False)
def _journal_changed(data: Data) -> Words:
    deed, label = (each.format(f"“{data['title']}”") for each in _JOURNAL_CHANGES[data["change"]])
    return Words(sentences(f"The Stablemaster {deed}"), label)
