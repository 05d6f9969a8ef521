"""The one filter that an event's data passes on its way to a player.

Whatever an event says about a pony or creature sits in one object, a *mention*: `character` (its
id), `name`, and any facts. A mention that was hidden or secret when it was logged, or is now,
keeps only the facts listed here.
"""

from dataclasses import dataclass
from typing import Any

UNSEEN = "Something unseen"
_TOLD_OF_THE_HIDDEN = ("successes", "real")
_TOLD_OF_THE_SECRET = (*_TOLD_OF_THE_HIDDEN, "character", "name", "creature", "out", "woke")


@dataclass(frozen=True)
class Veil:
    hidden: frozenset[int] = frozenset()
    secret: frozenset[int] = frozenset()

    def cover(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self.cover(each) for each in data if not self._hides(each)]
        if not isinstance(data, dict):
            return data
        if self._hides(data):
            facts = {key: data[key] for key in _TOLD_OF_THE_HIDDEN if key in data}
            return {"character": None, "name": UNSEEN, "creature": True, **facts}
        if "character" in data and (data.get("secret") or data["character"] in self.secret):
            return {key: data[key] for key in _TOLD_OF_THE_SECRET if key in data}
        return {key: self.cover(value) for key, value in data.items()}

    def _hides(self, data: Any) -> bool:
        if not isinstance(data, dict) or "character" not in data:
            return False
        return bool(data.get("hidden")) or data["character"] in self.hidden
