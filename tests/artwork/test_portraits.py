from dataclasses import replace
from itertools import product

import pytest

from artwork.looks import (
    COATS,
    MANE_COLOURS,
    MANE_STYLES,
    MARKS,
    SHAPES,
    CreatureLook,
    Look,
    PonyLook,
)
from artwork.portraits import draw
from tests.artwork.checks import assert_standalone

PONY = PonyLook("cream", "berry", "wavy", "star")
CHOICES: dict[str, list[Look]] = {
    "coats": [replace(PONY, coat=coat) for coat in COATS],
    "marks": [replace(PONY, mark=mark) for mark in MARKS],
    "manes": [
        replace(PONY, mane_colour=colour, mane_style=style, horn=True, wings=True)
        for colour, style in product(MANE_COLOURS, MANE_STYLES)
    ],
    "horn and wings": [
        replace(PONY, horn=horn, wings=wings) for horn in (False, True) for wings in (False, True)
    ],
    "creatures": [CreatureLook(shape, coat) for shape, coat in product(SHAPES, COATS)],
}


@pytest.mark.parametrize("choice", CHOICES)
def test_every_choice_is_a_small_standalone_document(choice: str) -> None:
    for look in CHOICES[choice]:
        svg = draw(look)
        assert_standalone(svg, "0 0 120 120")
        assert len(svg) < 6000


@pytest.mark.parametrize("choice", CHOICES)
def test_every_choice_changes_the_picture(choice: str) -> None:
    assert len({draw(look) for look in CHOICES[choice]}) == len(CHOICES[choice])
