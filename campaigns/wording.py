"""Putting events into words. Each app registers its kinds in its `words` module."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Data = dict[str, Any]


@dataclass(frozen=True)
class Words:
    # Whole sentences that a parent can read aloud.
    text: str
    # What follows "Undo", such as "the new Goal".
    label: str


Teller = Callable[[Data], Words]


@dataclass(frozen=True)
class Wording:
    tell: Teller
    icon: str
    # False for preparation and housekeeping, which the story of a session leaves out.
    story: bool


WORDINGS: dict[str, Wording] = {}


def words(kind: str, icon: str, *, story: bool = True) -> Callable[[Teller], Teller]:
    def register(tell: Teller) -> Teller:
        WORDINGS[kind] = Wording(tell, icon, story)
        return tell

    return register


def word(kind: str, data: Data) -> Words:
    return WORDINGS[kind].tell(data)


def sentences(*parts: str) -> str:
    """Join what is not empty, giving each part a full stop unless it has an ending already."""
    return " ".join(p if p.rstrip("”").endswith(tuple(".!?…")) else f"{p}." for p in parts if p)
