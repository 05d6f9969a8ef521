"""Earning and spending Sparkle Points."""

import pytest

from tests.support.refusals import bad_fields, refused

WILL = {"kind": "attribute", "name": "Will"}
ALLURE = {"kind": "attribute", "name": "Allure"}
HEAL = {"kind": "ability", "name": "Heal"}
WINGS = {"kind": "power", "name": "Wings"}


def till(pony):
    return f"characters/{pony}/purchases/"


def each(table, field, ponies):
    return [table.sheet(pony)[field] for pony in ponies]


@pytest.fixture
def rich(table):
    table.start_session()
    table.correct(table.acorn, sparkle_points=30)
    return table


def test_three_sessions_as_the_rules_work_them(table):
    host, three = table.host, table.ponies[:3]
    acorn, breeze, clover = three

    def achieve_a_goal():
        goal = host.post(f"{table.base}/goals/", title="Find the lantern")
        host.post(f"goals/{goal['id']}/achieve/")

    table.start_session(*three)
    achieve_a_goal()
    host.post(till(acorn), kind="attribute", name="Movement")
    for pony, bruises in zip(three, (1, 2, 2), strict=True):
        table.correct(pony, bruises=bruises)
    assert table.sheet(clover)["knocked_out"]
    host.post(till(clover), **WILL)
    assert not table.sheet(clover)["knocked_out"]
    assert refused(host, till(clover), kind="attribute", name="Movement") == (409, "session_limit")
    table.end_session()
    assert each(table, "sparkle_points", three) == [0, 2, 1]

    session = table.start_session(acorn, clover)
    host.post(f"sessions/{session}/awards/", ponies=[acorn], points=1)
    table.correct(acorn, bruises=3)
    table.end_session()
    assert each(table, "sparkle_points", three) == [2, 2, 2]

    four = [*three, dewdrop := table.pony("Dewdrop the Second", 2, 1, 3)]
    table.start_session(*four)
    assert each(table, "bruises", four) == [2, 0, 0, 0]
    achieve_a_goal()
    host.post(till(acorn), **WILL)
    host.post(till(breeze), **HEAL)
    host.post(till(breeze), **ALLURE)
    host.post(till(clover), kind="ability", name="Stubborn")
    host.post(till(dewdrop), kind="attribute", name="Movement")
    assert each(table, "sparkle_points", four) == [1, 0, 1, 1]
    scores = [list(found.values()) for found in each(table, "attributes", four)]
    assert scores == [[4, 3, 1], [2, 3, 2], [2, 2, 3], [2, 2, 3]]


def test_one_of_each_kind_in_a_session_and_the_ledger_shows_them(rich):
    for purchase in (WILL, HEAL, WINGS):
        assert rich.host.send("POST", till(rich.acorn), purchase).status_code == 201
    rich.host.post(f"{rich.base}/powers/", name="Glow")
    for kind, name in {"attribute": "Allure", "ability": "Entrance", "power": "Glow"}.items():
        assert refused(rich.host, till(rich.acorn), kind=kind, name=name) == (409, "session_limit")
    ledger = rich.owner.results(f"characters/{rich.acorn}/ledger/")
    assert [(line["points"], line["reason"]) for line in ledger[:3]] == [
        (-10, "Gained Wings"),
        (-3, "Learned Heal"),
        (-3, "Raised Will to 4"),
    ]
    assert rich.sheet(rich.acorn)["sparkle_points"] == 14


def test_no_debt_no_duplicates_and_nothing_past_five(rich):
    rich.correct(rich.acorn, attributes={"Will": 5})
    path = till(rich.acorn)
    assert refused(rich.other, till(rich.breeze), **WILL) == (409, "not_enough_points")
    assert refused(rich.owner, path, **WILL) == (409, "attribute_at_maximum")
    assert refused(rich.owner, path, kind="ability", name="Stubborn") == (409, "already_known")
    assert refused(rich.owner, path, kind="power", name="Shimmer") == (409, "already_known")
    assert bad_fields(rich.owner, path, kind="ability", name="Will") == ["name"]


def test_a_purchase_counts_against_the_latest_session_attended(table):
    table.correct(table.acorn, sparkle_points=30)
    path = till(table.acorn)
    assert refused(table.owner, path, **WILL) == (409, "no_session")
    for _ in range(2):
        table.start_session(table.acorn)
        table.end_session()
    table.owner.post(path, **WILL)
    session = table.start_session(table.breeze)
    assert refused(table.owner, path, **ALLURE) == (409, "session_limit")
    table.host.post(f"sessions/{session}/arrivals/", ponies=[table.acorn])
    table.owner.post(path, **ALLURE)


def test_the_shop_says_what_the_till_would(rich):
    rich.other.post(till(rich.breeze), **ALLURE)
    offers = {o["name"]: o for o in rich.other.results(f"characters/{rich.breeze}/shop/")}
    assert (offers["Heal"]["price"], offers["Heal"]["obstacle"]) == (3, "3 more points needed.")
    assert offers["Will"]["obstacle"] == "Breeze already raised an Attribute this session."
    for name, offer in offers.items():
        refusal = refused(rich.other, till(rich.breeze), kind=offer["kind"], name=name)
        assert refusal == (409, offer["code"])


def test_a_players_power_waits_for_approval_and_is_charged_then(rich):
    asked = rich.owner.send("POST", till(rich.acorn), WINGS)
    assert (asked.status_code, rich.sheet(rich.acorn)["sparkle_points"]) == (202, 30)
    assert refused(rich.owner, till(rich.acorn), **WINGS) == (409, "already_requested")
    [waiting] = rich.host.results(f"{rich.base}/power-requests/")
    approve = f"characters/{rich.acorn}/power-requests/{waiting['id']}/approve/"
    rich.correct(rich.acorn, sparkle_points=9)
    assert refused(rich.host, approve) == (409, "not_enough_points")
    rich.correct(rich.acorn, sparkle_points=10)
    rich.host.post(approve)
    sheet = rich.sheet(rich.acorn)
    assert (sheet["sparkle_points"], len(sheet["powers"])) == (0, 2)
    assert refused(rich.host, approve) == (404, "not_found")


@pytest.mark.parametrize("how", ["declined", "withdrawn", "given"])
def test_a_request_can_end_without_a_charge(rich, how):
    request = rich.owner.post(till(rich.acorn), **WINGS)["id"]
    if how == "given":
        rich.correct(rich.acorn, powers=["Shimmer", "Wings"])
    else:
        who = rich.host if how == "declined" else rich.owner
        who.delete(f"characters/{rich.acorn}/power-requests/{request}/")
    assert rich.host.results(f"{rich.base}/power-requests/") == []
    assert rich.sheet(rich.acorn)["sparkle_points"] == 30


def test_a_goal_pays_once_to_those_who_are_there(table):
    achieve = f"goals/{table.host.post(f'{table.base}/goals/', title='Home')['id']}/achieve/"
    assert refused(table.host, achieve) == (409, "no_session")
    session = table.start_session(table.acorn, table.breeze)
    table.host.post(achieve)
    table.host.post(f"sessions/{session}/arrivals/", ponies=[table.clover])
    assert refused(table.host, achieve) == (409, "already_achieved")
    assert each(table, "sparkle_points", table.ponies) == [2, 2, 1, 0]


def test_an_award_pays_each_pony_once_even_after_the_session(table):
    path = f"sessions/{table.start_session(table.acorn)}/awards/"
    table.end_session()
    award = {"ponies": [table.acorn, table.acorn], "points": 2}
    assert table.host.send("POST", path, award).status_code == 201
    assert table.sheet(table.acorn)["sparkle_points"] == 3
    assert bad_fields(table.host, path, ponies=[table.acorn], points=0) == ["points"]
    assert bad_fields(table.host, path, ponies=[table.creature("Imp")], points=1) == ["ponies"]
