"""Characters as one viewer may see them, in a fixed number of queries however many there are."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Model, Q, QuerySet

from campaigns.kinds import Piece
from characters import portraits
from characters.models import Character, Item, KnownAbility, KnownPower, PowerUse
from characters.queries.setting import Setting
from characters.sheets import Sheet, balances, can_see, with_scores
from groundwork.errors import NotFound
from groundwork.prepared import prepared
from rulebook import bruises
from rulebook.characters import MOVEMENT, WILL, Figure
from rulebook.distances import move_inches
from rulebook.powers import is_spent


@dataclass(frozen=True)
class PowerState:
    name: str
    spent: bool
    active: bool


@dataclass(frozen=True)
class ItemView:
    """`heals` is null for an item that heals every Bruise."""

    id: int
    name: str
    magic: bool
    heals: int | None


@dataclass(frozen=True)
class CharacterView:
    """For players, a creature with secret numbers has nulls and empty lists in their place."""

    id: int
    campaign: int
    name: str
    creature: bool
    attributes: dict[str, int] | None
    abilities: list[str]
    powers: list[PowerState]
    horn: bool
    bruises: int | None
    bruise_limit: int | None
    knocked_out_at: int | None
    knocked_out: bool
    condition: str
    move_inches: int | None
    sparkle_points: int | None
    items: list[ItemView]
    look: dict[str, str]
    portrait: str
    hidden: bool
    secret_numbers: bool
    bestiary: bool
    notes: str | None
    retired: bool
    view_only: bool
    yours: bool

    @property
    def figure(self) -> Figure | None:
        if self.attributes is None or self.bruises is None:
            return None
        will, movement = self.attributes[WILL], self.attributes[MOVEMENT]
        return Figure(self.name, will, movement, self.horn, self.bruises)

    @property
    def scores(self) -> list[int]:
        """For templates, where `attributes.values` could find an Attribute called "values"."""
        return list(self.attributes.values()) if self.attributes else []

    @property
    def pips(self) -> list[bool]:
        return [each < (self.bruises or 0) for each in range(self.knocked_out_at or 0)]


@prepared
def _owned(model: type[Model], columns: tuple[str, ...], ids: list[int]) -> QuerySet[Any, Any]:
    theirs = model._default_manager.filter(character_id__in=ids)
    return theirs.order_by("pk").values_list("character_id", *columns)


@prepared
def _uses(ids: list[int], session_id: int) -> QuerySet[PowerUse, Any]:
    current = PowerUse.objects.filter(Q(active=True) | Q(session_id=session_id), character__in=ids)
    return current.values_list("character_id", "power_id", "session_id", "active")


def _by_owner(rows: Iterable[Any]) -> dict[int, list[Any]]:
    groups = defaultdict(list)
    for owner, *values in rows:
        groups[owner].append(values if len(values) > 1 else values[0])
    return groups


class _Belongings:
    def __init__(self, setting: Setting, sheets: dict[int, Sheet]) -> None:
        ids = list(sheets)
        self.session_id = setting.open_session.id if setting.open_session else 0
        self.uses = _by_owner(_uses(ids, self.session_id))
        self.abilities = _by_owner(_owned(KnownAbility, ("ability_id",), ids))
        self.powers = _by_owner(_owned(KnownPower, ("power_id",), ids))
        self.items = _by_owner(_owned(Item, ("pk", "name", "magic", "heals"), ids))
        self.balances = balances([pk for pk, sheet in sheets.items() if not sheet.row.creature])


def views_of(setting: Setting, rows: Iterable[Character]) -> dict[int, CharacterView]:
    """By id, in the order given, leaving out those that the viewer may not know of."""
    sheets = with_scores(row for row in rows if can_see(setting.viewer, row))
    belongings = _Belongings(setting, sheets)
    return {pk: _view(setting, sheet, belongings) for pk, sheet in sheets.items()}


def _view(setting: Setting, sheet: Sheet, owned: _Belongings) -> CharacterView:
    row, figure, rules = sheet.row, sheet.figure, setting.rules
    catalogue, viewer = setting.catalogue, setting.viewer
    powers = [power for power in catalogue.powers if power.id in owned.powers[row.pk]]
    uses = owned.uses[row.pk]
    used = {power for power, session, _ in uses if session == owned.session_id}
    used_names = [power.name for power in catalogue.powers if power.id in used]
    active = {power for power, _, is_active in uses if is_active}
    look = portraits.look_of(row, winged=any(power.winged for power in powers))
    locked = row.view_only and not viewer.is_stablemaster
    previewed = viewer.previewing and not row.creature
    view = CharacterView(
        id=row.pk,
        campaign=row.campaign_id,
        name=row.name,
        creature=row.creature,
        attributes={each.name: sheet.score(each.name) for each in catalogue.attributes},
        abilities=[each.name for each in catalogue.abilities if each.id in owned.abilities[row.pk]],
        powers=[
            PowerState(each.name, is_spent(each.name, used_names, rules), each.id in active)
            for each in powers
        ],
        horn=row.horn,
        bruises=row.bruises,
        bruise_limit=bruises.bruise_limit(figure.will),
        knocked_out_at=bruises.knocked_out_at(figure.will, rules),
        knocked_out=bruises.is_knocked_out(figure, rules),
        condition=bruises.condition(figure, rules),
        move_inches=move_inches(figure.movement),
        sparkle_points=owned.balances.get(row.pk),
        items=[ItemView(*item) for item in owned.items[row.pk]],
        look=portraits.choices_in(row.look),
        portrait=portraits.portrait_url(look),
        hidden=row.hidden,
        secret_numbers=row.secret_numbers,
        bestiary=row.stage == Character.Stage.BESTIARY,
        notes=row.notes,
        retired=row.retired,
        view_only=row.view_only,
        yours=(viewer.acts_for(row.pk) or previewed) and not locked,
    )
    return view if viewer.is_stablemaster else _for_players(view)


def _for_players(view: CharacterView) -> CharacterView:
    view = replace(view, notes=None, items=[] if view.creature else view.items)
    if not view.secret_numbers:
        return view
    return replace(
        view,
        attributes=None,
        abilities=[],
        powers=[power for power in view.powers if power.active],
        bruises=None,
        bruise_limit=None,
        knocked_out_at=None,
        move_inches=None,
    )


def _rows(setting: Setting) -> QuerySet[Character]:
    return Character.objects.filter(campaign_id=setting.viewer.table_id).order_by("pk")


def character(setting: Setting, character_id: int) -> CharacterView:
    for view in views_of(setting, _rows(setting).filter(pk=character_id)).values():
        return view
    raise NotFound


def pony_rows(setting: Setting) -> QuerySet[Character]:
    return _rows(setting).filter(creature=False)


@prepared
def active_pony_rows(campaign_id: int) -> QuerySet[Character]:
    ponies = Character.objects.filter(campaign_id=campaign_id, creature=False, retired=False)
    return ponies.order_by("pk")


def ponies(setting: Setting) -> list[CharacterView]:
    return list(views_of(setting, pony_rows(setting)).values())


def active_ponies(setting: Setting) -> list[CharacterView]:
    return list(views_of(setting, active_pony_rows(setting.viewer.table_id)).values())


def creatures(setting: Setting) -> list[CharacterView]:
    """The bestiary and the creatures of the story, without the copies made for encounters."""
    return list(views_of(setting, _rows(setting).filter(creature=True, is_copy=False)).values())


def pieces(campaign_id: int) -> list[Piece]:
    rows = active_pony_rows(campaign_id)
    holders = KnownPower.objects.filter(character__in=rows, power__winged=True)
    winged = set(holders.values_list("character_id", flat=True))
    looks = ((row, portraits.look_of(row, winged=row.pk in winged)) for row in rows)
    return [Piece(row.pk, row.name, portraits.portrait_url(look)) for row, look in looks]
