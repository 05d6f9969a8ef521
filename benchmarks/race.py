"""Two ways of doing one thing, timed in turns in the same process."""

import time
from collections.abc import Callable, Mapping
from statistics import median


def race(entrants: Mapping[str, Callable[[], object]], repeats: int, target: float) -> bool:
    """Print median CPU times, and whether the first entrant is `target` times the faster."""
    seconds: dict[str, list[float]] = {name: [] for name in entrants}
    for _ in range(repeats):
        for name, work in entrants.items():
            started = time.process_time()
            work()
            seconds[name].append(time.process_time() - started)
    for name, times in seconds.items():
        low, middle, high = (1000 * pick(times) for pick in (min, median, max))
        print(f"{name:<14}{middle:9.1f} ms of CPU (median of {repeats}; {low:.1f} to {high:.1f})")
    ours, baseline = map(median, seconds.values())
    print(f"{baseline / ours:.1f} times as fast; the target is {target:g}")
    return baseline / ours >= target
