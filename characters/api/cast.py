"""Ponies, creatures, Bruises and items."""

from artwork import looks
from campaigns.calls import caller, viewer
from campaigns.models import Campaign
from characters.commands import health, making
from characters.commands.corrections import correct_character
from characters.commands.making import Draft
from characters.models import Character
from characters.queries import cast
from characters.queries.cast import CharacterView
from characters.queries.chances import Odds, RollOption, odds_of, roll_options
from characters.queries.setting import Setting
from groundwork import limits
from groundwork.answers import Made
from groundwork.fields import Body, Flag, Keyed, Many, Name, OneOf, Text, Whole, optional
from groundwork.routes import Call, Routes
from rulebook.dice import LARGEST_POOL, SMALLEST_POOL
from rulebook.errors import BadValue

routes = Routes("Ponies and creatures")


class Look(Body):
    coat = OneOf(list(looks.COATS), required=False)
    mane_colour = OneOf(list(looks.MANE_COLOURS), required=False)
    mane_style = OneOf(looks.MANE_STYLES, required=False)
    mark = OneOf(looks.MARKS, required=False)
    shape = OneOf(looks.SHAPES, required=False, help_text="For creatures.")


class _NewCharacter(Body):
    name = Name()
    attributes = Keyed(Whole(), help_text='Such as {"Will": 3, "Movement": 2, "Allure": 1}.')
    abilities = Many(Name(), required=False)
    powers = Many(Name(), required=False)
    horn = Flag(required=False)
    look = Look(required=False)
    bruises = Whole(0, required=False)
    notes = Text(required=False, allow_blank=True, help_text="Only the Stablemaster sees these.")


class NewPony(_NewCharacter):
    sparkle_points = Whole(0, limits.POINTS, required=False)


class NewCreature(_NewCharacter):
    attributes = Keyed(Whole(), required=False, help_text="1 where left out.")
    hidden = Flag(required=False)
    secret_numbers = Flag(required=False)
    bestiary = Flag(required=False, help_text="A pattern: players never see it, only its copies.")


class Correction(optional(NewPony, "PonyFields")):  # type: ignore[misc]
    hidden = Flag(required=False)
    secret_numbers = Flag(required=False)
    retired = Flag(required=False)
    view_only = Flag(required=False)


class BruiseChange(Body):
    change = Whole(-100, 100, help_text="Negative to heal.")


class NewItem(Body):
    name = Name()
    heals = Whole(1, 100, allow_null=True, default=1, help_text="null heals every Bruise.")
    magic = Flag(required=False)


class Pools(Body):
    dice = Whole(SMALLEST_POOL, LARGEST_POOL)
    against = Whole(SMALLEST_POOL, LARGEST_POOL, required=False)
    needed = Whole(1, LARGEST_POOL, required=False, help_text="Successes, if unopposed.")


@routes.get("campaigns/<int:pk>/ponies/", answer=list[CharacterView])
def ponies(call: Call, pk: int) -> list[CharacterView]:
    """The campaign's ponies, retired ones too."""
    return cast.ponies(Setting(viewer(call, Campaign, pk)))


@routes.post("campaigns/<int:pk>/ponies/", NewPony, answer=CharacterView, status=201)
def make_pony(call: Call, pk: int) -> CharacterView:
    """Make a pony.

    A player spreads 3, 2 and 1, picks one Ability and one Power, and then plays that pony.
    """
    return character(call, making.make_pony(caller(call, Campaign, pk), Draft(**call.data)).pk)


@routes.get("campaigns/<int:pk>/creatures/", answer=list[CharacterView])
def creatures(call: Call, pk: int) -> list[CharacterView]:
    """The campaign's creatures, without the copies made for encounters."""
    return cast.creatures(Setting(viewer(call, Campaign, pk)))


@routes.post("campaigns/<int:pk>/creatures/", NewCreature, answer=CharacterView, status=201)
def make_creature(call: Call, pk: int) -> CharacterView:
    """Make a creature."""
    return character(call, making.make_creature(caller(call, Campaign, pk), Draft(**call.data)).pk)


@routes.get("characters/<int:pk>/", answer=CharacterView)
def character(call: Call, pk: int) -> CharacterView:
    """A pony or creature."""
    return cast.character(Setting(viewer(call, Character, pk)), pk)


@routes.patch("characters/<int:pk>/", Correction, answer=CharacterView)
def correct(call: Call, pk: int) -> CharacterView:
    """Correct a sheet. A player may change only their own pony's name and look."""
    correct_character(caller(call, Character, pk), pk, **call.data)
    return character(call, pk)


@routes.post("characters/<int:pk>/bruises/", BruiseChange, answer=CharacterView)
def bruises(call: Call, pk: int) -> CharacterView:
    """Add or heal Bruises, counting from however many there are now."""
    if not call.data["change"]:
        raise BadValue("change", "Give a number other than 0.")
    health.adjust_bruises(caller(call, Character, pk), pk, **call.data)
    return character(call, pk)


@routes.post("characters/<int:pk>/items/", NewItem, answer=Made, status=201, name="items")
def give_item(call: Call, pk: int) -> Made:
    """Give a food or a Magic Item."""
    return Made(health.give_item(caller(call, Character, pk), pk, **call.data).pk)


@routes.delete("characters/<int:pk>/items/<int:item_id>/", name="item")
def take_item(call: Call, pk: int, item_id: int) -> None:
    """Take an item away unused."""
    health.take_item(caller(call, Character, pk), pk, item_id)


@routes.get("characters/<int:pk>/pools/", answer=list[RollOption])
def pools(call: Call, pk: int) -> list[RollOption]:
    """Each Ability and Attribute, with its dice and chance under the house rules."""
    setting = Setting(viewer(call, Character, pk))
    return roll_options(setting, cast.character(setting, pk))


@routes.get("odds/", Pools, answer=Odds)
def odds(call: Call) -> Odds:
    """The exact chance of more successes than `against` dice or, unopposed, of enough."""
    if "against" in call.data and "needed" in call.data:
        raise BadValue("needed", "Give `against` or `needed`, not both.")
    return odds_of(**call.data)
