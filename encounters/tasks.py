"""Importing these registers the forecast's jobs, and the words for its event."""

from encounters.forecast import words, work

__all__ = ["words", "work"]
