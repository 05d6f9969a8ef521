"""Editing a sheet. A player may restyle and rename their pony; the rest is the Stablemaster's."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from campaigns.writes import Act, command
from characters import portraits
from characters.commands.health import change_bruises
from characters.commands.points import pay, set_score
from characters.models import Ability, Attribute, KnownAbility, KnownPower, LedgerEntry, Power
from characters.sheets import Sheet, balances, entries, load_sheet, pick, require_control
from rulebook import characters as rules
from rulebook.bruises import check_bruises, is_knocked_out
from rulebook.errors import BadValue
from rulebook.phrases import count

_FOR_PLAYERS = {"name", "look"}
_FOR_CREATURES = ("hidden", "secret_numbers")
# What each flag is told as, when turned off and when turned on.
_FLAGS = {
    "horn": ("no Horn", "a Horn"),
    "retired": ("back from retirement", "retired, with thanks"),
    "view_only": ("a sheet that can be played from", "a sheet that is only for looking at"),
    "hidden": ("in plain sight", "hidden"),
    "secret_numbers": ("numbers that everyone can see", "secret numbers"),
}


@command(players_too=True)
def correct_character(act: Act, /, character_id: int, **wanted: Any) -> None:
    sheet = load_sheet(act, character_id)
    require_control(act, sheet)
    if not _FOR_PLAYERS.issuperset(wanted):
        act.viewer.require_stablemaster("Numbers change by spending Sparkle Points.")
    row = sheet.row
    was_unseen, was_out = row.unseen, is_knocked_out(sheet.figure, act.rules)
    changes = [*_correct_traits(act, sheet, wanted), *_correct_numbers(act, sheet, wanted)]
    notes_changed = act.update(row, notes=wanted.get("notes", row.notes))
    if was_unseen and not row.unseen:
        act.log("character_revealed", {"who": sheet.mention()})
    elif changes or notes_changed:
        is_out = is_knocked_out(sheet.figure, act.rules)
        who = sheet.mention(
            changes=changes or ["new private notes"],
            out=is_out and not was_out,
            woke=was_out and not is_out,
        )
        act.log("character_corrected", {"who": who}, secret=row.creature or not changes)


def _correct_traits(act: Act, sheet: Sheet, wanted: Mapping[str, Any]) -> Iterator[str]:
    row, old_name = sheet.row, sheet.name
    if act.update(row, name=wanted.get("name", old_name)):
        yield f"a new name in place of {old_name}"
    if act.update(row, look=portraits.restyle(row.look, wanted.get("look", {}))):
        yield "a new look"
    for flag, told in _FLAGS.items():
        if flag in _FOR_CREATURES and wanted.get(flag) and not row.creature:
            raise BadValue(flag, "Only a creature can be kept secret.")
        if flag in wanted and act.update(row, **{flag: wanted[flag]}):
            yield told[wanted[flag]]


def _correct_numbers(act: Act, sheet: Sheet, wanted: Mapping[str, Any]) -> Iterator[str]:
    row, old_bruises = sheet.row, sheet.row.bruises
    if "attributes" in wanted:
        yield from _correct_attributes(act, sheet, wanted["attributes"])
    if "abilities" in wanted:
        yield from _correct_known(act, sheet, Ability, wanted["abilities"])
    if "powers" in wanted:
        rules.check_powers(wanted["powers"], creature=row.creature)
        yield from _correct_known(act, sheet, Power, wanted["powers"])
    if "bruises" in wanted:
        check_bruises(replace(sheet.figure, bruises=wanted["bruises"]), act.rules)
    # Also when only Will was corrected: a lower limit holds fewer Bruises.
    change_bruises(act, sheet, wanted.get("bruises", old_bruises) - old_bruises)
    if row.bruises != old_bruises:
        yield count(row.bruises, "Bruise")
    if "sparkle_points" in wanted:
        if row.creature:
            raise BadValue("sparkle_points", "Creatures have no Sparkle Points.")
        if difference := wanted["sparkle_points"] - balances([row.pk])[row.pk]:
            reason = "The Stablemaster’s correction"
            pay(act, row, difference, LedgerEntry.Kind.CORRECTION, reason, act.open_session)
            yield count(wanted["sparkle_points"], "Sparkle Point")


def _correct_attributes(act: Act, sheet: Sheet, values: Mapping[str, int]) -> Iterator[str]:
    attributes = entries(Attribute, act.viewer.table_id)
    for name, value in values.items():
        attribute = pick(attributes, name, "attributes")
        rules.check_attributes({attribute.name: value}, creature=sheet.row.creature)
        if value != sheet.score(attribute.name):
            set_score(act, sheet, attribute, value)
            yield f"{attribute.name} {value}"


def _correct_known(
    act: Act, sheet: Sheet, model: type[Ability | Power], names: Collection[str]
) -> Iterator[str]:
    link, field = (KnownAbility, "abilities") if model is Ability else (KnownPower, "powers")
    column = f"{model.__name__.lower()}_id"
    choices = entries(model, act.viewer.table_id)
    wanted = {pick(choices, name, field) for name in names}
    held = {getattr(row, column): row for row in getattr(sheet.row, field).all()}
    for entry in choices:
        if entry in wanted and entry.pk not in held:
            act.create(link(character=sheet.row, **{column: entry.pk}))
            yield entry.name
            if isinstance(entry, Power):
                for granted in entry.requests.filter(character=sheet.row):
                    act.delete(granted)
        elif entry not in wanted and entry.pk in held:
            act.delete(held[entry.pk])
            yield f"no more {entry.name}"
            if isinstance(entry, Power):
                for use in entry.uses.filter(character=sheet.row, active=True):
                    act.update(use, active=False)
