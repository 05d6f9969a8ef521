"""Where the board game's road winds, and where its squares and tokens lie."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

Point = tuple[float, float]

SQUARES = 50
SQUARE_RADIUS = 50
_MARGIN = 58
_FOOT = 92
_SAMPLES = 40


@dataclass(frozen=True)
class Layout:
    """Rows joined by half circles, climbing from the bottom left to the top right."""

    name: str
    rows: int
    row_length: float
    row_gap: float
    wave: float
    sky: float

    @property
    def width(self) -> int:
        return round(self.row_length + self.row_gap + 2 * _MARGIN)

    @property
    def height(self) -> int:
        return round(self.sky + (self.rows - 1) * self.row_gap + _FOOT)

    @cached_property
    def road(self) -> list[Point]:
        radius = self.row_gap / 2
        middle = self.width / 2
        shares = [sample / _SAMPLES for sample in range(_SAMPLES)]
        points = []
        for row in range(self.rows):
            y, way = self.height - _FOOT - row * self.row_gap, -1 if row % 2 else 1
            points += [(middle + way * self.row_length * (t - 0.5), y) for t in shares]
            if row < self.rows - 1:
                turn = middle + way * self.row_length / 2
                angles = [math.pi * t for t in shares]
                points += [
                    (turn + way * radius * math.sin(a), y - radius * (1 - math.cos(a)))
                    for a in angles
                ]
        first, last = points[0], points[-1]
        points = [(first[0] - radius * 0.7, first[1]), *points, (last[0] + radius * 0.7, last[1])]
        return [
            (x, y - self.wave * math.sin(x / self.width * 3 * math.pi - 2.6)) for x, y in points
        ]

    @cached_property
    def centres(self) -> dict[int, Point]:
        """Evenly spaced along the road, with more room round the first square and the last."""
        gone = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.road))]
        gaps = [1.14, *[1.0] * (SQUARES - 3), 1.2]
        centres: dict[int, Point] = {}
        for number, share in enumerate(accumulate(gaps, initial=0.0), 1):
            wanted = gone[-1] * share / sum(gaps)
            index = min(max(bisect_left(gone, wanted), 1), len(gone) - 1)
            part = (wanted - gone[index - 1]) / (gone[index] - gone[index - 1])
            (ax, ay), (bx, by) = self.road[index - 1], self.road[index]
            centres[number] = (round(ax + (bx - ax) * part), round(ay + (by - ay) * part))
        return centres

    def spot(self, square: int, place: int, among: int) -> tuple[int, int, float]:
        """The centre and scale of one token among those that share a square."""
        x, y = self.centres[square]
        if among == 1:
            return round(x), round(y - 32), 1
        size = max(0.98 - 0.07 * among, 0.58)
        reach = 40 * size / math.sin(math.pi / among)
        angle = math.pi * (0.5 + (1 + 2 * place) / among)
        # A crowd at the edge shuffles inwards.
        room = reach + 44 * size
        x, y = min(max(x, room), self.width - room), min(y - 14, self.height - room)
        return (
            round(x + reach * math.cos(angle)),
            round(y + reach * math.sin(angle)),
            round(size, 2),
        )


LAYOUTS = {
    "wide": Layout("wide", rows=5, row_length=915, row_gap=152, wave=20, sky=218),
    "tall": Layout("tall", rows=7, row_length=558, row_gap=140, wave=12, sky=178),
}
