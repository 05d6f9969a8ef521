"""Turning a query's frozen dataclasses into JSON."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from datetime import datetime
from typing import Any, Generic, Protocol, TypeVar

from groundwork import limits
from groundwork.fields import Body, Whole

Item = TypeVar("Item")


class HasId(Protocol):
    @property
    def id(self) -> int: ...


@dataclass(frozen=True)
class Made:
    id: int


@dataclass(frozen=True)
class Done:
    ok: bool = True


@dataclass(frozen=True)
class WithStatus:
    """An answer whose status is not the route's usual one."""

    status: int
    answer: object


@dataclass(frozen=True)
class Page(Generic[Item]):
    """Part of a list that runs newest first. `before` is the id at which the rest begins."""

    results: Sequence[Item]
    before: int | None = None


class Paging(Body):
    before = Whole(1, required=False, help_text="Only entries with a lower id.")
    limit = Whole(1, 1000, required=False, help_text=f"{limits.PAGE_LENGTH} if left out.")


Listed = TypeVar("Listed", bound=HasId)


def page_of(
    rows: Any,
    show: Callable[[Any], Listed],
    before: int | None = None,
    limit: int = limits.PAGE_LENGTH,
) -> Page[Listed]:
    """Page a queryset by id, which costs the same however long the list has grown."""
    if before:
        rows = rows.filter(pk__lt=before)
    found = list(rows.order_by("-pk")[: limit + 1])
    results = [show(row) for row in found[:limit]]
    return Page(results, results[-1].id if len(found) > limit else None)


def plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, datetime):
        return value.isoformat()
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} cannot be part of an answer")
