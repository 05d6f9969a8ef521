"""How long games last."""

# By the number of players: mean movement throws of 4,000 simulated games, to the nearest five.
_AS_WRITTEN = {2: 40, 3: 60, 4: 90, 5: 130, 6: 175, 7: 225, 8: 305}
_GENTLE = {2: 45, 3: 60, 4: 80, 5: 100, 6: 130, 7: 160, 8: 190}

# An assumption about the table, not a measurement.
THROWS_A_MINUTE = 4


def usual_throws(players: int, *, gentle: bool) -> int:
    return (_GENTLE if gentle else _AS_WRITTEN)[players]


def usual_minutes(players: int, *, gentle: bool) -> int:
    return 5 * round(usual_throws(players, gentle=gentle) / THROWS_A_MINUTE / 5)
