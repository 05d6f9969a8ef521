"""Querysets that are compiled once.

Building and compiling a small queryset costs several times more than running it, and every
screen at a table repeats the same two dozen after every tap. Those screens can also share the rows.
"""

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

Ids = ParamSpec("Ids")
Found = TypeVar("Found")

# Stand-ins lie above every id that takes the quick way, and still fit a 32-bit column.
_FIRST_STAND_IN = 2_000_000_000
_LONGEST_LIST = 300
_MOMENTS_KEPT = 32

_Rows = dict[tuple["_Plan", tuple[int, ...]], list[Any]]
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


def prepared(build: Callable[Ids, QuerySet[Any, Found]]) -> Callable[Ids, list[Found]]:
    """Run a queryset as a list. `build` may only pass its ids, or lists of ids, on to filters.

    Any other argument (a flag, a name, a model) shapes the query, and gets a plan of its own.
    """

    @lru_cache(maxsize=512)
    def plan(vendor: str, shapes: tuple[Any, ...]) -> "_Plan":
        stand_ins = count(_FIRST_STAND_IN)
        return _Plan(build(*(_stand_in(shape, stand_ins) for shape in shapes)))  # type: ignore[call-arg]

    @wraps(build)
    def run(*args: Ids.args, **kwargs: Ids.kwargs) -> list[Found]:
        shapes = tuple(map(_shape, args))
        ids = [each for value in args for each in _ids(value)]
        unusual = len(ids) > _LONGEST_LIST or any(not 0 <= n < _FIRST_STAND_IN for n in ids)
        if kwargs or unusual or (list, 0) in shapes:
            return list(build(*args, **kwargs))
        connection = connections[DEFAULT_DB_ALIAS]
        chosen, shared = plan(connection.vendor, shapes), _shared.get()
        if shared is None:
            return chosen.run(connection, ids)
        key = (chosen, tuple(ids))
        if key not in shared:
            shared[key] = chosen.run(connection, ids)
        return list(shared[key])

    return run


def _is_list(value: object) -> bool:
    return isinstance(value, list | set | frozenset | dict)


def _shape(value: Any) -> tuple[Any, Any]:
    if type(value) is int:
        return int, None
    return (list, len(value)) if _is_list(value) else (object, value)


def _ids(value: Any) -> Collection[int]:
    return [value] if type(value) is int else value if _is_list(value) else ()


def _stand_in(shape: tuple[Any, Any], numbers: "count[int]") -> Any:
    kind, detail = shape
    if kind is list:
        return [next(numbers) for _ in range(detail)]
    return next(numbers) if kind is int else detail


class _Plan:
    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        self.rows = rows
        self.compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()

    def run(self, connection: Any, ids: list[int]) -> list[Any]:
        # Not `type(each) is int`: PostgreSQL's backend wraps some numbers in a subclass.
        parameters = tuple(
            ids[each - _FIRST_STAND_IN]
            if isinstance(each, int) and each >= _FIRST_STAND_IN
            else each
            for each in self.parameters
        )
        # Django's own code still runs the SQL and builds the rows, on twins that skip compiling.
        compiler = _twin(
            self.compiler, connection=connection, as_sql=lambda: (self.sql, parameters)
        )
        query = _twin(self.rows.query, get_compiler=lambda *args, **kwargs: compiler)
        return list(_twin(self.rows, _query=query))


def _twin(original: object, **differences: Any) -> Any:
    twin = object.__new__(type(original))
    twin.__dict__.update(vars(original), **differences)
    return twin
