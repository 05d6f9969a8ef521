from tests.support.cases import MEMBERS, STABLEMASTER, Case

ENCOUNTERS = "campaigns/{campaign}/encounters/"
FIGHT = "encounters/{fight}"
PREPARED = "encounters/{prepared}"

CASES = [
    Case("GET", ENCOUNTERS, MEMBERS),
    Case(
        "POST",
        ENCOUNTERS,
        STABLEMASTER,
        lambda e: {
            "name": "At the ford",
            "combatants": [e.dewdrop],
            "copies": {str(e.imp): 2},
            "map": {"width": 24, "height": 12, "backdrop": "meadow"},
            "positions": {str(e.dewdrop): [3, 4]},
            "notes": "Slippery.",
        },
    ),
    Case("GET", f"{FIGHT}/", MEMBERS),
    Case("GET", f"{PREPARED}/", STABLEMASTER, hidden=True),
    Case("PATCH", f"{FIGHT}/", STABLEMASTER, {"name": "Small", "map": {"width": 8, "height": 8}}),
    Case("PATCH", f"{FIGHT}/", STABLEMASTER, {"map": None}),
    Case("DELETE", f"{PREPARED}/", STABLEMASTER, hidden=True),
    Case("POST", f"{PREPARED}/start/", STABLEMASTER, hidden=True),
    Case("POST", f"{FIGHT}/duplicate/", STABLEMASTER),
    Case("POST", f"{FIGHT}/end/", STABLEMASTER, {"version": None}),
    Case(
        "POST",
        f"{FIGHT}/combatants/",
        STABLEMASTER,
        lambda e: {"combatants": [e.dewdrop], "dice": {str(e.dewdrop): [4]}},
    ),
    Case(
        "PATCH",
        FIGHT + "/combatants/{acorn}/",
        STABLEMASTER,
        {"position": [1, 2], "extra_dice": 1, "extra_inches": 2},
    ),
    Case("PATCH", FIGHT + "/combatants/{ghost}/", STABLEMASTER, {"position": [1, 2]}),
    Case("DELETE", FIGHT + "/combatants/{acorn}/", STABLEMASTER),
    Case("DELETE", FIGHT + "/combatants/{ghost}/", STABLEMASTER),
    Case("POST", f"{FIGHT}/markers/", STABLEMASTER, {"label": "Well", "position": [2, 2]}),
    Case("PATCH", FIGHT + "/markers/{marker}/", STABLEMASTER, {"label": "Pit", "secret": False}),
    Case("DELETE", FIGHT + "/markers/{marker}/", STABLEMASTER),
]
