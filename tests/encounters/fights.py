"""A small fight, and short ways to look at it."""

HIT = {"successes": 1, "opposing_successes": 0}


class Fight:
    """Acorn is up, then Breeze, then an imp with Will 1 and Movement 2."""

    def __init__(self, table, acorn_at=None, imp_at=None):
        self.table = table
        table.start_session()
        self.imp = table.creature("Imp", 1, 2)
        on_map = {
            "map": {"width": 30, "height": 20},
            "positions": {table.acorn: acorn_at, self.imp: imp_at},
        }
        cast = (table.acorn, table.breeze, self.imp)
        self.id = table.start_fight(*cast, **(on_map if acorn_at else {}))
        self.path = f"encounters/{self.id}"
        self.actions = f"{self.path}/actions/"

    def now(self):
        return self.table.host.get(f"{self.path}/")

    def combatant(self, character):
        return next(each for each in self.now()["combatants"] if each["id"] == character)

    def act(self, action, **details):
        """As whoever is up."""
        return self.table.act(self.id, self.now()["current"], action, **details)

    def turns(self, number):
        """Pass the turn that many times, and list each round and who came up."""
        passed = (self.table.next_turn(self.id) for _ in range(number))
        return [(each["round"], each["current"]) for each in passed]
