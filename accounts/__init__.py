"""Who is signed in: Stablemasters with passwords, players' devices without, and API tokens."""
