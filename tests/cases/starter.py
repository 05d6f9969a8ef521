from tests.support.cases import STABLEMASTER, Case

CASES = [
    Case("GET", "campaigns/{campaign}/starter/", STABLEMASTER),
    Case("POST", "campaigns/{campaign}/starter/creatures/", STABLEMASTER, {"name": "Tickle Pixie"}),
    Case("POST", "campaigns/{campaign}/starter/adventure/", STABLEMASTER),
]
