"""A screen's WebSocket, without the browser."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.processes import wait_for

_PATIENCE = 60


def open_socket(server, table, *, api=None, screen=None, cookie=None, origin=None):
    headers = {"Authorization": f"Token {api.token}"} if api else {}
    if cookie:
        headers["Cookie"] = f"ponyland_session={cookie}"
    query = f"?screen={screen}" if screen else ""
    address = f"ws://127.0.0.1:{server.port}/ws/tables/{table}/{query}"
    options = {"proxy": None, "open_timeout": _PATIENCE, "close_timeout": 1, "legacy": True}
    return connect(address, additional_headers=headers, origin=origin, **options)


def hear(socket):
    """The next version, which is all that a message may hold."""
    message = json.loads(socket.recv(_PATIENCE))
    assert list(message) == ["version"]
    return message["version"]


def live_socket(server, table, **credentials):
    """Tries again while the server has yet to reach Redis. Returns the socket and its version."""

    def attempt():
        socket = open_socket(server, table, **credentials)
        try:
            return socket, hear(socket)
        except ConnectionClosed:
            return None

    return wait_for(attempt, what="a live socket")


def close_code(socket):
    """Wait for the server to close it. A few heartbeats later, give up."""
    with pytest.raises(ConnectionClosed) as closed:
        [hear(socket) for _ in range(6)]
    return closed.value.rcvd and closed.value.rcvd.code
