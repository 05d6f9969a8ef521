"""A database that goes away, or cannot be written."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import psycopg

from tests.support.processes import wait_for
from tests.support.remote import RemoteApi
from tests.support.sockets import hear, live_socket
from tests.support.world import Table

UNAVAILABLE = (503, "database_unavailable")


def award(table):
    return f"sessions/{table.session}/awards/", {"ponies": table.ponies, "points": 1}


def points(table):
    return [table.sheet(pony)["sparkle_points"] for pony in table.ponies]


def on_many_connections(server, work):
    """Reaches every web process, and several of its threads."""
    with ThreadPoolExecutor(8) as pool:
        phones = [RemoteApi(server.url, server.host.token) for _ in range(8)]
        return list(pool.map(work, phones * 3))


def test_play_resumes_by_itself_after_postgresql_restarts(club, postgres):
    table = Table(club.host)
    table.start_session()
    path, body = award(table)
    on_many_connections(club, lambda phone: phone.post(path, **body))
    before = points(table)
    socket, version = live_socket(club, table.campaign, api=club.host)

    postgres.stop()
    try:
        assert club.host.refusal(path, **body) == UNAVAILABLE
        assert club.visitor.get("/healthz").status_code == 503
        page = club.visitor.get("/", headers={"Cookie": f"ponyland_session={'a' * 32}"})
        assert (page.status_code, "cannot use its database" in page.text) == (503, True)
    finally:
        postgres.start()

    # Not one request fails on a connection left over from before.
    awarded = len(on_many_connections(club, lambda phone: phone.post(path, **body)))
    assert points(table) == [each + awarded for each in before]
    wait_for(lambda: hear(socket) == version + awarded, what="the socket to catch up")
    assert live_socket(club, table.campaign, api=club.host)[1] == version + awarded


def test_a_read_only_postgresql_refuses_writes_and_still_shows_the_game(club, postgres):
    def set_read_only(value):
        with psycopg.connect(postgres.url, autocommit=True) as admin:
            admin.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        postgres.stop()
        postgres.start()

    table = Table(club.host)
    table.start_session()
    path, body = award(table)
    before = points(table), table.events()
    set_read_only("on")
    try:
        assert club.host.refusal(path, **body) == UNAVAILABLE
        assert (points(table), table.events()) == before
    finally:
        set_read_only("off")
    club.host.post(path, **body)
    assert points(table) == [each + 1 for each in before[0]]


def test_a_full_disk_refuses_writes_and_leaves_sqlite_whole(laptop):
    table = Table(laptop.host)
    table.start_session()
    path, body = award(table)
    before = points(table)
    database = laptop.folder / "data" / "ponyland.sqlite3"
    process = psutil.Process(laptop.process.pid)
    unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
    # Room for a few more commands, so that one is cut off part of the way through.
    room = database.with_suffix(".sqlite3-wal").stat().st_size + 150_000
    process.rlimit(psutil.RLIMIT_FSIZE, (room, unlimited[1]))
    try:
        statuses = [laptop.host.send("POST", path, body).status_code for _ in range(12)]
        assert set(statuses) == {201, 503}
        refused = laptop.host.send("POST", path, body).json()
        assert "not full" in refused["detail"]
        assert points(table) == [each + statuses.count(201) for each in before]
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)

    laptop.host.post(path, **body)
    assert points(table) == [each + statuses.count(201) + 1 for each in before]
    with closing(sqlite3.connect(database)) as opened:
        assert opened.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
