import pytest

from tests.ponyland.roster.support import Stable
from tests.support.api import LocalApi


@pytest.fixture
def stable(db):
    return Stable(LocalApi.stablemaster("Host"))
