import pytest

from tests.boardgame.race import Race
from tests.support.api import LocalApi


@pytest.fixture
def host(db):
    return LocalApi.stablemaster("Host")


@pytest.fixture
def race(host):
    return Race(host)
