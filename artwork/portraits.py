"""Round portrait medallions, made to read from 36 to 240 pixels on light and dark pages."""

from artwork.creatures import draw_creature
from artwork.looks import Look, PonyLook
from artwork.pony import draw_pony
from artwork.svg import WHITE, document, group, mix, oval, shape, sparkle

# Each coat stands against a sky of another hue.
_SKIES: dict[str, str] = {
    "cream": "#bfe3ee",
    "peach": "#cdeae4",
    "rose": "#d9eefa",
    "lilac": "#fdeec2",
    "sky": "#fde6d2",
    "mint": "#fde2e6",
    "butter": "#ddd8f6",
    "chestnut": "#d6edf5",
    "cloud": "#dccdf0",
    "midnight": "#fde9c6",
}
_GRASS = "#b4dc96"


def draw(look: Look) -> str:
    """Return the portrait as a standalone SVG document, transparent outside its circle."""
    figure = draw_pony(look) if isinstance(look, PonyLook) else draw_creature(look)
    return document(120, 120, _medallion(_SKIES[look.coat]), group(figure, stroke_width=1.6))


def _medallion(sky: str) -> str:
    grass = mix(_GRASS, sky, 0.15)
    return (
        shape(oval(60, 60, 59), sky)
        + shape("M11.8 94Q60 80 108.2 94A59 59 0 0 1 11.8 94z", grass)
        + shape(oval(62, 105, 29, 5), mix(grass, "#3f7a55", 0.25))
        + shape(sparkle(95, 26, 4.5) + sparkle(107, 42, 2.6) + sparkle(11, 44, 2.8), WHITE)
        + shape(oval(60, 60, 58.8), "none", stroke=mix(sky, "#70345c", 0.22), stroke_width=2)
    )
