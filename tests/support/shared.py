"""A world that is built once for a module. Not for modules whose tests use threads."""

import copy

import pytest
from django.db import transaction

from tests.support.world import World


@pytest.fixture(scope="module")
def _shared_world(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        yield World()
        transaction.set_rollback(True)


@pytest.fixture
def table(_shared_world, db):
    """As `world`, but quicker. Each test's changes to the database are rolled back."""
    return copy.deepcopy(_shared_world)
