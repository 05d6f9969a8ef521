"""Slow down whoever keeps trying codes that do not exist."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from groundwork.errors import NotFound, TooFast

MISSES_ALLOWED = 20
SECONDS_REMEMBERED = 600


@contextmanager
def counting_misses(request: HttpRequest) -> Iterator[None]:
    """Use outside any transaction, or the count is rolled back along with the miss."""
    # Hashed, so that no address is stored.
    key = "misses:" + salted_hmac("guessing", request.META.get("REMOTE_ADDR", "")).hexdigest()
    if cache.get(key, 0) >= MISSES_ALLOWED:
        raise TooFast
    try:
        yield
    except NotFound:
        cache.set(key, cache.get(key, 0) + 1, SECONDS_REMEMBERED)
        raise
