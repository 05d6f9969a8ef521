"""The props on a battle map, measured in inches and centred on the origin."""

from artwork.svg import GOLD, PAPER, group, line, oval, shape

_SHADOW = "#2f3a3a"


def _shadow(x: float, y: float, rx: float, ry: float | None = None) -> str:
    return shape(oval(x, y, rx, ry), _SHADOW, opacity=0.14)


def _tree(dark: str, mid: str, light: str, fruit: str = "") -> str:
    crown = (
        "M0-1.7A.8.8 0 0 1 1.3-1.1.8.8 0 0 1 1.7.3.8.8 0 0 1 .8 1.5.85.85 0 0 1-.7 1.5"
        ".8.8 0 0 1-1.7.3.8.8 0 0 1-1.3-1.1.8.8 0 0 1 0-1.7z"
    )
    dots = oval(-0.9, 0.5, 0.14) + oval(0.7, -0.8, 0.14) + oval(0.9, 0.6, 0.14) + oval(0, 1.1, 0.14)
    return (
        _shadow(0.2, 0.3, 2)
        + shape(crown, dark)
        + shape(crown, mid, transform="translate(-.12 -.16)scale(.8)")
        + shape(crown, light, transform="translate(-.3 -.4)scale(.42)")
        + (shape(dots, fruit) if fruit else "")
    )


def _flowers(petal: str) -> str:
    bloom = (
        "M-.08-.12c-.1-.25.26-.25.16 0 .2-.16.32.18.06.17.2.16-.1.38-.14.1"
        "-.04.28-.34.06-.14-.1-.26.01-.14-.33.06-.17z"
    )
    flower = shape(bloom, petal) + shape(oval(0, 0, 0.08), GOLD)
    return (
        shape("M0 .1Q-.1.6-.6.6-.5.1 0 .1.3-.5.7-.3.5.1 0 .1z", "#86bd6c")
        + group(flower, transform="scale(1.25)")
        + group(flower, transform="translate(.62 .42)scale(.85)")
    )


PROPS: dict[str, str] = {
    "apple-tree": _tree("#5fa562", "#79ba6c", "#97cd7d", fruit="#ea6560"),
    "blossom-tree": _tree("#e596b2", "#f4b4c8", "#fbd2dc", fruit=PAPER),
    "oak": _tree("#3f8556", "#559c5f", "#74b36c"),
    "beech": _tree("#2c7268", "#3c8a75", "#58a283"),
    "maple": _tree("#d28d43", "#e6aa4e", "#f3c76c"),
    "bush": group(_tree("#68ac66", "#83c071", "#a0d283"), transform="scale(.42)"),
    "daisies": _flowers("#fffdf6"),
    "poppies": _flowers("#f288a4"),
    "violets": _flowers("#a98fe0"),
    "tuft": line(
        "M-.1 0q0-.2-.16-.32M0 0v-.42M.1 0q0-.2.16-.32",
        stroke="#5c9a55",
        stroke_width=0.06,
        opacity=0.45,
    ),
    "clearing": shape(
        "M-3 0C-3-1.5-1-1.2 0-1.6S3.2-1.3 3 .2 1 1.2-.2 1.5-3 1.3-3 0z", "#f6f7c8", opacity=0.22
    ),
    "stones": _shadow(0.2, 0.25, 0.8, 0.3)
    + shape("M-.55.3Q-.6-.4 0-.42.5-.4.55.3 0 .45-.55.3z", "#b3b0b8")
    + shape(oval(-0.1, -0.17, 0.26, 0.14) + oval(0.65, 0.3, 0.27, 0.19), "#d2cfd2"),
    "toadstool": _shadow(0.05, 0.42, 0.42, 0.14)
    + shape("M-.13 0-.18.4Q0 .52.18.4L.13 0z", PAPER)
    + shape("M-.5 0C-.5-.65.5-.65.5 0 .3.15-.3.15-.5 0z", "#e05f5a")
    + shape(oval(-0.23, -0.13, 0.08) + oval(0.03, -0.31, 0.07) + oval(0.24, -0.08, 0.08), PAPER),
    "fern": shape(
        "M0 .3Q-.7.4-.9-.2-.3-.25 0 .3-.6-.2-.45-.75 0-.4 0 .3-.1-.5.4-.8.55-.2 0"
        " .3.3-.25.9-.15.65.4 0 .3z",
        "#65a868",
    ),
    "pond": shape(
        "M-2.6 0C-2.7-1.7-.8-1.7.3-1.4S2.8-1.2 2.6.3 1 1.6-.2 1.4-2.5 1.5-2.6 0z",
        "#94d2e4",
        stroke="#e9e6b8",
        stroke_width=0.3,
    )
    + line("M-1.6-.4q.25.2.5 0t.5 0M-.6.6q.25.2.5 0t.5 0", stroke="#e2f5f8", stroke_width=0.08)
    + shape("M1.3 0l.4-.2a.45.45 0 1 0 .03.330z", "#6db567")
    + shape(oval(1.15, -0.05, 0.16), "#fbd2dc"),
    "pillar": _shadow(0.15, 0.2, 1)
    + shape("M-.75-.75h1.5v1.5h-1.5z", "#b3a3bd", stroke="#b3a3bd", stroke_width=0.2)
    + shape(oval(0, 0, 0.66), "#ece4ee", stroke="#8f7ca0", stroke_width=0.07)
    + shape(oval(0, 0, 0.4), "none", stroke="#c9bcd2", stroke_width=0.08),
    "banner": shape("M-.5 0H.5V1.7L0 1.35-.5 1.7z", "#1f7a78", stroke=GOLD, stroke_width=0.07)
    + shape("M0 .4q0 .3.3.3-.3 0-.3.3 0-.3-.3-.3.3 0 .3-.3z", GOLD)
    + line("M-.7 0H.7", stroke=GOLD, stroke_width=0.14),
    "lamp": shape(oval(0, 0.7, 1.3), "#ffe9a0", opacity=0.3)
    + shape(oval(0, 0.7, 0.75), "#fff2b8", opacity=0.5)
    + shape(oval(0, 0.7, 0.32), "#8a6242")
    + shape("M0 .25C.4.7.2.88 0 .88S-.4.7 0 .25z", "#ffcf4d"),
}
