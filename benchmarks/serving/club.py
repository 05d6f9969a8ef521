"""Many tables at once, on PostgreSQL and Redis with two web processes."""

import asyncio
import random
from dataclasses import dataclass, field
from statistics import quantiles
from time import perf_counter

from websockets.asyncio.client import ClientConnection

from benchmarks.serving.install import Screen, Table, hears_of, seeded_server
from tests.support.services import Postgres, Redis

LOADS = (25, 50, 75, 100, 150, 200)
SECONDS_BETWEEN_ACTS = 10
ACTS_PER_TABLE = 3
GIVE_UP_SECONDS = 60


@dataclass
class Timings:
    # From a tap until a screen holds the new page, for every screen.
    updates: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


async def play(table: Table, sockets: list[ClientConnection], start: float, out: Timings) -> None:
    """Taps are due at fixed times, and timed from then, so that a backlog is not hidden."""

    async def follow(screen: Screen, socket: ClientConnection, due: float) -> None:
        await hears_of(table.version, socket)
        await screen.load()
        out.updates.append((perf_counter() - due) * 1000)

    for number in range(ACTS_PER_TABLE):
        due = start + number * SECONDS_BETWEEN_ACTS
        await asyncio.sleep(due - perf_counter())
        try:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                table.version += 1
                screens = zip(table.screens, sockets, strict=True)
                await asyncio.gather(table.act(), *(follow(*each, due) for each in screens))
        except Exception as error:
            out.errors.append(repr(error))
            return


async def busy_club() -> None:
    jitter = random.Random(1)
    with Postgres(durable=True) as postgres, Redis() as redis:
        services = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with seeded_server("--workers", "2", tables=max(LOADS), **services) as (_, tables):
            sockets: list[list[ClientConnection]] = []
            for load in LOADS:
                for table in tables[len(sockets) : load]:
                    sockets.append([await screen.listen() for screen in table.screens])
                    await asyncio.gather(*(screen.load() for screen in table.screens[:2]))
                out, now = Timings(), perf_counter() + 1
                starts = [now + jitter.uniform(0, SECONDS_BETWEEN_ACTS) for _ in sockets]
                playing = zip(tables[:load], sockets, starts, strict=True)
                await asyncio.gather(*(play(*each, out) for each in playing))
                cuts = quantiles(out.updates, n=100)
                print(
                    f"{load} tables: tap to updated screen p50 {cuts[49]:.0f} ms, "
                    f"p95 {cuts[94]:.0f} ms; {len(out.errors)} errors {' '.join(out.errors[:1])}",
                    flush=True,
                )
