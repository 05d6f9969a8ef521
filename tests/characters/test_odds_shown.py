"""The odds that pages and the API show: to whom, and under which rules."""

import re

import pytest

PERCENTAGE = re.compile(r"\d%")


def pools(api, who):
    return {
        each["name"]: (each["dice"], each["chance"])
        for each in api.results(f"characters/{who}/pools/")
    }


def effects(api, who):
    return {each["name"]: each["effects"] for each in api.results(f"characters/{who}/shop/")}


def targets(api, fight):
    return {each["id"]: each for each in api.get(f"encounters/{fight}/options/")["targets"]}


def test_the_odds_route_is_exact(evening):
    found = evening.owner.get("odds/?dice=4&against=3")
    assert (found["fraction"], found["percent"]) == ("971/2187", "44%")
    assert found["probability"] == 971 / 2187
    assert found["spread"] == [ways / 81 for ways in (16, 32, 24, 8, 1)]
    assert found["opposing_spread"] == [ways / 27 for ways in (8, 12, 6, 1)]
    assert evening.owner.get("odds/?dice=2&needed=2")["fraction"] == "1/9"


@pytest.mark.parametrize(
    "query", ["", "dice=0", "dice=21", "dice=two", "dice=3&against=21", "dice=3&against=2&needed=2"]
)
def test_impossible_pools_are_refused(evening, query):
    assert evening.owner.refusal(f"odds/?{query}", "GET") == (400, "invalid")


@pytest.mark.parametrize(
    ("house_rules", "known", "untrained"),
    [
        ({}, (4, "80%"), (1, "33%")),
        ({"ability_bonus_die": False}, (3, "70%"), (1, "33%")),
        ({"untrained_dice": "attribute"}, (4, "80%"), (3, "70%")),
    ],
)
def test_a_rolls_odds_follow_the_house_rules(evening, house_rules, known, untrained):
    evening.host.patch(f"{evening.base}/", house_rules=house_rules)
    clover = pools(evening.host, evening.clover)
    assert (clover["Heal"], clover["Entrance"]) == (known, untrained)
    offer = effects(evening.host, evening.clover)["Entrance"]
    assert offer == [f"Entrance: {untrained[1]} → {known[1]}"]


def test_an_attacks_odds_count_extra_dice(evening):
    assert targets(evening.owner, evening.fight)[evening.imp]["chance"] == "43%"
    evening.host.patch(f"encounters/{evening.fight}/combatants/{evening.acorn}/", extra_dice=1)
    assert targets(evening.owner, evening.fight)[evening.imp]["chance"] == "55%"


def test_the_shop_shows_what_a_purchase_would_change(evening):
    told = "Kick against Movement 2: 43% → 55%"
    offers = effects(evening.owner, evening.acorn)
    assert offers["Will"] == [told, "Bruise limit: 6 → 8", "Stubborn: 80% → 87%"]
    assert offers["Movement"][0] == "Dodge a Kick from Will 2: 70% → 79%"
    assert offers["Allure"] == ["Allure roll: 33% → 56%"]
    assert told in evening.owner.page(f"/characters/{evening.acorn}/shop/")


@pytest.mark.parametrize(
    "path",
    [
        "/characters/{acorn}/",
        "/characters/{acorn}/shop/",
        "characters/{acorn}/pools/",
        "characters/{acorn}/shop/",
        "encounters/{fight}/options/",
    ],
)
def test_odds_can_be_switched_off_for_players_alone(evening, path):
    path = path.format(**vars(evening))
    assert PERCENTAGE.search(evening.owner.page(path))
    evening.host.patch(f"{evening.base}/", players_see_odds=False)
    shown = evening.owner.page(path)
    assert not PERCENTAGE.search(shown)
    assert "data-chance" not in shown
    assert "data-spread" not in shown
    assert PERCENTAGE.search(evening.host.page(path))


def test_players_get_no_odds_against_secret_numbers(evening):
    troll = targets(evening.owner, evening.fight)[evening.troll]
    assert (troll["dice"], troll["chance"]) == (None, None)
    assert pools(evening.owner, evening.troll) == {}
    troll = targets(evening.host, evening.fight)[evening.troll]
    assert (troll["dice"], troll["chance"]) == (9, "6%")


def test_nothing_that_a_player_is_offered_depends_on_secret_numbers(evening):
    def offered():
        page = evening.owner.page(f"/characters/{evening.acorn}/")
        forms = re.findall(r"<form[^>]*data-roll.*?</form>", page, re.DOTALL)
        assert any("Troll" in form for form in forms)
        return forms, evening.owner.get(f"encounters/{evening.fight}/options/")

    before = offered()
    evening.correct(evening.troll, attributes={"Will": 4, "Movement": 1, "Allure": 8})
    assert offered() == before
