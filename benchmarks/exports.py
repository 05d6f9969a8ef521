"""How a campaign's export grows with its log: `python -m benchmarks.exports [FORMAT ...]`.

The demo campaign's events are repeated into sessions of 500. Each export is then run as a real
job in a fresh process, which reports its CPU time and its peak resident memory.
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from threading import Event, Thread

import django
import psutil

SIZES = (10_000, 100_000)
EVENTS_IN_A_SESSION = 500
MEGABYTE = 1e6
_ONCE_IN_A_SESSION = ("session_started", "session_ended")


def grow_log(size: int) -> None:
    from django.utils import timezone

    from campaigns import models
    from groundwork.transactions import writing

    campaign = models.Campaign.objects.get()
    log = models.Event.objects.filter(table_id=campaign.pk)
    demo = list(log.filter(session_id__in=campaign.sessions.filter(number__lte=3)).order_by("pk"))
    start, end = (next(e for e in demo if e.kind == kind) for kind in _ONCE_IN_A_SESSION)
    play = cycle(e for e in demo if e.kind not in (*_ONCE_IN_A_SESSION, "ponies_arrived"))
    with writing():
        for left in range(size - log.count(), 0, -EVENTS_IN_A_SESSION):
            session = campaign.sessions.create(
                number=campaign.sessions.count() + 1, ended=timezone.now(), everyone_rested=True
            )
            evening = [start, *islice(play, min(left, EVENTS_IN_A_SESSION) - 2), end]
            models.Event.objects.bulk_create(
                models.Event(
                    table_id=campaign.pk,
                    session_id=session.pk,
                    kind=each.kind,
                    data=each.data,
                    audience=each.audience,
                )
                for each in evening
            )


def measure(extension: str) -> tuple[float, float, float]:
    """CPU seconds, peak megabytes of the process, and megabytes written."""
    django.setup()
    from django.urls import reverse

    from campaigns import jobs
    from campaigns.access import viewer_of
    from campaigns.models import Job, Member
    from ponyland.exports.jobs import start_export

    # A server has its URLs loaded already; timing that would flatter the ratio.
    reverse("home")
    host = Member.objects.get()
    choices = {"format": extension, "undone": False, "paper": "a4"}
    job = start_export(viewer_of(host), host.user_id, choices)
    process, finished = psutil.Process(), Event()
    resident = [process.memory_info().rss]

    def watch() -> None:
        while not finished.wait(0.02):
            resident.append(process.memory_info().rss)

    Thread(target=watch, daemon=True).start()
    began = time.process_time()
    jobs.perform(job.id)
    seconds = time.process_time() - began
    finished.set()
    done = Job.objects.get(pk=job.id)
    if not done.result:
        raise RuntimeError(done.error)
    return seconds, max(resident) / MEGABYTE, done.result["bytes"] / MEGABYTE


def run(extensions: list[str]) -> None:
    django.setup()
    from django.core.management import call_command
    from django.db import connection

    from ponyland.demo import add_demo
    from ponyland.exports.formats import FORMATS

    call_command("migrate", verbosity=0)
    add_demo()
    first: dict[str, float] = {}
    print("| Format | Events | CPU s | Time ratio | Peak MB | File MB |\n|---|--:|--:|--:|--:|--:|")
    for size in SIZES:
        grow_log(size)
        for extension in extensions or FORMATS:
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                seconds, peak, written = fresh.submit(measure, extension).result()
            ratio = seconds / first.setdefault(extension, seconds)
            figures = f"{size:,} | {seconds:.2f} | {ratio:.1f} | {peak:.0f} | {written:.1f}"
            print(f"| {FORMATS[extension].name} | {figures} |", flush=True)
    connection.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="ponyland-benchmark-") as folder:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(PONYLAND_DATA=folder, DJANGO_SETTINGS_MODULE="ponyland.settings")
        run(sys.argv[1:])
