"""Gridless battle-map grounds, measured in inches.

Props keep their size on any map and gather at its edges, so tokens stay readable in the middle.
"""

import math
from collections.abc import Iterator, Sequence
from random import Random

from artwork.scenery import PROPS
from artwork.svg import GOLD, document, element, group, line, number, oval, shape, sparkle

BACKDROPS: tuple[str, ...] = ("meadow", "forest", "castle")
MIN_INCHES = 6
MAX_INCHES = 120


def draw_backdrop(name: str, width: float, height: float) -> str:
    """Return the ground as a standalone SVG document, the same every time.

    An unknown name, or a side outside 6 to 120 inches, raises ValueError.
    """
    if name not in BACKDROPS:
        raise ValueError(f"Unknown backdrop: {name!r}")
    if not all(MIN_INCHES <= side <= MAX_INCHES for side in (width, height)):
        raise ValueError(f"A backdrop is {MIN_INCHES} to {MAX_INCHES} inches each way.")
    ground = _Ground(name, width, height)
    {"meadow": _meadow, "forest": _forest, "castle": _castle}[name](ground)
    return ground.finish()


class _Ground:
    """A map being painted from back to front."""

    def __init__(self, seed: str, width: float, height: float) -> None:
        self.width = width
        self.height = height
        # Below 1 on a small map, where props slide outward to leave room for play.
        self.room = min(1.0, min(width, height) / 20)
        self._random = Random(seed)
        self._layers: list[str] = []
        self._props: set[str] = set()

    def paint(self, *layers: str) -> None:
        self._layers += layers

    def frame(self, inset: float) -> str:
        """Path data for a rectangle this far inside the edges."""
        near, right, bottom = map(number, (inset, self.width - inset, self.height - inset))
        return f"M{near} {near}H{right}V{bottom}H{near}z"

    def place(self, prop: str, x: float, y: float, turn: float = 0) -> None:
        self._props.add(prop)
        use = element("use", href=f"#{prop}", x=x, y=y)
        self.paint(group(use, transform=f"rotate({turn} {number(x)} {number(y)})") if turn else use)

    def scatter(self, prop: str, spacing: float) -> None:
        """Spread a faint prop over the whole map."""
        for y in _spread(self.height, spacing):
            for x in _spread(self.width, spacing):
                self.place(prop, x + self._jitter(spacing * 0.4), y + self._jitter(spacing * 0.4))

    def border(self, props: Sequence[str], spacing: float, inset: float, wobble: float) -> None:
        """Set the props, in turn, loosely along all four edges."""
        for index, (x, y) in enumerate(self._ring(spacing, inset)):
            self.place(
                props[index % len(props)], x + self._jitter(wobble), y + self._jitter(wobble)
            )

    def corners(self, inset: float) -> list[tuple[float, float]]:
        right, bottom = self.width - inset, self.height - inset
        return [(inset, inset), (right, inset), (right, bottom), (inset, bottom)]

    def finish(self) -> str:
        props = (group(PROPS[prop], id=prop) for prop in sorted(self._props))
        # The inner viewport crops overhanging trees even when the map is letterboxed.
        cropped = element("svg", *self._layers, width=self.width, height=self.height)
        return document(self.width, self.height, element("defs", *props), cropped)

    def _ring(self, spacing: float, inset: float) -> Iterator[tuple[float, float]]:
        corners = self.corners(inset)
        for (x1, y1), (x2, y2) in zip(corners, corners[1:] + corners[:1], strict=True):
            length = math.hypot(x2 - x1, y2 - y1)
            for along in _spread(length, spacing):
                yield x1 + (x2 - x1) * along / length, y1 + (y2 - y1) * along / length

    def _jitter(self, reach: float) -> float:
        return (self._random.random() * 2 - 1) * reach


def _spread(length: float, spacing: float) -> list[float]:
    """The middles of equal steps along a length, each about `spacing` long."""
    count = max(1, round(length / spacing))
    return [length * (index + 0.5) / count for index in range(count)]


def _meadow(ground: _Ground) -> None:
    room = ground.room
    ground.paint(shape(ground.frame(0), "#c3e09b"))
    ground.scatter("clearing", 9)
    ground.scatter("tuft", 5)
    ground.border(
        ("daisies", "poppies", "daisies", "violets", "stones"), 3.2, 1.7 * room, 0.9 * room
    )
    ground.border(("bush",), 4, 0.1, 0.5)
    if room == 1:
        ground.place("pond", 4, ground.height - 3.6)
    ground.border(("apple-tree", "apple-tree", "blossom-tree"), 14, 2.2 * room - 1.9, 0.5)
    trees = ("apple-tree", "blossom-tree", "apple-tree", "blossom-tree")
    for tree, corner in zip(trees, ground.corners(2 * room - 1.2), strict=True):
        ground.place(tree, *corner)


def _forest(ground: _Ground) -> None:
    room = ground.room
    ground.paint(
        shape(ground.frame(0), "#8cbd7c"),
        *(
            shape(ground.frame(inset * room + 2), fill, stroke=fill, stroke_width=4)
            for inset, fill in ((1.8, "#9fca88"), (3, "#b1d494"))
        ),
    )
    ground.scatter("clearing", 11)
    ground.scatter("tuft", 6)
    ground.border(
        ("fern", "toadstool", "fern", "violets", "toadstool", "stones"), 3.4, 3 * room, 0.5 * room
    )
    ground.border(("beech",), 3.6, 1.6 * room - 1.8, 0.3)
    ground.border(
        ("oak", "oak", "beech", "oak", "maple", "oak", "beech"), 3.6, 2.1 * room - 1.9, 0.55
    )
    for corner in ground.corners(2.6 * room - 1.3):
        ground.place("oak", *corner)


def _castle(ground: _Ground) -> None:
    width, height, room = ground.width, ground.height, ground.room
    wall = 0.3 + 0.5 * room
    ground.paint(
        shape(ground.frame(0), "#e9dfd6"), _flagstones(), shape(ground.frame(0), "url(#flagstones)")
    )
    ground.paint(
        shape(ground.frame(3.2 * room), "#f3e3dc", stroke="#c9779a", stroke_width=0.5 * room + 0.1),
        line(ground.frame(3.2 * room), stroke=GOLD, stroke_width=0.14, stroke_dasharray="0 .5"),
        line(ground.frame(3.9 * room + 0.15), stroke="#ecc98a", stroke_width=0.08),
        group(
            shape(oval(0, 0, 2.6), "none", stroke="#edd6c6", stroke_width=0.14),
            shape(sparkle(0, 0, 2.2), "#eed9c6"),
            transform=f"translate({number(width / 2)} {number(height / 2)})",
        )
        if room == 1
        else "",
        line(ground.frame(wall), stroke="#3b2a4a", stroke_width=0.4, opacity=0.12),
        shape(ground.frame(0) + ground.frame(wall), "#7d6a92", fill_rule="evenodd"),
        line(
            ground.frame(wall / 2),
            stroke="#a191b3",
            stroke_width=wall * 0.7,
            stroke_dasharray="1.3 .14",
            stroke_linecap="butt",
        ),
    )
    spots = _spread(width - 4, 4.6)
    for index, x in enumerate(spots):
        # Counted from the nearer corner, so the hall is symmetrical.
        prop = "lamp" if min(index, len(spots) - 1 - index) % 2 else "banner"
        ground.place(prop, x + 2, wall * room - 0.3)
        ground.place(prop, x + 2, height - wall * room + 0.3, turn=180)
    if room > 0.5:
        for y in _spread(height - 4, 6.5):
            ground.place("lamp", wall + 0.2, y + 1.3)
            ground.place("lamp", width - wall - 0.2, y + 1.3)
    for corner in ground.corners(1.3 * room):
        ground.place("pillar", *corner)


def _flagstones() -> str:
    joints = line(
        "M0 .1H3.6M0 1.3H3.6M.5.1v1.2M2.3.1v1.2M1.4 1.3v1.2M3.2 1.3v1.2",
        stroke="#d3c5c3",
        stroke_width=0.06,
    )
    return element(
        "pattern", joints, id="flagstones", width=3.6, height=2.4, patternUnits="userSpaceOnUse"
    )
