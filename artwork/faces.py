"""The features that ponies and creatures share, so that they look like one cast."""

from artwork.svg import INK, PINK, WHITE, oval, patch, shape

Point = tuple[float, float]


def eyes(*ovals: tuple[float, float, float, float]) -> str:
    """Shining eyes, each given as x, y and two radii."""
    pupils = "".join(oval(*eye) for eye in ovals)
    glints = "".join(
        oval(x - rx * 0.28, y - ry * 0.36, rx * 0.42) + oval(x + rx * 0.36, y + ry * 0.4, rx * 0.2)
        for x, y, rx, ry in ovals
    )
    return patch(pupils, INK) + patch(glints, WHITE)


def blush(*cheeks: Point) -> str:
    return patch("".join(oval(x, y, 4.6, 3) for x, y in cheeks), PINK, opacity=0.7)


def grin(x: float, y: float, half_width: float = 5) -> str:
    """An open, laughing mouth."""
    w = half_width
    width, depth = f"{2 * w:g}", f"{w * 1.6:g}"
    mouth = f"M{x - w:g} {y:g}q{w:g} 1.5 {width} 0c0 {depth}-{width} {depth}-{width} 0z"
    tongue = oval(x, y + w * 0.84, w * 0.52, w * 0.28)
    return shape(mouth, "#7a2f52", stroke_width=1.2) + patch(tongue, PINK)


def face(y: float, gap: float = 13) -> str:
    """Eyes and cheeks that look straight out from the middle of the medallion."""
    return eyes((60 - gap, y, 4.8, 5.8), (60 + gap, y, 4.8, 5.8)) + blush(
        (53 - gap, y + 8.5), (67 + gap, y + 8.5)
    )
