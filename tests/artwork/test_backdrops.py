import math
from xml.etree import ElementTree

import pytest

from artwork.backdrops import BACKDROPS, draw_backdrop
from tests.artwork.checks import assert_standalone


@pytest.mark.parametrize("name", BACKDROPS)
@pytest.mark.parametrize(("width", "height"), [(36, 24), (6, 6), (120, 120), (6, 120), (30.5, 8)])
def test_a_backdrop_fits_its_size(name: str, width: float, height: float) -> None:
    assert_standalone(draw_backdrop(name, width, height), f"0 0 {width} {height}")


@pytest.mark.parametrize("name", BACKDROPS)
def test_the_usual_size_is_small_and_repeatable(name: str) -> None:
    svg = draw_backdrop(name, 36, 24)
    assert len(svg) < 12_000
    assert svg == draw_backdrop(name, 36.0, 24.0)


@pytest.mark.parametrize("name", BACKDROPS)
def test_only_faint_props_stand_in_the_middle(name: str) -> None:
    uses = ElementTree.fromstring(draw_backdrop(name, 36, 24)).findall(".//{*}use")
    assert uses
    for use in uses:
        if 5 < float(use.attrib["x"]) < 31 and 5 < float(use.attrib["y"]) < 19:
            assert use.get("href") in ("#tuft", "#clearing")


def test_backdrops_differ() -> None:
    assert len({draw_backdrop(name, 36, 24) for name in BACKDROPS}) == len(BACKDROPS)


def test_an_unknown_backdrop_is_refused() -> None:
    with pytest.raises(ValueError, match="Unknown backdrop"):
        draw_backdrop("volcano", 36, 24)


@pytest.mark.parametrize("side", [-1, 5.9, 121, math.inf, math.nan])
def test_a_size_out_of_range_is_refused(side: float) -> None:
    for size in ((side, 24), (36, side)):
        with pytest.raises(ValueError, match="6 to 120 inches"):
            draw_backdrop("meadow", *size)
