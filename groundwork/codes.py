"""Secret codes, of which the database holds only a digest."""

import base64
import hashlib
import secrets

from django.utils.crypto import salted_hmac


def digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()


def new_salt() -> str:
    return secrets.token_hex(16)


def derive(salt: str) -> str:
    """A 120-bit code that can be shown again, but only with the install's secret key."""
    raw = salted_hmac("ponyland.code", salt, algorithm="sha256").digest()
    return base64.b32encode(raw[:15]).decode().lower()
