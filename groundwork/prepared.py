"""Querysets that are compiled once.

Building and compiling a small queryset costs several times more than running it, and every
screen at a table repeats the same two dozen after every tap. Those screens can also share the rows.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Keys = ParamSpec("Keys")
Found = TypeVar("Found")

# Stand-ins lie above every id that takes the quick way, and still fit a 32-bit column.
_FIRST_STAND_IN = 2_000_000_000
_LONGEST_LIST = 300
_MOMENTS_KEPT = 32

_Key = int | str
_Rows = dict[tuple["_Plan", tuple[_Key, ...]], list[Any]]
_shared: ContextVar[_Rows | None] = ContextVar("shared rows", default=None)
_finding = threading.Lock()


@lru_cache(maxsize=_MOMENTS_KEPT)
def _moment(table_id: int, version: int) -> "tuple[threading.Lock, _Rows]":
    return threading.Lock(), {}


@contextmanager
def sharing_rows(table_id: int, version: int) -> Iterator[None]:
    """Let readers of one version of a table take turns, and run each prepared query once.

    Use it in the snapshot that read the version. Only rows are shared, and never changed: what a
    viewer may see is still worked out for each. A prepared query must therefore read nothing that
    can change while its table's version stands still, such as a job.
    """
    if connections[DEFAULT_DB_ALIAS].in_atomic_block:
        # This version is not committed, and may yet come to mean something else.
        yield
        return
    with _finding:
        turn, rows = _moment(table_id, version)
    with turn:
        token = _shared.set(rows)
        try:
            yield
        finally:
            _shared.reset(token)


def prepared(build: Callable[Keys, QuerySet[Any, Found]]) -> Callable[Keys, list[Found]]:
    """Run a queryset as a list. `build` may only pass its keys on to filters, unchanged.

    A key is an id, a list of ids, or a string. Any other argument (a flag, a tuple of columns, a
    model) shapes the query, and gets a plan of its own.
    """

    @lru_cache(maxsize=512)
    def plan(vendor: str, shapes: tuple[Any, ...]) -> "_Plan":
        numbers = count(_FIRST_STAND_IN)
        stand_ins = [_stand_in(shape, numbers) for shape in shapes]
        return _Plan(build(*stand_ins), _keys(stand_ins))  # type: ignore[call-arg]

    @wraps(build)
    def run(*args: Keys.args, **kwargs: Keys.kwargs) -> list[Found]:
        shapes, keys = tuple(map(_shape, args)), _keys(args)
        unusual = any(type(key) is int and not 0 <= key < _FIRST_STAND_IN for key in keys)
        if kwargs or unusual or len(keys) > _LONGEST_LIST or (list, 0) in shapes:
            return list(build(*args, **kwargs))
        connection = connections[DEFAULT_DB_ALIAS]
        chosen, shared = plan(connection.vendor, shapes), _shared.get()
        if shared is None:
            return chosen.run(connection, keys)
        if (chosen, keys) not in shared:
            shared[chosen, keys] = chosen.run(connection, keys)
        return list(shared[chosen, keys])

    return run


def _shape(value: Any) -> tuple[Any, Any]:
    if type(value) in (int, str):
        return type(value), None
    return (list, len(value)) if type(value) is list else (object, value)


def _keys(arguments: Iterable[Any]) -> tuple[_Key, ...]:
    keyed = (each for each in arguments if type(each) in (int, str, list))
    return tuple(key for each in keyed for key in (each if type(each) is list else [each]))


def _stand_in(shape: tuple[Any, Any], numbers: "count[int]") -> Any:
    kind, detail = shape
    if kind is list:
        return [next(numbers) for _ in range(detail)]
    return detail if kind is object else kind(next(numbers))


class _Plan:
    def __init__(self, rows: QuerySet[Any, Any], stand_ins: tuple[_Key, ...]) -> None:
        self.rows = rows
        self.compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, parameters = self.compiler.as_sql()
        columns = [each[0] for each in self.compiler.select[: self.compiler.col_count]]
        self.converters = self.compiler.get_converters(columns)
        # Each parameter, with the place of the key that replaces it.
        self.parameters = [
            (each, stand_ins.index(each) if each in stand_ins else None) for each in parameters
        ]

    def run(self, connection: Any, keys: tuple[_Key, ...]) -> list[Any]:
        parameters = tuple(each if key is None else keys[key] for each, key in self.parameters)
        with connection.cursor() as cursor:
            cursor.execute(self.sql, parameters)
            found = cursor.fetchall()
        # Django's own code still builds the rows, on twins that have nothing left to work out.
        compiler = _twin(
            self.compiler,
            connection=connection,
            execute_sql=lambda *args, **kwargs: [found],
            get_converters=lambda columns: self.converters,
        )
        query = _twin(self.rows.query, get_compiler=lambda *args, **kwargs: compiler)
        return list(_twin(self.rows, _query=query))


def _twin(original: object, **differences: Any) -> Any:
    twin = object.__new__(type(original))
    twin.__dict__.update(vars(original), **differences)
    return twin
