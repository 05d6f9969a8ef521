"""Preparing encounters, copies of creatures, and laying out the map."""

from itertools import combinations
from math import dist

from tests.support.refusals import bad_fields, refused

MAP = {"width": 30, "height": 20}


def cast(table, encounter, field="name"):
    return [each[field] for each in table.host.get(f"encounters/{encounter}/")["combatants"]]


def test_copies_are_numbered_and_have_their_own_bruises(table):
    imp = table.creature("Imp", 2, bruises=1)
    scene = table.encounter(imp, imp)
    table.host.post(f"encounters/{scene}/combatants/", copies={imp: 1})
    table.correct(cast(table, scene, "id")[1], bruises=3)
    assert cast(table, scene) == ["Imp 1", "Imp 2", "Imp 3"]
    assert cast(table, scene, "bruises") == [0, 3, 0]
    assert [each["id"] for each in table.host.results(f"{table.base}/creatures/")] == [imp]


def test_a_pony_is_neither_copied_nor_added_twice(table):
    path = f"encounters/{table.encounter(table.acorn)}/combatants/"
    assert refused(table.host, path, combatants=[table.acorn]) == (409, "already_here")
    assert bad_fields(table.host, path, copies={table.breeze: 2}) == ["copies"]
    assert bad_fields(table.host, path) == ["combatants"]


def test_a_prepared_encounter_is_unseen_until_it_starts_with_those_present(table):
    scene = table.encounter(table.creature("Wolf", bestiary=True), prepared=True)
    [wolf] = cast(table, scene, "id")
    assert table.owner.results(f"{table.base}/encounters/") == []
    assert refused(table.owner, f"characters/{wolf}/", "GET")[0] == 404
    table.start_session(table.acorn, table.clover)
    assert refused(table.host, f"encounters/{scene}/initiative/") == (409, "not_started")
    table.host.post(f"encounters/{scene}/start/")
    assert cast(table, scene) == ["Wolf", "Acorn", "Clover"]
    assert table.owner.get(f"characters/{wolf}/")["name"] == "Wolf"
    assert refused(table.host, f"encounters/{scene}/", "DELETE") == (409, "already_started")


def test_a_pony_who_retires_meanwhile_stays_out_of_a_prepared_encounter(table):
    scene = table.encounter(table.acorn, table.breeze, prepared=True)
    table.correct(table.acorn, retired=True)
    table.host.post(f"encounters/{scene}/start/")
    assert cast(table, scene) == ["Breeze"]


def test_deleting_a_prepared_encounter_takes_only_its_copies(table):
    imp = table.creature("Imp")
    scene = table.encounter(table.acorn, imp, copies={imp: 1}, prepared=True)
    copy = cast(table, scene, "id")[-1]
    table.host.delete(f"encounters/{scene}/")
    assert refused(table.host, f"characters/{copy}/", "GET")[0] == 404
    assert table.sheet(imp)["name"] == "Imp"


def test_a_duplicate_has_the_same_map_and_fresh_creatures(table):
    imp = table.creature("Imp", bruises=2)
    scene = table.encounter(imp, map=MAP, positions={imp: [3, 4]})
    table.host.post(f"encounters/{scene}/markers/", label="Well")
    twin = table.host.post(f"encounters/{scene}/duplicate/")
    [copy], [marker] = twin["combatants"], twin["map"]["markers"]
    assert (twin["status"], copy["bruises"], copy["position"]) == ("prepared", 0, [3, 4])
    assert (marker["label"], marker["position"]) == ("Well", [15, 10])


def test_tokens_start_apart_and_stay_on_a_map_that_shrinks(table):
    scene = table.encounter(*table.ponies, copies={table.creature("Imp"): 4}, map=MAP)
    assert min(dist(*pair) for pair in combinations(cast(table, scene, "position"), 2)) > 2
    table.host.patch(f"encounters/{scene}/", map={"width": 8, "height": 6})
    assert all(x <= 8 and y <= 6 for x, y in cast(table, scene, "position"))
    table.host.patch(f"encounters/{scene}/", map=None)
    assert cast(table, scene, "position") == [None] * 8


def test_a_position_needs_a_map_a_spot_on_it_and_someone_to_stand_there(table):
    scene = {"name": "Ford", "combatants": [table.acorn]}
    for wrong in (
        {"positions": {table.acorn: [1, 1]}},
        {"positions": {table.acorn: [31, 1]}, "map": MAP},
        {"positions": {table.breeze: [1, 1]}, "map": MAP},
    ):
        assert bad_fields(table.host, f"{table.base}/encounters/", **scene, **wrong) == [
            "positions"
        ]
