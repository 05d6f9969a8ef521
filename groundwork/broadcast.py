"""Tell listening sockets that something happened: in memory, or between processes by Redis."""

import asyncio
import json
import logging
import time
from collections import defaultdict
from contextlib import suppress
from functools import cache
from typing import Protocol

import redis
import redis.asyncio
from django.conf import settings
from django.db import transaction
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

RECHECK = 0
_PATIENCE = 0.25
_RETRY_SECONDS = 1.0
_QUIET_SECONDS = 5.0


class Listener(Protocol):
    def hear(self, version: int) -> None:
        """A table's new version, or RECHECK when someone's access may have ended."""

    def hang_up(self) -> None: ...


class Hub:
    """The listeners of this process. Only `deliver` may be called from another thread."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.topics: dict[str, set[Listener]] = defaultdict(set)
        self.working = False

    def add(self, topic: str, listener: Listener) -> None:
        self.topics[topic].add(listener)

    def remove(self, topic: str, listener: Listener) -> None:
        self.topics[topic].discard(listener)
        if not self.topics[topic]:
            del self.topics[topic]

    def deliver(self, topic: str, version: int) -> None:
        if self.loop and topic in self.topics:
            self.loop.call_soon_threadsafe(self.tell, topic, version)

    def tell(self, topic: str, version: int) -> None:
        for listener in self.topics.get(topic, ()):
            listener.hear(version)

    async def run(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.working = not settings.REDIS_URL
        while settings.REDIS_URL:
            with suppress(redis.RedisError, OSError):
                await self._relay()
            self._fall_silent()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _relay(self) -> None:
        client = redis.asyncio.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=_RETRY_SECONDS, retry=None
        )
        async with client, client.pubsub() as messages:
            await messages.subscribe(_channel(client))
            pinged = False
            while True:
                message = await messages.get_message(timeout=_QUIET_SECONDS)
                if message is None and pinged:
                    return
                if pinged := message is None:
                    await messages.ping()
                    continue
                self.working = True
                if message["type"] == "message":
                    self.tell(*json.loads(message["data"]))

    def _fall_silent(self) -> None:
        """A socket that can hear nothing is closed, so that its page polls instead."""
        if self.working:
            logger.warning("Redis is out of reach. Screens will poll until it is back.")
        self.working = False
        for listeners in self.topics.values():
            for listener in listeners:
                listener.hang_up()


hub = Hub()


def _channel(client: redis.Redis | redis.asyncio.Redis) -> str:
    """Redis shares its channels between its numbered databases; two installs must not."""
    return f"ponyland.live.{client.connection_pool.connection_kwargs.get('db', 0)}"


class _Publisher:
    def __init__(self, url: str) -> None:
        self.client = redis.Redis.from_url(
            url,
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            retry=Retry(NoBackoff(), 1),
        )
        self.rests_until = 0.0

    def publish(self, topic: str, version: int) -> None:
        if time.monotonic() < self.rests_until:
            return
        try:
            self.client.publish(_channel(self.client), json.dumps([topic, version]))
        except redis.TimeoutError:
            # Play must not wait on a silent Redis at every tap.
            self.rests_until = time.monotonic() + _RETRY_SECONDS
        except redis.RedisError:
            pass


_publisher = cache(_Publisher)


def _send(topic: str, version: int) -> None:
    # Listeners here need not wait for Redis; hearing a version twice does no harm.
    hub.deliver(topic, version)
    if settings.REDIS_URL:
        _publisher(settings.REDIS_URL).publish(topic, version)


def table_topic(table_id: int) -> str:
    return f"table:{table_id}"


def user_topic(user_id: int) -> str:
    return f"user:{user_id}"


def announce(topic: str, version: int) -> None:
    """Sent once the open transaction commits, and never if it does not."""
    transaction.on_commit(lambda: _send(topic, version), robust=True)
