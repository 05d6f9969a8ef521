"""Legal ponies, Bruises, Powers and house rules."""

from dataclasses import asdict

import pytest

from rulebook import bruises
from rulebook.characters import Figure, check_attributes, check_player_made, check_powers
from rulebook.errors import BadValue, Refusal
from rulebook.house import CHOICES, HouseRules, amend
from rulebook.phrases import count, inches, listing
from rulebook.powers import object_to_power

USUAL = HouseRules()
PAST_LIMIT = HouseRules(knockout="past_limit")


def breeze(bruises=0, will=2):
    return Figure("Breeze", will, 3, bruises=bruises)


@pytest.mark.parametrize(("creature", "highest"), [(False, 5), (True, 10)])
def test_attributes_stay_in_range(creature, highest):
    check_attributes({"Will": 1, "Movement": highest}, creature=creature)
    for value in (0, highest + 1):
        with pytest.raises(BadValue, match=f"Will runs from 1 to {highest}"):
            check_attributes({"Will": value}, creature=creature)


def test_only_a_pony_needs_a_power():
    check_powers([], creature=True)
    with pytest.raises(BadValue, match="at least one Power"):
        check_powers([], creature=False)


@pytest.mark.parametrize(
    ("scores", "abilities", "powers", "field"),
    [
        ((3, 3, 1), 1, 1, "attributes"),
        ((3, 1, 1), 1, 1, "attributes"),
        ((3, 2, 1, 2), 1, 1, "attributes"),
        ((3, 2, 1), 0, 1, "abilities"),
        ((1, 2, 3), 2, 1, "abilities"),
        ((1, 2, 1, 3), 1, 2, "powers"),
    ],
)
def test_a_player_spreads_three_two_and_one_with_one_of_each(scores, abilities, powers, field):
    with pytest.raises(BadValue) as refused:
        check_player_made(dict(enumerate(scores)), ["Heal"] * abilities, ["Wings"] * powers)
    assert refused.value.field == field


@pytest.mark.parametrize(("rules", "out_at"), [(USUAL, 4), (PAST_LIMIT, 5)])
def test_knocked_out_at_the_limit_and_never_beyond_it(rules, out_at):
    assert bruises.bruise_limit(2) == 4
    assert not bruises.is_knocked_out(breeze(out_at - 1), rules)
    assert bruises.is_knocked_out(breeze(out_at), rules)
    assert bruises.after_change(breeze(3), 9, rules) == out_at
    assert bruises.after_change(breeze(3), -9, rules) == 0
    with pytest.raises(BadValue, match=f"0 to {out_at} Bruises"):
        bruises.check_bruises(breeze(out_at + 1), rules)


def test_more_will_wakes_a_pony():
    assert not bruises.is_knocked_out(breeze(4, will=3), USUAL)


def test_an_item_heals_its_number_or_everything():
    assert [bruises.healed_by_item(breeze(3), heals) for heals in (1, 9, None)] == [1, 3, 3]
    with pytest.raises(Refusal, match="no Bruises"):
        bruises.healed_by_item(breeze(), 1)


def test_a_condition_gives_no_number_away():
    told = [bruises.condition(breeze(each), USUAL) for each in range(5)]
    assert told == ["unhurt", "a bit bruised", "a bit bruised", "very bruised", "knocked out"]


def test_each_power_has_its_own_use_unless_the_house_says_one():
    assert object_to_power(breeze(), "Wings", {"Shimmer"}, USUAL) is None
    assert object_to_power(breeze(), "Wings", {"Wings"}, USUAL).code == "power_spent"
    one = HouseRules(power_uses="one_in_total")
    assert object_to_power(breeze(), "Wings", set(), one) is None
    assert object_to_power(breeze(), "Wings", {"Shimmer"}, one).code == "power_spent"


def test_the_knocked_out_use_no_power():
    assert object_to_power(breeze(4), "Wings", set(), USUAL).code == "knocked_out"


def test_the_first_value_of_each_house_rule_is_the_default():
    assert asdict(USUAL) == {key: next(iter(each.meanings)) for key, each in CHOICES.items()}
    assert bruises.everyone_rests(USUAL)
    assert not bruises.everyone_rests(amend(USUAL, {"rest_heals": "attendees"}))


@pytest.mark.parametrize(
    "change", [{"luck": True}, {"knockout": "never"}, {"ability_bonus_die": 1}, {"knockout": []}]
)
def test_an_unknown_house_rule_is_refused(change):
    with pytest.raises(BadValue, match="house rule"):
        amend(USUAL, change)


def test_phrases_read_as_speech():
    assert [count(1, "Bruise"), count(2, "die", "dice")] == ["1 Bruise", "2 dice"]
    assert [inches(1.0), inches(8.104)] == ["1 inch", "8.1 inches"]
    assert [listing("ABC"[:size]) for size in range(4)] == ["", "A", "A and B", "A, B and C"]
