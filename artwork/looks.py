"""The choices that describe a portrait, and their spelling in a URL."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

COATS: dict[str, str] = {
    "cream": "#fdeccb",
    "peach": "#fbc39f",
    "rose": "#f7b3c8",
    "lilac": "#cdb4ec",
    "sky": "#a5d3f3",
    "mint": "#a9e2c0",
    "butter": "#fadf85",
    "chestnut": "#c48658",
    "cloud": "#eceef6",
    "midnight": "#7276b8",
}
MANE_COLOURS: dict[str, str] = {
    "berry": "#c9457f",
    "gold": "#f5b83d",
    "plum": "#8655ad",
    "ocean": "#3595c4",
    "fern": "#54a662",
    "cocoa": "#80513a",
    "coral": "#f47c68",
    "snow": "#fffdf8",
    "ink": "#4c4370",
    "rainbow": "#f0935a",  # Only a swatch: the mane itself is drawn in stripes.
}
MANE_STYLES: tuple[str, ...] = ("wavy", "curly", "straight", "spiky", "braided")
MARKS: tuple[str, ...] = (
    "star",
    "heart",
    "moon",
    "flower",
    "acorn",
    "raindrop",
    "sun",
    "leaf",
    "apple",
    "note",
)
SHAPES: tuple[str, ...] = ("blob", "dragon", "wolf", "bird", "frog", "sprite", "golem", "bug")

# The manes that stand out against each coat, for looks that nobody chose.
_FLATTERING_MANES: dict[str, tuple[str, ...]] = {
    "cream": ("berry", "ocean", "fern", "cocoa", "coral"),
    "peach": ("berry", "plum", "ocean", "cocoa"),
    "rose": ("berry", "plum", "ocean", "ink"),
    "lilac": ("berry", "gold", "snow"),
    "sky": ("berry", "gold", "plum", "coral"),
    "mint": ("berry", "plum", "cocoa", "coral"),
    "butter": ("plum", "ocean", "fern", "cocoa"),
    "chestnut": ("snow", "ink"),
    "cloud": ("berry", "ocean", "coral", "rainbow"),
    "midnight": ("gold", "snow", "coral", "rainbow"),
}


@dataclass(frozen=True)
class PonyLook:
    """How a pony is drawn. An unknown choice raises ValueError."""

    coat: str
    mane_colour: str
    mane_style: str
    mark: str
    horn: bool = False
    wings: bool = False

    def __post_init__(self) -> None:
        _require("coat", self.coat, COATS)
        _require("mane colour", self.mane_colour, MANE_COLOURS)
        _require("mane style", self.mane_style, MANE_STYLES)
        _require("mark", self.mark, MARKS)

    @property
    def slug(self) -> str:
        words = ["pony", self.coat, self.mane_colour, self.mane_style, self.mark]
        if self.horn:
            words.append("horn")
        if self.wings:
            words.append("wings")
        return "-".join(words)


@dataclass(frozen=True)
class CreatureLook:
    """How anyone but a pony is drawn. An unknown choice raises ValueError."""

    shape: str
    coat: str

    def __post_init__(self) -> None:
        _require("shape", self.shape, SHAPES)
        _require("coat", self.coat, COATS)

    @property
    def slug(self) -> str:
        return f"creature-{self.shape}-{self.coat}"


Look = PonyLook | CreatureLook


def from_slug(slug: str) -> Look:
    """Return the look whose slug is exactly this, or raise ValueError."""
    match slug.split("-"):
        case ["creature", shape, coat]:
            return CreatureLook(shape, coat)
        case ["pony", coat, mane_colour, mane_style, mark, *extras]:
            look = PonyLook(
                coat, mane_colour, mane_style, mark, horn="horn" in extras, wings="wings" in extras
            )
            # One spelling a picture: unknown, repeated or reordered extras are refused.
            if look.slug == slug:
                return look
    raise ValueError(f"Unknown look: {slug!r}")


def pony_look_for(name: str) -> PonyLook:
    """Return a default that is always the same for this name, without Horn or Wings."""
    coat = _pick(name, "coat", tuple(COATS))
    return PonyLook(
        coat=coat,
        mane_colour=_pick(name, "mane colour", _FLATTERING_MANES[coat]),
        mane_style=_pick(name, "mane style", MANE_STYLES),
        mark=_pick(name, "mark", MARKS),
    )


def creature_look_for(name: str) -> CreatureLook:
    """Return a default that is always the same for this name.

    A name that contains a shape as a word, such as "Sleepy Dragon", gets that shape.
    """
    named = [word for word in name.casefold().split() if word in SHAPES]
    shape = named[-1] if named else _pick(name, "shape", SHAPES)
    return CreatureLook(shape, _pick(name, "coat", tuple(COATS)))


def _require(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"Unknown {what}: {value!r}")


def _pick(name: str, what: str, choices: Sequence[str]) -> str:
    # The built-in hash() differs from one process to the next.
    seed = f"{what}:{name.strip().casefold()}".encode(errors="replace")
    return choices[int.from_bytes(hashlib.sha256(seed).digest()[:4], "big") % len(choices)]
