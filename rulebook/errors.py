"""The two ways in which the rules say no."""


class Refusal(Exception):
    """A well-formed request that the rules do not allow just now."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class BadValue(Exception):
    """A value that could never be right, such as a die showing 7."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail)
        self.field = field
        self.detail = detail


def enforce(objection: Refusal | None) -> None:
    """Raise what an `object_to_...` function found. Pages show the same finding on a button."""
    if objection:
        raise objection
