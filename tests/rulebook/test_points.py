import pytest

from rulebook.points import PurchaseKind, Shopper, needs_permission, object_to_purchase, price

WILL = (PurchaseKind.ATTRIBUTE, "Will")
HEAL = (PurchaseKind.ABILITY, "Heal")
WINGS = (PurchaseKind.POWER, "Wings")


def acorn(balance=20, will=3, **more):
    return Shopper("Acorn", balance, {"Will": will}, **more)


def test_prices():
    assert [price(acorn(will=will), *WILL) for will in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert (price(acorn(), *HEAL), price(acorn(), *WINGS)) == (3, 10)


def test_only_a_power_needs_permission():
    assert [kind for kind in PurchaseKind if needs_permission(kind)] == [PurchaseKind.POWER]


@pytest.mark.parametrize(
    ("shopper", "wanted", "code"),
    [
        (acorn(bought=None), WILL, "no_session"),
        (acorn(will=5), WILL, "attribute_at_maximum"),
        (acorn(abilities=["Heal"]), HEAL, "already_known"),
        (acorn(powers=["Wings"]), WINGS, "already_known"),
        (acorn(2), WILL, "not_enough_points"),
        (acorn(9), WINGS, "not_enough_points"),
        (acorn(bought=["ability"]), HEAL, "session_limit"),
        (acorn(0, bought=["attribute"]), WILL, "session_limit"),
    ],
)
def test_what_stands_in_the_way(shopper, wanted, code):
    assert object_to_purchase(shopper, *wanted).code == code


@pytest.mark.parametrize("wanted", [WILL, HEAL, WINGS])
def test_the_limits_are_independent_and_the_exact_price_is_enough(wanted):
    others = set(PurchaseKind) - {wanted[0]}
    assert object_to_purchase(acorn(price(acorn(), *wanted), bought=others), *wanted) is None


def test_a_refusal_says_how_many_points_are_missing():
    assert object_to_purchase(acorn(2), *WILL).detail == "1 more point needed."
