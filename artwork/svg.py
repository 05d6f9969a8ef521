"""The shared palette, and terse builders for SVG elements.

Nothing is escaped: every value comes from this package, never from a user.
"""

import colorsys
from dataclasses import dataclass

INK = "#3b2a4a"
PAPER = "#fdf6e9"
WHITE = "#ffffff"
GOLD = "#f7c548"
PINK = "#f5879f"
GREEN = "#6db567"


def mix(colour: str, other: str, amount: float) -> str:
    """Move a #rrggbb colour toward another, by an amount from 0 to 1."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def _darken(colour: str, amount: float) -> str:
    # Keeping the hue and most of the saturation stops pastel shadows from turning grey.
    hue, lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(colour[1:])))
    channels = colorsys.hls_to_rgb(hue, lightness * (1 - amount), saturation * 0.8)
    return "#" + bytes(round(c * 255) for c in channels).hex()


@dataclass(frozen=True)
class Tones:
    """A colour with its highlight, shadow and outline."""

    base: str

    @property
    def light(self) -> str:
        return mix(self.base, WHITE, 0.62)

    @property
    def shade(self) -> str:
        return _darken(self.base, 0.13)

    @property
    def line(self) -> str:
        return mix(self.base, "#42203c", 0.74)


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def element(name: str, /, *children: str, **attributes: str | float) -> str:
    """Build an element. Underscores in attribute names become hyphens."""
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    content = "".join(children)
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def document(width: float, height: float, *children: str) -> str:
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def shape(d: str, fill: str, **attributes: str | float) -> str:
    """A filled path, with the outline of its group."""
    return element("path", d=d, fill=fill, **attributes)


def patch(d: str, fill: str, **attributes: str | float) -> str:
    """A filled path with no outline."""
    return shape(d, fill, stroke="none", **attributes)


def line(d: str, **attributes: str | float) -> str:
    return shape(d, "none", **attributes)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """Path data for an ellipse, so that several can share one path."""
    radii = f"{number(rx)} {number(rx if ry is None else ry)}"
    return (
        f"M{number(x - rx)} {number(y)}"
        f"a{radii} 0 0 0 {number(2 * rx)} 0 {radii} 0 0 0 {number(-2 * rx)} 0z"
    )


def sparkle(x: float, y: float, size: float) -> str:
    """Path data for a four-pointed star."""
    s = number(size)
    top = f"M{number(x)} {number(y - size)}"
    return f"{top}q0 {s} {s} {s}-{s} 0-{s} {s} 0-{s}-{s}-{s} {s} 0 {s}-{s}z"
