"""The server's application: Django on a pool of threads, with the sockets beside it.

Django runs as WSGI. Its own ASGI handler gives each request a new thread and a new database
connection, and reads a streamed download into memory before sending it.
"""

import asyncio
import gc
import sys
import threading
from contextlib import suppress
from importlib import import_module
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from ponyland.cli import use_our_settings

use_our_settings()
_django = get_wsgi_application()

from campaigns import dispatch, sockets  # noqa: E402
from groundwork.broadcast import hub  # noqa: E402
from ponyland import celery  # noqa: E402

REQUEST_THREADS = 8
STALL_SECONDS = 20

_threaded: Any = WSGIMiddleware(_django, workers=REQUEST_THREADS)  # type: ignore[arg-type]


async def application(scope: sockets.Message, receive: sockets.Receive, send: sockets.Send) -> None:
    handlers = {"http": _pages, "websocket": sockets.serve, "lifespan": _lifespan}
    await handlers[scope["type"]](scope, receive, send)


async def _pages(scope: sockets.Message, receive: sockets.Receive, send: sockets.Send) -> None:
    """A phone that drops off the network in mid-request must not keep one of the threads."""

    async def receive_or_give_up() -> Any:
        with suppress(TimeoutError):
            async with asyncio.timeout(STALL_SECONDS):
                return await receive()
        return {"type": "http.disconnect"}

    await _threaded(scope, receive_or_give_up, send)


async def _lifespan(scope: sockets.Message, receive: sockets.Receive, send: sockets.Send) -> None:
    await receive()
    await asyncio.to_thread(_start_jobs)
    _settle()
    chores = [asyncio.create_task(chore) for chore in (hub.run(), sockets.keep_beating())]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for chore in chores:
        chore.cancel()
    await send({"type": "lifespan.shutdown.complete"})


def _start_jobs() -> None:
    celery.configure()
    if not settings.REDIS_URL:
        # A request lets go of the interpreter at each query; a busy job must hand it back soon.
        sys.setswitchinterval(0.0005)
        celery.start_embedded_worker()
    threading.Thread(target=dispatch.keep_dispatching, name="dispatch", daemon=True).start()


def _settle() -> None:
    """Load the rest of the code, and spare the collector from walking it for 0.1 s at a time."""
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    gc.freeze()
