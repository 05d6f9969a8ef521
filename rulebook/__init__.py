"""The rules of both games: pure functions over frozen values, with the dice handed in."""
