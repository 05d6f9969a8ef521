"""The board game's pictures, each about 64 units across and centred on the origin."""

from artwork.svg import (
    GOLD,
    GREEN,
    INK,
    PINK,
    WHITE,
    document,
    group,
    line,
    oval,
    patch,
    shape,
    sparkle,
)

_RED = "#ea6560"
_WOOD = "#c48658"
_CREAM = "#fff6e0"
_PLUM = "#9a6cc4"
_SKY = "#6bbbe8"
_ORANGE = "#f59a48"


def _face(x: float, y: float, size: float = 1) -> str:
    return group(
        patch(oval(-10, 3, 3.2, 2.2) + oval(10, 3, 3.2, 2.2), PINK, opacity=0.8),
        patch(oval(-6, -2, 1.9, 2.5) + oval(6, -2, 1.9, 2.5), INK),
        line("M-4 4q4 4.5 8 0", stroke_width=1.8),
        transform=f"translate({x:g} {y:g})scale({size:g})",
    )


def _twinkles(*stars: tuple[float, float, float], colour: str = GOLD) -> str:
    return shape("".join(sparkle(*star) for star in stars), colour, stroke_width=1.2)


def _tower(x: float, top: float, roof: str) -> str:
    return shape(f"M{x - 8} {top}h16V28h-16z", _CREAM) + (
        shape(f"M{x - 11} {top}l11-17 11 17z", roof)
        + patch(f"M{x - 2.5} {top + 12}v-5a2.5 2.5 0 0 1 5 0v5z", _PLUM)
    )


_RAYS = "".join(
    shape("M-6-21 0-33 6-21z", _ORANGE, transform=f"rotate({turn})", stroke_width=1.6)
    for turn in range(0, 360, 36)
)

# Each is the colour behind the picture, and the picture.
PICTURES: dict[str, tuple[str, str]] = {
    "home": (
        "#d5f0c8",
        shape("M12-26h8v16h-8z", _WOOD)
        + shape("M-22-4H22V26H-22z", _CREAM)
        + shape("M-30-2Q-14-12 0-29 14-12 30-2z", _RED)
        + shape("M-14 26V13a6.5 6.5 0 0 1 13 0V26z", _PLUM)
        + shape("M6 6h10v10H6zM11 6v10M6 11h10", GOLD, stroke_width=1.6),
    ),
    "whirl": (
        "#e9dcfa",
        shape("M-4 22h14q-2 8-12 10 4-5-2-10z", _PLUM)
        + shape(oval(4, 16, 14, 7.5), "#8fd9d0")
        + shape(oval(-2, 3, 22, 10), "#f7b3c8")
        + shape(oval(1, -15, 29, 13), WHITE)
        + _face(1, -16)
        + _twinkles((-24, 19, 6), (28, 7, 5)),
    ),
    "leaf": (
        "#ffe6c4",
        line("M-33-8h12a6 6 0 1 0-6-7M6 27h16a5 5 0 1 0-5-6", stroke="#3595c4", stroke_width=3)
        + shape(
            "M0-29 8-15 15-18 13-3 22-10 24-4 30-3 25 7 28 11 12 18H-12L-28 11-25 7-30-3-24-4"
            "-22-10-13-3-15-18-8-15z",
            "#f0803c",
            transform="translate(4 -3)rotate(24)scale(.92)",
        )
        + line("M-10 27 9-15M-1 8l17-2M-1 8-10-6", stroke_width=2),
    ),
    "sunbeam": ("#fff3b8", _RAYS + shape(oval(0, 0, 20), "#ffd84f") + _face(0, 0, 1.15)),
    "treasure": (
        "#d3efe6",
        shape("M-27-2v-7q0-14 14-14h26q14 0 14 14v7z", "#d99a62")
        + shape("M-27-2h54v25h-54z", _WOOD)
        + shape("M-20-21l7-2v46h-7zM20-21l-7-2v46h7z", GOLD, stroke_width=1.6)
        + shape("M-7-7H7V7Q0 15-7 7z", GOLD)
        + line("M0-1v6", stroke_width=3)
        + _twinkles((27, -24, 7), colour=WHITE),
    ),
    "moon": (
        "#55508f",
        shape("M2-29A29 29 0 1 0 28 11 23 23 0 0 1 2-29z", "#ffe58a")
        + line("M-21 0q4 4 8 0M-12 15q5 4 10 1", stroke_width=2)
        + patch(oval(-19, 9, 3.5, 2.5), PINK)
        + patch(sparkle(16, -11, 9) + sparkle(29, -3, 4) + sparkle(23, -24, 4), WHITE),
    ),
    "spell": (
        "#e3d7fa",
        shape("M-31 3V27H-6q6 4 12 0H31V3z", _PLUM)
        + shape("M0 2Q-12-6-27-2V21Q-12 18 0 25 12 18 27 21V-2Q12-6 0 2zV25", WHITE)
        + line("M-21 6q7-1 14 2M-21 13q7-1 14 2M21 6q-7-1-14 2M21 13q-7-1-14 2", stroke_width=1.4)
        + line("M-14-25H14m-5-5 5 5-5 5", stroke="#c9457f", stroke_width=3.6)
        + line("M14-13H-14m5-5-5 5 5 5", stroke="#1b8a86", stroke_width=3.6),
    ),
    "song": (
        "#d6ecfb",
        shape("M-12-20 22-28V11h-4V-15L-8-9V18h-4z", "#e265a5")
        + shape(oval(-17, 19, 9.5, 8) + oval(13, 12, 9.5, 8), "#e265a5")
        + _twinkles((-25, -8, 7), (4, 29, 5)),
    ),
    "bunny": (
        "#fde0e8",
        shape("M-15 0C-27-36-3-42-3-4zM15 0C27-36 3-42 3-4z", WHITE)
        + patch(oval(-11, -18, 3, 9) + oval(11, -18, 3, 9), "#f7b3c8")
        + shape(oval(0, 11, 22, 18), WHITE)
        + _face(0, 12, 1.3)
        + patch(oval(0, 13, 2.6, 2), "#e8507f"),
    ),
    "wagon": (
        "#dff1d0",
        line("M6-4V-17", stroke_width=4)
        + shape(oval(-1, -21, 7) + oval(13, -21, 7), GOLD)
        + patch(oval(-1, -21, 2.2) + oval(13, -21, 2.2), INK)
        + line("M-22 2-31-14", stroke_width=3.4)
        + shape("M-24-6H30L26 15H-20z", _RED)
        + line("M13 3H-7m4-4-4 4 4 4", stroke=WHITE, stroke_width=2.6)
        + shape(oval(-11, 20, 8.5) + oval(17, 20, 8.5), _CREAM)
        + patch(oval(-11, 20, 2.6) + oval(17, 20, 2.6), INK),
    ),
    "tunnel": (
        "#d9dcfa",
        shape("M-29 25V0a29 29 0 0 1 58 0V25z", "#b3a3cd")
        + line("M-29 10h10M29 10H19M-27-9l9 3M27-9l-9 3M-11-26l4 9M11-26l-4 9", stroke_width=1.5)
        + shape("M-19 25V1a19 19 0 0 1 38 0V25z", "#433c7c")
        + patch(sparkle(-3, 3, 10) + sparkle(10, 15, 5) + sparkle(8, -8, 4), "#ffe58a"),
    ),
    "owl": (
        "#d8e6f7",
        shape("M-22-27-10-21q10-4 20 0L22-27C31 5 26 29 0 29S-31 5-22-27z", _WOOD)
        + patch(oval(0, 16, 14, 11), "#f6dcb4")
        + shape(oval(-10.5, -6, 10.5) + oval(10.5, -6, 10.5), WHITE)
        + patch(oval(-9, -6, 4.6) + oval(9, -6, 4.6), INK)
        + patch(oval(-7.5, -8, 1.5) + oval(10.5, -8, 1.5), WHITE)
        + shape("M-4 3H4L0 11z", _ORANGE, stroke_width=1.5)
        + line("M-8 17q4 4 8 0 4 4 8 0", stroke_width=1.4),
    ),
    "sneeze": (
        "#c9e8f7",
        shape("M-18 12a12 12 0 0 1-2-24 14 14 0 0 1 24-8 11 11 0 0 1 16 8 12 12 0 0 1-2 24z", WHITE)
        + line("M-14-10l6 3-6 3M14-10 8-7l6 3", stroke_width=2.2)
        + shape(oval(0, 3, 4, 5), "#e8507f", stroke_width=1.6)
        + patch(oval(-16, 2, 4, 2.6) + oval(16, 2, 4, 2.6), PINK)
        + line("M-10 18l-12 7M0 19v12M10 18l12 7", stroke="#3595c4", stroke_width=3.4),
    ),
    "apple": (
        "#e2f3c8",
        line("M0-14q0-9-5-14", stroke_width=3.4)
        + shape("M0-14C34-30 32 38 0 26-32 38-34-30 0-14z", _RED)
        + shape("M1-18Q3-32 20-29 17-16 1-18z", GREEN)
        + line("M-17-2q1-7 7-8", stroke=WHITE, stroke_width=3)
        + _face(1, 9, 1.1),
    ),
    "toadstool": (
        "#d3f0dc",
        shape("M-11 0-14 25Q0 32 14 25L11 0z", _CREAM)
        + shape("M-30 0C-30-38 30-38 30 0 18 8-18 8-30 0z", "#e8507f")
        + patch(oval(-15, -8, 5) + oval(1, -18, 5.5) + oval(16, -6, 4.5) + oval(1, -2, 3), WHITE)
        + _face(0, 16, 0.8)
        + line("M-21 12q-4 6 0 12M21 12q4 6 0 12", stroke="#1b8a86"),
    ),
    "lemonade": (
        "#d5f1f0",
        shape(oval(17, -15, 11), "#ffd84f")
        + line("M17-15v-8M17-15h8M17-15l6-6", stroke=WHITE, stroke_width=1.6)
        + shape("M-18-16H18L13 29H-13z", WHITE)
        + shape("M-17-7q8-4 17 0t17 0L13 29H-13z", "#ffe97d")
        + line("M0 14-7-27-17-30", stroke="#e8507f", stroke_width=4)
        + patch(oval(7, 4, 3) + oval(-7, 19, 2.6) + oval(6, 21, 2.2), WHITE)
        + shape(oval(-26, -12, 3.4) + oval(-25, 2, 2.2), WHITE, stroke_width=1.3),
    ),
    "cake": (
        "#fde3f0",
        shape("M-2.5-22h5v14h-5z", _SKY, stroke_width=1.6)
        + shape("M0-35c7 8 3 11 0 11s-7-3 0-11z", GOLD, stroke_width=1.4)
        + shape("M-24-2h48v26h-48z", "#f6d59a")
        + line("M-22 16h44", stroke="#e8507f", stroke_width=3)
        + shape("M-25 3v-5q0-8 8-8h34q8 0 8 8v5q-6 10-12 0-7 10-13 0-6 10-13 0-6 10-12 0z", PINK)
        + shape("M-29 23h58q-2 6-8 6h-42q-6 0-8-6z", WHITE),
    ),
    "castle": (
        "#ffe28a",
        line("M0-26v-11")
        + shape("M0-38l12 3.5L0-31z", _RED, stroke_width=1.4)
        + _tower(0, -11, "#e8507f")
        + shape("M-14 6h28v22h-28z", "#fbd2dc")
        + _tower(-20, 0, _PLUM)
        + _tower(20, 0, _PLUM)
        + shape("M-6 28v-9a6 6 0 0 1 12 0v9z", GOLD),
    ),
}


def figure(name: str, x: float = 0, y: float = 0, size: float = 1) -> str:
    placed = f"translate({x:g} {y:g})scale({size:g})"
    return group(PICTURES[name][1], stroke=INK, stroke_width=2.2, transform=placed)


def draw_picture(name: str) -> str:
    """One picture as a round badge."""
    return document(96, 96, shape(oval(48, 48, 48), PICTURES[name][0]), figure(name, 48, 48, 1.1))
