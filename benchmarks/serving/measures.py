"""The measures that need only one web process."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable
from statistics import median
from time import perf_counter
from typing import Any

import psutil
from playwright.async_api import async_playwright

from benchmarks.serving.install import Table, hears_of, seeded_server
from tests.support.services import Postgres

WARM_UP = 50
REPEATS = 500
SOCKETS = 1000


async def milliseconds(work: Awaitable[Any]) -> float:
    start = perf_counter()
    await work
    return (perf_counter() - start) * 1000


async def kick_against_a_bare_view() -> None:
    with seeded_server() as (_, [table]):
        sockets = [await screen.listen() for screen in table.screens]

        async def everyone_hears() -> None:
            table.version += 1
            for socket in sockets:
                await hears_of(table.version, socket)

        bare, kicks = [], []
        for _ in range(WARM_UP + REPEATS):
            bare.append(await milliseconds(table.host.request("POST", "/bare/", {})))
            heard, _ = await asyncio.gather(milliseconds(everyone_hears()), table.kick())
            kicks.append(heard)
            await asyncio.gather(everyone_hears(), table.undo())
    kick, baseline = median(kicks[WARM_UP:]), median(bare[WARM_UP:])
    print(f"A Kick to six sockets: {kick:.2f} ms; a bare view: {baseline:.2f} ms", end="; ")
    print(f"{kick / baseline:.2f}x (target: at most 2.5x)")


async def _first_after_a_change(table: Table, screen: int) -> float:
    """Later screens would share this one's rows, and never meet the long history."""
    await table.host.request("POST", f"/api/v1/campaigns/{table.id}/screen/", {})
    return await milliseconds(table.screens[screen].load())


async def long_campaign_against_short() -> None:
    await _compare_histories("SQLite", lambda: "")
    with Postgres(durable=True) as postgres:
        await _compare_histories("PostgreSQL", postgres.new_database)


async def _compare_histories(database: str, new_url: Callable[[], str]) -> None:
    with (
        seeded_server(sessions=5, events=1000, DATABASE_URL=new_url()) as (_, [short]),
        seeded_server(sessions=500, events=100_000, DATABASE_URL=new_url()) as (_, [long]),
    ):
        for name, screen in (("Dashboard", 0), ("Sheet", 1)):
            pairs = [
                [await _first_after_a_change(table, screen) for table in (short, long)]
                for _ in range(WARM_UP + REPEATS // 2)
            ]
            few, many = map(median, zip(*pairs[WARM_UP:], strict=True))
            print(f"{name} on {database}", end=": ")
            print(f"{many:.1f} ms with 500 sessions, {few:.1f} ms with 5", end="; ")
            print(f"{many / few:.2f}x (target: at most 1.2x)")


async def idle_sockets() -> None:
    with seeded_server(tables=10) as (server, tables):
        process = psutil.Process(server.process.pid)
        screens = [screen for table in tables for screen in table.screens]
        await asyncio.gather(*(screen.load() for screen in screens))
        sockets = []
        for number in range(1, SOCKETS + 1):
            sockets.append(await screens[number % len(screens)].listen())
            if number in (10, SOCKETS):
                await asyncio.sleep(2)
                databases = sum(file.path.endswith(".sqlite3") for file in process.open_files())
                print(
                    f"{number} idle sockets: {process.memory_info().rss / 1e6:.0f} MB in all, "
                    f"{process.num_threads()} threads, {databases} database connections"
                )
        print("(target: under 150 MB, and no thread or connection for each)")


async def first_load_of_a_phone() -> None:
    with seeded_server() as (server, [table]):
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            context = await browser.new_context(viewport={"width": 360, "height": 740})
            phone = table.screens[1]
            cookie: Any = {"name": "ponyland_session", "value": phone.session, "url": server.url}
            await context.add_cookies([cookie])
            page = await context.new_page()
            network = await context.new_cdp_session(page)
            sizes: list[int] = []
            network.on(
                "Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"])
            )
            await network.send("Network.enable")
            await page.goto(server.url + phone.path, wait_until="networkidle")
            await page.get_by_role("heading", name="Acorn", exact=True).wait_for()
    print(f"A phone's first sheet: {sum(sizes) / 1000:.0f} KB in {len(sizes)} requests", end=" ")
    print("(target: under 150 KB)")
