"""The WebSocket that says "this table is now at N", and nothing else.

A socket is authorised on a pooled thread and then held by the event loop alone, so an idle one
costs no thread and no database connection.
"""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Collection, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.contrib.auth import get_user
from django.db import Error as DatabaseError
from django.db import close_old_connections
from django.http import HttpRequest, parse_cookie

from accounts.queries import user_with_token
from accounts.sessions import SessionStore
from campaigns.access import Viewer, screen_viewer, viewer_at
from campaigns.models import Table
from groundwork import limits
from groundwork.broadcast import RECHECK, hub, table_topic, user_topic
from groundwork.errors import NotFound

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Found = TypeVar("Found")

HEARTBEAT_SECONDS = 15
TRY_LATER = 1013
NOT_ALLOWED = 4404

_ROUTE = re.compile(r"/ws/tables/(\d{1,9})/")
_pool = ThreadPoolExecutor(2, "socket-checks")
_open: set["Socket"] = set()


class Socket:
    def __init__(self, scope: Message, viewer: Viewer) -> None:
        self.scope = scope
        self.table_id = viewer.table_id
        self.version = viewer.version
        self.topics = [table_topic(viewer.table_id), user_topic(viewer.user_id or 0)]
        self._sent = 0
        self._doubted = False
        self._hung_up = False
        self._wake = asyncio.Event()

    def hear(self, version: int) -> None:
        self._doubted |= version == RECHECK
        self.version = max(self.version, version)
        self._wake.set()

    def beat(self, version: int) -> None:
        self._sent = 0
        self.hear(version)

    def hang_up(self) -> None:
        self._hung_up = True
        self._wake.set()

    async def speak(self, send: Send) -> None:
        close_code = None
        # The first look follows subscribing, so nothing can slip between the two.
        self.hear(RECHECK)
        while close_code is None:
            await self._wake.wait()
            self._wake.clear()
            close_code = await self._reason_to_close()
            if close_code is None and self.version > self._sent:
                self._sent = self.version
                await send({"type": "websocket.send", "text": json.dumps({"version": self._sent})})
        await send({"type": "websocket.close", "code": close_code})

    async def _reason_to_close(self) -> int | None:
        if self._doubted:
            self._doubted = False
            try:
                viewer = await _ask(lambda: _authorise(self.scope))
            except NotFound:
                return NOT_ALLOWED
            except DatabaseError:
                return TRY_LATER
            self.version = max(self.version, viewer.version)
        return TRY_LATER if self._hung_up else None


async def serve(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    try:
        socket = Socket(scope, await _ask(lambda: _authorise(scope)))
    except (NotFound, DatabaseError):
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept"})
    if reason := _reason_to_refuse(socket):
        await send({"type": "websocket.close", "code": TRY_LATER, "reason": reason})
        return
    _open.add(socket)
    for topic in socket.topics:
        hub.add(topic, socket)
    speaking = asyncio.create_task(socket.speak(send))
    try:
        while (await receive())["type"] != "websocket.disconnect":
            pass
    finally:
        _open.discard(socket)
        for topic in socket.topics:
            hub.remove(topic, socket)
        speaking.cancel()
        await asyncio.gather(speaking, return_exceptions=True)


async def keep_beating() -> None:
    """Heartbeats carry the stored version, which also mends any notice that went astray."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        with suppress(DatabaseError):
            sockets = list(_open)
            versions = await _ask(_versions, {socket.table_id for socket in sockets})
            for socket in sockets:
                socket.beat(versions.get(socket.table_id, RECHECK))


def _versions(table_ids: Collection[int]) -> dict[int, int]:
    return dict(Table.objects.filter(pk__in=table_ids).values_list("pk", "version"))


def _reason_to_refuse(socket: Socket) -> str:
    if not hub.working:
        return "Live updates are resting; poll instead."
    at_table = len(hub.topics.get(table_topic(socket.table_id), ()))
    if at_table >= limits.SOCKETS_PER_TABLE or len(_open) >= limits.SOCKETS:
        return "Too many screens are open; poll instead."
    return ""


async def _ask(question: Callable[..., Found], *arguments: object) -> Found:
    def on_a_fresh_connection() -> Found:
        close_old_connections()
        return question(*arguments)

    return await asyncio.get_running_loop().run_in_executor(_pool, on_a_fresh_connection)


def _authorise(scope: Message) -> Viewer:
    route = _ROUTE.fullmatch(scope["path"])
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if not route or not _comes_from_our_pages(headers):
        raise NotFound
    table_id = int(route[1])
    if codes := parse_qs(scope["query_string"].decode("latin-1")).get("screen"):
        viewer = screen_viewer(codes[0])
        if viewer.table_id != table_id:
            raise NotFound
        return viewer
    return viewer_at(table_id, _user_id(headers))


def _comes_from_our_pages(headers: dict[str, str]) -> bool:
    origin = headers.get("origin")
    if origin is None or (origin and origin == settings.PUBLIC_URL):
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc == headers.get("host")
    return False


def _user_id(headers: dict[str, str]) -> int:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    if scheme == "Token":
        user = user_with_token(key)
        return user.pk if user else 0
    request = HttpRequest()
    cookies = parse_cookie(headers.get("cookie", ""))
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    return get_user(request).pk or 0
