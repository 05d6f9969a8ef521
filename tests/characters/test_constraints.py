"""The database holds the limits too, whatever a command forgets."""

import pytest
from django.db import IntegrityError, transaction

from campaigns.models import PlaySession
from characters import models


@pytest.mark.parametrize(
    ("model", "difference"),
    [
        (models.Purchase, {"name": "Allure"}),
        (models.PowerUse, {"active": False}),
        (models.Attendance, {}),
        (models.KnownAbility, {}),
        (models.KnownPower, {}),
        (models.PowerRequest, {}),
        (models.AttributeScore, {"value": 2}),
        (PlaySession, {"number": 9}),
    ],
)
def test_there_cannot_be_a_second(evening, model, difference):
    evening.owner.post(f"characters/{evening.acorn}/purchases/", kind="attribute", name="Will")
    twin = model.objects.values().latest("pk") | {"id": None, **difference}
    with pytest.raises(IntegrityError, match=r"(?i)unique"), transaction.atomic():
        model.objects.create(**twin)


@pytest.mark.parametrize(
    ("model", "values"),
    [
        (models.AttributeScore, {"value": 0}),
        (models.AttributeScore, {"value": 11}),
        (models.Character, {"bruises": -1}),
    ],
)
def test_a_number_cannot_leave_its_range(evening, model, values):
    with pytest.raises(IntegrityError), transaction.atomic():
        model.objects.update(**values)
