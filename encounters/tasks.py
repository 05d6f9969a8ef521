"""Found by name at start-up. Importing a job registers it."""

from encounters.forecast.work import forecast, proposal

__all__ = ["forecast", "proposal"]
