from tests.support.shared import _shared_world, table  # noqa: F401
