"""Gridless battle-map grounds, measured in inches."""

BACKDROPS: tuple[str, ...] = ("meadow", "forest", "castle")


def draw_backdrop(name: str, width: float, height: float) -> str:
    """Return the ground as a standalone SVG document."""
    if name not in BACKDROPS:
        raise ValueError(f"Unknown backdrop: {name!r}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">'
        f'<rect width="{width:g}" height="{height:g}" fill="#cde6a5"/></svg>'
    )
