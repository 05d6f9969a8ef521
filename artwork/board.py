"""The board game's board: a road that climbs through meadows to a castle under the sun."""

import math
import random
from collections.abc import Mapping

from artwork.board_layout import SQUARE_RADIUS, SQUARES, Layout
from artwork.board_pictures import PICTURES, figure
from artwork.scenery import PROPS
from artwork.svg import GOLD, INK, WHITE, document, element, group, line, mix, oval, shape

_MEADOWS = ("#c4e6a0", "#b2dd94", "#a3d68c", "#b7df92", "#9fd28a", "#aedb8f", "#98ce88")
_STONES = ("#fffaf0", "#fdeef2", "#eef7fd", "#fff6dc", "#f4eefc")
_RAINBOW = ("#f7a1b0", "#fbc98a", "#fdec9a", "#b4e3a8", "#b9b4f0")
_FLOWERS = ("daisies", "poppies", "violets", "tuft", "daisies", "toadstool", "tuft", "bush")
_CROWNS = (("#5fa562", "#ea6560"), ("#f4b4c8", WHITE), ("#e6aa4e", "#fdec9a"))


def draw_board(layout: Layout, pictures: Mapping[int, str], *, numbered: bool = False) -> str:
    """A page writes the numbers itself, since a picture cannot use the page's font."""
    numbers = range(1, SQUARES + 1)
    return document(
        layout.width,
        layout.height,
        _sky(layout),
        _meadows(layout),
        _plants(layout),
        _road(layout),
        *(_square(layout, number, pictures.get(number)) for number in numbers),
        *(_number(layout, number, number in pictures) for number in numbers if numbered),
    )


def number_spot(layout: Layout, number: int, pictured: bool) -> tuple[int, int, int]:
    """The middle of a number's baseline, and its font size."""
    x, y = layout.centres[number]
    return (round(x), round(y + 55), 27) if pictured else (round(x), round(y + 13), 38)


def _sky(layout: Layout) -> str:
    sun = (layout.centres[SQUARES][0] - 130, layout.sky / 2 - 22)
    rays = (
        shape("M0 0-34-420H34z", WHITE, opacity=0.3, transform=f"rotate({turn})")
        for turn in range(0, 360, 24)
    )
    bow = (
        line(oval(layout.width * 0.56, layout.sky - 30, 132 - 11 * band), stroke=colour)
        for band, colour in enumerate(_RAINBOW)
    )
    roomy = layout.width > layout.height
    return (
        shape(f"M0 0H{layout.width}V{layout.height}H0z", "#cdeaf8")
        + group(shape(oval(0, 0, 110), "#fffbe0", opacity=0.85), *rays, transform=_at(*sun))
        + (group(*bow, stroke_width=11.5) + _cloud(layout.width * 0.47, 112, 1) if roomy else "")
        + figure("sunbeam", sun[0], sun[1] - 8, 1.95 if roomy else 1.6)
        + _cloud(layout.width - 44, 46, 0.8)
        + _cloud(layout.width * 0.04, layout.sky - 84, 0.8)
    )


def _cloud(x: float, y: float, size: float) -> str:
    puffs = "M-48 16a17 17 0 0 1 4-33 25 25 0 0 1 44-11 20 20 0 0 1 32 10 17 17 0 0 1 12 34z"
    return shape(puffs, WHITE, transform=_at(x, y, size))


def _meadows(layout: Layout) -> str:
    def hill(top: float, swell: float, colour: str) -> str:
        third = layout.width / 3
        crest = f"M0 {top:g}q{third / 2:g} {swell:g} {third:g} 0t{third:g} 0 {third:g} 0"
        return shape(f"{crest}V{layout.height}H0z", colour)

    horizon = layout.sky - 58
    return hill(horizon - 14, 44, "#b5e0c4") + "".join(
        hill(horizon + row * layout.row_gap, -40, colour)
        for row, colour in enumerate(_MEADOWS[: layout.rows])
    )


def _plants(layout: Layout) -> str:
    """Scattered wherever the road leaves room, the same way every time."""
    scatter = random.Random(layout.name)
    taken = [(x, y, SQUARE_RADIUS - 2.0) for x, y in layout.centres.values()]
    taken += [(x, y + 46, 22.0) for x, y in layout.centres.values()]
    taken += [(x, y, 38.0) for x, y in layout.road[::2]]
    plants = []
    for room, tries in ((33, 420), (14, 420)):
        for _ in range(tries):
            x = round(scatter.uniform(14, layout.width - 14))
            y = round(scatter.uniform(layout.sky - 50, layout.height - 12))
            if all(math.dist((x, y), (ox, oy)) > room + other for ox, oy, other in taken):
                taken.append((x, y, room + 12))
                if room > 20:
                    plants.append((y, group(_tree(*scatter.choice(_CROWNS)), transform=_at(x, y))))
                else:
                    plants.append(
                        (y, group(PROPS[scatter.choice(_FLOWERS)], transform=_at(x, y, 26)))
                    )
    return "".join(plant for _, plant in sorted(plants))


def _tree(crown: str, fruit: str) -> str:
    return (
        shape(oval(0, 32, 22, 6), INK, opacity=0.12)
        + shape("M-4 5-6 32H6L4 5z", "#9a6a48")
        + shape("M-16 14a15 15 0 0 1-6-28 22 22 0 0 1 44 0 15 15 0 0 1-6 28z", crown)
        + shape(oval(-6, -18, 11, 9), mix(crown, WHITE, 0.25))
        + shape(oval(-16, 1, 3.6) + oval(9, -19, 3.6) + oval(15, 2, 3.6) + oval(-1, -3, 3.6), fruit)
    )


def _road(layout: Layout) -> str:
    d = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in layout.road)
    return (
        line(d, stroke="#b5874c", stroke_width=70)
        + line(d, stroke="#eecf92", stroke_width=61)
        + line(d, stroke="#c79b5e", stroke_width=6, stroke_dasharray="1 13")
    )


def _square(layout: Layout, number: int, picture: str | None) -> str:
    x, y = layout.centres[number]
    if picture is None:
        return _stone(x, y, 41, _STONES[number % len(_STONES)], "#d9b884")
    size = 1.25 if number == SQUARES else 1
    fill = PICTURES[picture][0]
    rim = GOLD if picture == "sunbeam" else WHITE
    return (
        _stone(x, y, (SQUARE_RADIUS - 2) * size, fill, rim)
        + figure(picture, x, y - 4 * size, 1.08 * size)
        + shape(f"M{x - 10} {y + 31}h20a15 15 0 0 1 0 30h-20a15 15 0 0 1 0-30z", WHITE)
    )


def _stone(x: float, y: float, radius: float, fill: str, rim: str) -> str:
    return shape(oval(x, y + 5, radius + 2), "#5b3a1a", opacity=0.22) + shape(
        oval(x, y, radius), fill, stroke=rim, stroke_width=4
    )


def _number(layout: Layout, number: int, pictured: bool) -> str:
    x, y, size = number_spot(layout, number, pictured)
    font = {"font_family": "Fredoka One", "text_anchor": "middle", "fill": INK}
    return element("text", str(number), x=x, y=y, font_size=size, **font)


def _at(x: float, y: float, size: float = 1) -> str:
    return f"translate({x:g} {y:g})scale({size:g})"
