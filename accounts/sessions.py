"""Django's database sessions, with the lookup that every request makes compiled once."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from groundwork.prepared import prepared


@prepared
def _sessions(key: str) -> QuerySet[Session]:
    return Session.objects.filter(pk=key)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        # A cookie can spell out a NUL, which PostgreSQL would refuse to look for.
        for row in _sessions(key) if key.isalnum() else ():
            if row.expire_date > timezone.now():
                return self.decode(row.session_data)
        self._session_key = None
        return {}
