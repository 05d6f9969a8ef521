"""One successful example of every route. Each module of `tests.cases` has a list, CASES.

The tests of access, undo and secrets all run these, and fail for a route or command that has none.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

import tests.cases

STABLEMASTER = {"host"}
OWNER = {*STABLEMASTER, "owner"}
MEMBERS = {*OWNER, "other"}
HOSTS = {"host", "outsider"}
SIGNED_IN = {*MEMBERS, "outsider"}
ANYONE = {*SIGNED_IN, "anonymous"}


@dataclass(frozen=True)
class Case:
    """`path` is formatted with the evening's attributes, after `setup(evening)` has run.

    `body` and `files` are values, or functions of the evening. Members who are not `allowed` get
    403, or 404 if the thing is `hidden` from them. Outsiders get 404, unless `outsider` says else.
    """

    method: str
    path: str
    allowed: set
    body: dict | Callable | None = None
    setup: Callable | None = None
    files: dict | Callable | None = None
    hidden: bool = False
    outsider: int = 404

    def __str__(self):
        return f"{self.method} {self.path}"

    def prepare(self, evening):
        """Run the set-up, and return a function that sends the request as someone."""
        if self.setup:
            self.setup(evening)
        path = self.path.format(**vars(evening))
        body, files = (
            each(evening) if callable(each) else each for each in (self.body, self.files)
        )
        return lambda who, **options: who.send(self.method, path, body, files=files, **options)


def all_cases():
    modules = pkgutil.iter_modules(tests.cases.__path__, "tests.cases.")
    return [case for each in modules for case in importlib.import_module(each.name).CASES]
