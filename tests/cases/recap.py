from tests.support.cases import MEMBERS, Case


def end_the_evening(evening):
    evening.host.post(f"encounters/{evening.fight}/end/")
    evening.end_session()


CASES = [
    Case("GET", "sessions/{session}/recap/", MEMBERS),
    Case("GET", "/sessions/{session}/recap/", MEMBERS, setup=end_the_evening),
    Case("GET", "/sessions/{past_session}/recap/", MEMBERS),
    Case("GET", "campaigns/{campaign}/last-time/", MEMBERS, setup=end_the_evening),
    Case("GET", "characters/{acorn}/growth/", MEMBERS),
    Case("GET", "/characters/{acorn}/growth/", MEMBERS),
]
