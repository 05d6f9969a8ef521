"""The two kinds of transaction: one to write in, one to read in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite's own busy-waiting starves writers; a queue inside the process does not.
_sqlite_writers = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """All or nothing, and on SQLite one writer at a time."""
    queue = _sqlite_writers if connection.vendor == "sqlite" else nullcontext()
    with queue, transaction.atomic():
        yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Let several queries see one moment, without holding up any writer. Never write in it."""
    if connection.in_atomic_block or _in_raw_transaction():
        yield
        return
    # atomic() would take SQLite's write lock, and is only READ COMMITTED on PostgreSQL.
    sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        if connection.connection is not None:
            with connection.wrap_database_errors:
                connection.connection.rollback()


def _in_raw_transaction() -> bool:
    raw = connection.connection
    if raw is None:
        return False
    return bool(
        raw.in_transaction if connection.vendor == "sqlite" else raw.info.transaction_status
    )
