"""Writing one row with SQL that is built once. The ORM would build it afresh at every tap."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

Row = TypeVar("Row", bound=Model)


def insert_row(row: Row) -> Row:
    """As `row.save()`, for a new row."""
    connection, model = connections[DEFAULT_DB_ALIAS], type(row)
    counter, on_sqlite = model._meta.auto_field, connection.vendor == "sqlite"
    fields = [field for field in model._meta.concrete_fields if field is not counter]
    values = [field.get_db_prep_save(field.pre_save(row, True), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(_insert(model, returning=not on_sqlite), values)
        if counter:
            row.pk = cursor.lastrowid if on_sqlite else cursor.fetchone()[0]
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update_row(model: type[Model], pk: int, values: Mapping[str, Any]) -> None:
    """As `model.objects.filter(pk=pk).update(**values)`, with a foreign key by its `_id` name."""
    connection, fields = connections[DEFAULT_DB_ALIAS], _fields(model)
    changes = ", ".join(f'"{fields[name].column}" = %s' for name in values)
    stored = [fields[name].get_db_prep_save(value, connection) for name, value in values.items()]
    _update(model, pk, changes, stored)


def count_up(model: type[Model], pk: int, name: str) -> None:
    """Add one to a number in the database itself, whatever it is by now."""
    column = _fields(model)[name].column
    _update(model, pk, f'"{column}" = "{column}" + 1', [])


def _update(model: type[Model], pk: int, changes: str, values: list[Any]) -> None:
    table, key = model._meta.db_table, model._meta.pk.column
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f'UPDATE "{table}" SET {changes} WHERE "{key}" = %s', [*values, pk])


@cache
def _fields(model: type[Model]) -> dict[str, Any]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _insert(model: type[Model], *, returning: bool) -> str:
    meta = model._meta
    columns = [f'"{each.column}"' for each in meta.concrete_fields if each is not meta.auto_field]
    blanks = ", ".join(["%s"] * len(columns))
    sql = f'INSERT INTO "{meta.db_table}" ({", ".join(columns)}) VALUES ({blanks})'
    return f'{sql} RETURNING "{meta.pk.column}"' if returning else sql
