"""Under the Sun: its storage, API and pages. The rules are in `rulebook.under_the_sun`."""
