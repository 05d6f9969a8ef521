"""A token for each player that cannot be mistaken for another's."""

from collections.abc import Mapping, Sequence
from functools import partial

from django.urls import reverse

from artwork.looks import PonyLook, pony_look_for

_LOOKS_TRIED = 200


def portraits_for(names: Sequence[str], ponies: Mapping[str, str]) -> list[str]:
    """`ponies` maps a name to a portrait that it keeps. The rest get colours of their own."""
    portraits = {name: ponies[name] for name in names if name in ponies}
    for name in names:
        if name not in portraits:
            looks = (pony_look_for(name + "+" * attempt) for attempt in range(_LOOKS_TRIED))
            look = min(looks, key=partial(_clashes, " ".join(portraits.values())))
            portraits[name] = reverse("portrait", args=[look.slug])
    return [portraits[name] for name in names]


def _clashes(addresses: str, look: PonyLook) -> tuple[bool, bool]:
    """A portrait's address spells out its colours."""
    return f"-{look.coat}-" in addresses, f"-{look.mane_colour}-" in addresses
