from tests.support.cases import MEMBERS, OWNER, STABLEMASTER, Case

CASES = [
    Case("GET", "encounters/{fight}/", MEMBERS),
    Case("GET", "encounters/{prepared}/", STABLEMASTER, hidden=True),
    Case(
        "POST",
        "encounters/{fight}/actions/",
        OWNER,
        lambda e: {"actor": e.acorn, "action": "charge", "target": e.imp, "successes": 3},
    ),
    Case("GET", "/characters/{acorn}/", MEMBERS),
]
