"""The two kinds of transaction: one to write in, one to read in."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar

from django.db import connection, transaction

# SQLite's own busy-waiting starves writers; a queue inside the process does not.
_sqlite_writers = threading.Lock()
_already_writing = ContextVar("already writing", default=False)


@contextmanager
def writing() -> Iterator[None]:
    """All or nothing, and on SQLite one writer at a time. One inside another is part of it."""
    inner = _already_writing.get()
    queue = _sqlite_writers if connection.vendor == "sqlite" and not inner else nullcontext()
    with queue, transaction.atomic(savepoint=not inner):
        token = _already_writing.set(True)
        try:
            yield
        finally:
            _already_writing.reset(token)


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
                # Not a rollback, at which psycopg forgets its prepared statements.
                connection.connection.commit()


def _in_raw_transaction() -> bool:
    raw = connection.connection
    if raw is None:
        return False
    return bool(
        raw.in_transaction if connection.vendor == "sqlite" else raw.info.transaction_status
    )
