"""A token for each player that cannot be mistaken for another's."""

from collections.abc import Mapping, Sequence
from itertools import count

from django.urls import reverse

from artwork.looks import pony_look_for


def portraits_for(names: Sequence[str], ponies: Mapping[str, str]) -> list[str]:
    """`ponies` maps a name to a portrait that it keeps. Everyone else gets a coat of their own."""
    portraits = {name: ponies[name] for name in names if name in ponies}
    for name in names:
        looks = (pony_look_for(name + "+" * attempt) for attempt in count())
        while name not in portraits:
            look = next(looks)
            if not any(f"/pony-{look.coat}-" in taken for taken in portraits.values()):
                portraits[name] = reverse("portrait", args=[look.slug])
    return [portraits[name] for name in names]
