"""Request fields whose errors a grown-up at a game table can act on."""

import copy
import math
import unicodedata
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from rest_framework import serializers
from rest_framework.fields import empty

from groundwork import limits

_NEEDED = {"required": "This is needed.", "null": "This cannot be left empty."}


class Body(serializers.Serializer[Any]):
    """A request's fields. Subclasses only declare; commands do the work."""

    default_error_messages = {"invalid": "Send a JSON object."}

    def get_fields(self) -> dict[str, Any]:
        given = getattr(self, "initial_data", None)
        if not isinstance(given, dict):
            return super().get_fields()
        # Each field is built afresh for each request, so build only those that have a say.
        return {
            name: copy.deepcopy(field)
            for name, field in self._declared_fields.items()
            if name in given or field.required or field.default is not empty
        }


class Text(serializers.CharField):
    """Any text, of several lines."""

    default_error_messages = {
        **_NEEDED,
        "blank": "This cannot be left empty.",
        "max_length": "Please keep this to {max_length} characters.",
    }

    def __init__(self, max_length: int = limits.TEXT_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data).replace("\r\n", "\n")
        return unicodedata.normalize("NFC", text)


class Line(Text):
    """One line, with runs of space and control characters folded to one space."""

    def __init__(self, max_length: int = limits.LINE_LENGTH, **options: Any) -> None:
        super().__init__(max_length, **options)

    def to_internal_value(self, data: Any) -> str:
        line = one_line(super().to_internal_value(data))
        if not line and not self.allow_blank:
            self.fail("blank")
        return line


class Name(Line):
    def __init__(self, max_length: int = limits.NAME_LENGTH, **options: Any) -> None:
        super().__init__(max_length, **options)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


class TimeZone(Name):
    default_error_messages = {"unknown": "That is not a time zone. Try one like Europe/Paris."}

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if name not in time_zones():
            self.fail("unknown")
        return name


class Whole(serializers.IntegerField):
    default_error_messages = {
        **_NEEDED,
        "invalid": "This must be a whole number.",
        "min_value": "This must be {min_value} or more.",
        "max_value": "This must be {max_value} or less.",
    }

    def __init__(self, least: int = -(2**31) + 1, most: int = 2**31 - 1, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)


class Inches(serializers.FloatField):
    default_error_messages = {
        **Whole.default_error_messages,
        "invalid": "This must be a number of inches.",
    }

    def __init__(self, least: float = 0, most: float = 1000, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)

    def to_internal_value(self, data: Any) -> float:
        value = super().to_internal_value(data)
        if isinstance(data, bool) or not math.isfinite(value):
            self.fail("invalid")
        return value


class Many(serializers.ListField):
    default_error_messages = {
        **_NEEDED,
        "not_a_list": "This must be a list.",
        "empty": "Choose at least one.",
        "max_length": "Choose {max_length} at most.",
    }

    def __init__(self, of: Any, most: int = limits.PONIES, **options: Any) -> None:
        super().__init__(child=of, max_length=most, **options)

    def to_internal_value(self, data: Any) -> list[Any]:
        # Checked before the entries are, so that a huge list is refused quickly.
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Spot(Many):
    """A place on the map, as [x, y] in inches."""

    default_error_messages = dict.fromkeys(("min_length", "max_length"), "Give a spot as [x, y].")

    def __init__(self, **options: Any) -> None:
        super().__init__(Inches(-1000), 2, min_length=2, **options)

    def run_validation(self, *args: Any, **kwargs: Any) -> Any:
        spot = super().run_validation(*args, **kwargs)
        return None if spot is None else tuple(spot)


class Keyed(serializers.DictField):
    """An object whose keys are names."""

    default_error_messages = {
        **_NEEDED,
        "not_a_dict": "This must be a JSON object.",
        "too_many": "There are too many entries here.",
    }
    key_field: "serializers.Field[Any, Any, Any, Any]" = Name()

    def __init__(self, of: Any, **options: Any) -> None:
        super().__init__(child=of, **options)

    def to_internal_value(self, data: Any) -> dict[Any, Any]:
        if isinstance(data, dict) and len(data) > limits.PONIES:
            self.fail("too_many")
        entries = super().to_internal_value(data).items()
        return {self.key_field.run_validation(key): value for key, value in entries}


class ById(Keyed):
    """An object whose keys are ids."""

    key_field = Whole()


class Flag(serializers.BooleanField):
    default_error_messages = {**_NEEDED, "invalid": "This must be true or false."}


class OneOf(serializers.ChoiceField):
    default_error_messages = {**_NEEDED, "invalid_choice": "That is not one of the choices."}


def optional(body: type[Body], name: str) -> type[Body]:
    """The same fields with none of them required, for a PATCH."""
    fields = copy.deepcopy(body._declared_fields)
    for field in fields.values():
        # Django REST framework rebuilds a field from these arguments for each request.
        field._kwargs["required"] = False  # type: ignore[attr-defined]
    return type(name, (Body,), fields)


def one_line(text: str) -> str:
    # NUL is kept so that the field's own validator refuses it.
    spaced = (" " if c != "\0" and unicodedata.category(c) == "Cc" else c for c in text)
    return " ".join("".join(spaced).split())
