"""From a character's choices to its picture."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import cache

from django.urls import reverse

from artwork import looks
from characters.models import Character

_FROM_THE_SHEET = ("horn", "wings")


def first_look(name: str, choices: Mapping[str, str], *, creature: bool) -> str:
    look = looks.creature_look_for(name) if creature else looks.pony_look_for(name)
    return restyle(look.slug, choices)


def restyle(slug: str, choices: Mapping[str, str]) -> str:
    """Choices that this kind of character does not have, like a pony's shape, are passed over."""
    known = choices_in(slug)
    wanted = {key: value for key, value in choices.items() if key in known}
    return replace(looks.from_slug(slug), **wanted).slug  # type: ignore[arg-type]


@cache
def choices_in(slug: str) -> dict[str, str]:
    return {k: v for k, v in asdict(looks.from_slug(slug)).items() if k not in _FROM_THE_SHEET}


def look_of(row: Character, *, winged: bool) -> looks.Look:
    return _dressed(row.look, row.horn, winged)


@cache
def _dressed(slug: str, horn: bool, winged: bool) -> looks.Look:
    look = looks.from_slug(slug)
    return replace(look, horn=horn, wings=winged) if isinstance(look, looks.PonyLook) else look


@cache
def portrait_url(look: looks.Look) -> str:
    return reverse("portrait", args=[look.slug])
