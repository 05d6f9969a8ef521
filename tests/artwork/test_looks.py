from itertools import product

import pytest

from artwork.looks import (
    COATS,
    MANE_COLOURS,
    MANE_STYLES,
    MARKS,
    SHAPES,
    CreatureLook,
    PonyLook,
    creature_look_for,
    from_slug,
    pony_look_for,
)


def test_every_pony_survives_its_slug() -> None:
    flags = (False, True)
    for choices in product(COATS, MANE_COLOURS, MANE_STYLES, MARKS, flags, flags):
        look = PonyLook(*choices)
        assert from_slug(look.slug) == look


def test_every_creature_survives_its_slug() -> None:
    for shape, coat in product(SHAPES, COATS):
        look = CreatureLook(shape, coat)
        assert from_slug(look.slug) == look


def test_slugs_are_readable() -> None:
    pony = PonyLook("cream", "berry", "wavy", "star", horn=True, wings=True)
    assert pony.slug == "pony-cream-berry-wavy-star-horn-wings"
    assert CreatureLook("dragon", "mint").slug == "creature-dragon-mint"


@pytest.mark.parametrize(
    "slug",
    [
        "",
        "pony",
        "pony-cream-berry-wavy",
        "pony-tartan-berry-wavy-star",
        "pony-cream-tartan-wavy-star",
        "pony-cream-berry-bald-star",
        "pony-cream-berry-wavy-anvil",
        "pony-cream-berry-wavy-star-",
        "pony-cream-berry-wavy-star-fins",
        "pony-cream-berry-wavy-star-horn-horn",
        "pony-cream-berry-wavy-star-wings-horn",
        "creature-mint-dragon",
        "creature-dragon-tartan",
        "creature-dragon-mint-wings",
        "Creature-Dragon-Mint",
    ],
)
def test_bad_slugs_are_refused(slug: str) -> None:
    with pytest.raises(ValueError, match="Unknown"):
        from_slug(slug)


def test_defaults_are_the_same_in_every_process() -> None:
    assert pony_look_for("Clover").slug == "pony-butter-fern-curly-apple"
    assert creature_look_for("Grumble").slug == "creature-blob-peach"


def test_defaults_ignore_case_and_padding() -> None:
    assert pony_look_for(" CLOVER ") == pony_look_for("Clover")


def test_defaults_vary_and_reach_every_coat() -> None:
    looks = {pony_look_for(f"Pony {n}") for n in range(200)}
    assert len(looks) > 150
    assert {look.coat for look in looks} == set(COATS)


@pytest.mark.parametrize("name", ["", "Étoile", "🦄"])
def test_any_name_has_a_default(name: str) -> None:
    assert pony_look_for(name).coat in COATS
    assert creature_look_for(name).shape in SHAPES


@pytest.mark.parametrize("shape", SHAPES)
def test_a_creature_named_after_a_shape_gets_it(shape: str) -> None:
    assert creature_look_for(f"Sleepy {shape.title()} 2").shape == shape
