"""Finding the programs that some tests need."""

import os
import shutil
from pathlib import Path

import pytest


def program(*names, package):
    """The program's path. Without it the test is skipped, which in CI is a failure."""
    debian_postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = os.pathsep.join([*map(str, debian_postgres), os.environ.get("PATH", ""), "/usr/sbin"])
    for name in names:
        if found := shutil.which(name, path=places):
            return found
    pytest.skip(f"{names[0]} is not installed. On Debian or Ubuntu: apt install {package}")
