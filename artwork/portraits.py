"""Round portrait medallions."""

from artwork.looks import COATS, Look


def draw(look: Look) -> str:
    """Return the portrait as a standalone SVG document."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">'
        f'<circle cx="60" cy="60" r="58" fill="{COATS[look.coat]}"/></svg>'
    )
