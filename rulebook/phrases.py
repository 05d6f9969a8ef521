"""Small English helpers for the sentences that rules and logs speak in."""

from collections.abc import Iterable


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def inches(length: float) -> str:
    rounded = round(length, 2)
    return f"{rounded:g} {'inch' if rounded == 1 else 'inches'}"


def listing(words: Iterable[str], joiner: str = "and") -> str:
    """Join as speech does: "Acorn, Breeze and Clover"."""
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last
