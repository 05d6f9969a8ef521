"""Manes, forelocks and tails, placed to fit the pony in `artwork.pony`."""

from dataclasses import dataclass
from typing import NamedTuple

from artwork.looks import MANE_COLOURS
from artwork.svg import GOLD, WHITE, Tones, element, group, line, mix, shape

_RAINBOW = ("#a583dc", "#58b4e8", "#7ccb7c", "#fbdc5f", "#f9a04f", "#ef6578")


@dataclass(frozen=True)
class _Lock:
    outline: str
    strands: str
    ribbon: str = ""


class Hair(NamedTuple):
    """Drawn apart, because each sits at its own depth in the picture."""

    mane: str
    forelock: str
    tail: str


# Each style is its mane, forelock and tail.
_STYLES: dict[str, tuple[_Lock, _Lock, _Lock]] = {
    "wavy": (
        _Lock(
            "M48 25C60 17 75 25 75 38 75 45 81 47 79 56 78 62 72 63 72 68 72 73 67 79 58"
            " 77 63 74 58 70 58 62z",
            "M70 36C70 46 76 48 74 56M68 58C64 64 69 68 65 73",
        ),
        _Lock(
            "M58 29C55 17 38 17 30 25 26 30 23 32 18 31 21 39 31 40 38 35 38 38 37 39 35"
            " 41 46 42 56 38 58 29z",
            "M48 25C38 23 35 33 27 34M52 30Q49 35 44 36",
        ),
        _Lock(
            "M89 74C93 61 110 63 109 78 108 85 104 87 107 92 101 98 91 94 93 84 94 79 93 77 90 79z",
            "M97 71C107 70 103 79 100 84Q98 89 101 92",
        ),
    ),
    "curly": (
        _Lock(
            "M50 25A8 8 0 0 1 66 25 8 8 0 0 1 76 37 8 8 0 0 1 78 52 7.5 7.5 0 0 1 73 66"
            " 7.5 7.5 0 1 1 58 67z",
            "M71 41c5-1 6 6 1 6M69 55c5-2 7 5 2 6M63 68c-1 4 5 5 5 1",
        ),
        _Lock(
            "M56 25A7.5 7.5 0 0 0 43 20 7.5 7.5 0 0 0 30 24 6.5 6.5 0 1 0 32 36 6.5 6.5"
            " 0 0 0 43 37 6 6 0 0 0 53 35 6 6 0 0 0 56 25z",
            "M31 29c-4-2-6 3-2 4M36 32c2 4 7 1 4-2M47 25c5-2 7 5 2 5",
        ),
        _Lock(
            "M90 74A7 7 0 0 1 102 67 7 7 0 0 1 108 79 7 7 0 0 1 104 91 6.5 6.5 0 0 1 92 87z",
            "M97 71c4-3 8 3 3 5M99 81c5-2 7 5 1 6",
        ),
    ),
    "straight": (
        _Lock(
            "M48 24C68 17 78 34 78 52Q78 66 77 73L71 72Q67 78 58 77z",
            "M70 37Q75 50 73 66M67 57Q68 66 66 73",
        ),
        _Lock(
            "M58 31C57 16 25 15 23 37L32 37.5 34 33 35 38Q42 39 47 38.5L48 34 50 38.5Q57 38 58 31z",
            "M37 25Q31 27 29 33M43 26Q40 30 41 35M49 25Q53 28 53 33",
        ),
        _Lock(
            "M89 74C94 62 108 66 108 80L106 93 102 92 100 97 94 96Q96 78 90 79z",
            "M97 72Q105 72 103 89M99 80V92",
        ),
    ),
    "spiky": (
        _Lock(
            "M52 26Q62 20 76 24L72 31Q79 32 84 38L76 42Q82 46 84 53L76 54Q80 59 79 66L72"
            " 64Q73 71 69 76L58 66z",
            "M69 36l7 1M70 47l7 3M68 56l6 5",
        ),
        _Lock(
            "M57 32Q59 22 53 14L49 21Q45 14 37 12L38 21Q31 18 23 21L29 27Q23 30 21 37L32"
            " 35 33 41 41 35 46 39 50 33z",
            "M43 21l4 8M33 24l7 5M29 32l5-1",
        ),
        _Lock(
            "M89 74Q93 63 106 62L103 69Q109 70 112 76L106 78Q110 83 109 90L103 87Q103 94"
            " 97 98 92 88 90 79z",
            "M96 73l7 1M97 79l6 3M97 85l1 5",
        ),
    ),
    "braided": (
        _Lock(
            "M48 24C66 18 78 32 74 44Q79 51 72 57 75 64 67 67 68 73 61 75 65 83 54 88 55"
            " 84 50 83 52 77 56 74 52 68 58 64z",
            "M74 44Q70 49 65 48M72 57Q67 57 64 53M67 67Q61 66 60 61M67 50l3 2",
            ribbon="M58 75c-5-9-11 2 0 0 10-3 3 10 0 0z",
        ),
        _Lock(
            "M43 22C32 17 22 27 23 39Q36 39 42 30 47 40 59 38C61 27 54 18 43 22z",
            "M37 26Q30 28 28 35M47 26Q53 28 55 34",
        ),
        _Lock(
            "M89 74C90 64 104 64 104 72Q110 77 105 82 108 87 103 90 106 96 98 100 99 97"
            " 94 96L98 90Q93 87 96 82 91 80 89 74z",
            "M104 72Q100 76 95 75M105 82Q100 82 98 77M96 82q2 4 6 4",
            ribbon="M100 90c-8-7-8 7 0 0 8-7 8 7 0 0z",
        ),
    ),
}

# The centre and the inner and outer radius of each part's rainbow, so stripes follow its curve.
_ARCS = ((40, 50, 21, 41), (46, 56, 16, 39), (85, 86, 7, 27))


def draw_hair(style: str, colour: str) -> Hair:
    tones = Tones(MANE_COLOURS[colour])
    shine = "#d9cde6" if colour == "snow" else mix(tones.base, WHITE, 0.42)
    ribbon = "#d94f86" if colour in ("gold", "snow") else GOLD
    parts = []
    for name, lock, arc in zip(Hair._fields, _STYLES[style], _ARCS, strict=True):
        if colour == "rainbow":
            hair = _stripes(name, *arc) + shape(lock.outline, f"url(#{name})")
        else:
            hair = shape(lock.outline, tones.base) + line(lock.strands, stroke=shine)
        if lock.ribbon:
            hair += shape(lock.ribbon, ribbon, stroke_width=1.1)
        parts.append(group(hair, stroke=tones.line))
    return Hair(*parts)


def _stripes(name: str, x: float, y: float, inner: float, outer: float) -> str:
    stops = []
    for index in range(1, len(_RAINBOW)):
        edge = (inner + (outer - inner) * index / len(_RAINBOW)) / outer
        stops += [
            element("stop", offset=edge, stop_color=colour)
            for colour in _RAINBOW[index - 1 : index + 1]
        ]
    return element(
        "radialGradient", *stops, id=name, cx=x, cy=y, r=outer, gradientUnits="userSpaceOnUse"
    )
