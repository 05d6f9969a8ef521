"""A seeded server, and the screens that use it."""

import asyncio
import json
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server

CSRF = "x" * 32


class Screen:
    """One browser. Its HTTP is bare, so that little of what is timed is the client's own work."""

    def __init__(self, port: int, table_id: int, path: str, cookie: str, query: str = "") -> None:
        self.port = port
        self.path = path
        self.session = cookie
        self.cookies = f"ponyland_session={cookie}; ponyland_csrf={CSRF}"
        self.socket_url = f"ws://127.0.0.1:{port}/ws/tables/{table_id}/{query}"
        self._stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def listen(self) -> ClientConnection:
        headers = {"Cookie": self.cookies}
        socket = await connect(
            self.socket_url, additional_headers=headers, proxy=None, open_timeout=60
        )
        await socket.recv()
        return socket

    async def request(self, method: str, path: str, body: Any = None) -> bytes:
        if self._stream is None or self._stream[0].at_eof():
            self._stream = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._stream
        content = json.dumps(body) if body is not None else ""
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {self.cookies}\r\n"
            f"X-CSRFToken: {CSRF}\r\nIdempotency-Key: {secrets.token_hex(16)}\r\n"
            f"Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{method} {path}: {head[:12]!r} {answer[:200]!r}")
        return answer

    async def load(self) -> bytes:
        return await self.request("GET", self.path)


async def hears_of(version: int, socket: ClientConnection) -> None:
    # Heartbeats repeat older versions.
    while json.loads(await socket.recv())["version"] < version:
        pass


class Table:
    """A dashboard, four phones and a TV, in the middle of a fight."""

    def __init__(self, port: int, seeded: dict[str, Any]) -> None:
        self.screens = [Screen(port, seeded["id"], **each) for each in seeded["screens"]]
        self.host = Screen(port, seeded["id"], **seeded["screens"][0])
        self.id: int = seeded["id"]
        self.version: int = seeded["version"]
        self._fight = f"/api/v1/encounters/{seeded['fight']}"
        self._order: list[int] = seeded["order"]
        self._kicked = False

    async def kick(self) -> None:
        actor, target = self._order[:2]
        body = {"actor": actor, "action": "kick", "target": target, "overrule": True}
        await self.host.request("POST", f"{self._fight}/actions/", body)

    async def undo(self) -> None:
        await self.host.request("POST", f"/api/v1/campaigns/{self.id}/undo/", {})

    async def act(self) -> None:
        """Kicks and turn changes, alternately."""
        if self._kicked:
            await self.host.request("POST", f"{self._fight}/next-turn/", {})
            self._order.append(self._order.pop(0))
        else:
            await self.kick()
        self._kicked = not self._kicked


@contextmanager
def seeded_server(
    *arguments: str, tables: int = 1, sessions: int = 1, events: int = 0, **environment: str
) -> Iterator[tuple[Any, list[Table]]]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, *arguments, **environment)
        server.environment["DJANGO_SETTINGS_MODULE"] = "benchmarks.serving.settings"
        seed = [
            sys.executable,
            "-m",
            "benchmarks.serving.seed",
            *map(str, (tables, sessions, events)),
        ]
        seeded = json.loads(subprocess.check_output(seed, env=server.environment))
        with server:
            yield server, [Table(server.port, each) for each in seeded]
