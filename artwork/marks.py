"""The marks on a pony's flank, each about 14 units across and centred on the origin."""

from artwork.svg import GOLD, GREEN, WHITE, group, line, oval, shape

_DRAWINGS: dict[str, str] = {
    "star": shape("M0-7 2.2-2.6 7-1.9 3.5 1.5 4.3 6.3 0 4-4.3 6.3-3.5 1.5-7-1.9-2.2-2.6z", GOLD),
    "heart": shape("M0 6C-11-1-4-9 0-3 4-9 11-1 0 6z", "#e8507f"),
    "moon": shape("M1-6.3A6.3 6.3 0 1 0 6 2.5 5.2 5.2 0 0 1 1-6.3z", "#ffe07a"),
    "flower": shape(
        "M-2-3C-4-8 4-8 2-3 7-6 9 2 3.5 1.2 8 5 1 9 0 3.6-1 9-8 5-3.5 1.2-9 2-7-6-2-3z", "#fff3f7"
    )
    + shape(oval(0, 0, 1.9), GOLD),
    "acorn": shape("M-4-1C-5 4-2 5 0 6.5 2 5 5 4 4-1z", "#efb469")
    + shape("M-5.5-.5C-6-6 6-6 5.5-.5zM0-4.7l1-2", "#8f5b3a"),
    "raindrop": shape("M0-7C2-3 5-1 5 2A5 4.6 0 0 1-5 2C-5-1-2-3 0-7z", "#4aaee6")
    + line("M-2.5 2q0 2 2 2.3", stroke=WHITE),
    "sun": line("M0-7V7M-7 0H7M-5-5 5 5M5-5-5 5", stroke="#ee7f2d", stroke_width=1.7)
    + shape(oval(0, 0, 3.9), GOLD),
    "leaf": shape("M-4 4C-8-3 0-6 6-6 6 0 3 8-4 4z", GREEN) + line("M-6 6 2-2"),
    "apple": shape("M0-3C8-7 7 8 0 5.5-7 8-8-7 0-3z", "#e8544f")
    + shape("M0-3Q0-7.5 4.5-7 4-4 0-3z", GREEN),
    "note": shape("M-1.5-7Q5-6 5.5-1.5L.8-3V3.5A3.4 3 0 1 1-1.5.7z", "#e265a5"),
}


def draw_mark(name: str, x: float, y: float) -> str:
    return group(_DRAWINGS[name], transform=f"translate({x:g} {y:g})", stroke_width=0.9)
