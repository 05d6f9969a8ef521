import pytest

from tests.boardgame.race import TO_A_SWAP, TO_A_WIN, Race, squares
from tests.support.api import LocalApi
from tests.support.dump import dump


def position(game):
    return {key: value for key, value in game.items() if key != "version"}


def test_a_new_game_has_the_fixed_fields(host):
    game = host.post("board-games/", players=["Ann", "Bo"])
    assert (game["current"], game["waiting_for"], game["winners"]) == ("Ann", "opening", [])
    bo = {"name": "Bo", "square": 1, "skips": 0, "on_moon": False}
    assert bo.items() <= game["players"][1].items()


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"players": ["Ann"]},
        {"players": list("ABCDEFGHI")},
        {"players": ["Ann", " ann "]},
        {"players": ["Ann", ""]},
        {"players": "Ann"},
        {"players": ["Ann", "Bo"], "first": "Cy"},
        {"players": ["Ann", "Bo"], "gentle": "very"},
    ],
)
def test_a_malformed_game_is_not_started(host, body):
    before = dump(everything=True)
    assert host.refusal("board-games/", **body) == (400, "invalid")
    assert dump(everything=True) == before


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"die": 0}, 400),
        ({"die": 7}, 400),
        ({"die": 1.5}, 400),
        ({"die": 2, "decline": True}, 400),
        ({"swap_with": ""}, 400),
        ({"swap_with": "Bo"}, 409),
        ({"youngest": "Bo"}, 409),
        ({"decline": True}, 409),
        ({"die": 2, "version": 0}, 409),
    ],
)
def test_a_refused_move_changes_nothing(race, body, status):
    before = dump(everything=True)
    assert race.host.refusal(race.moves, **body)[0] == status
    assert dump(everything=True) == before


def test_a_refusal_says_what_is_awaited(race):
    race.throw(*TO_A_SWAP)
    answer = race.host.send("POST", race.moves, {"die": 3}).json()
    assert "waiting for Ann to choose who to swap with" in answer["detail"]
    assert race.host.refusal(race.moves, swap_with="Ann") == (409, "not_a_choice")
    assert race.host.refusal(race.moves, swap_with="Nobody") == (400, "invalid")
    assert squares(race.host.post(race.moves, swap_with="Bo")) == [3, 17]


def test_any_player_may_say_who_is_youngest(host):
    race = Race(host, ("Ann", "Bo", "Cy"), first=None)
    game = race.throw(4, 4, 1)
    assert (game["waiting_for"], game["choices"]) == ("youngest", ["Ann", "Bo"])
    assert race.phone(3).post(race.moves, youngest="Bo")["current"] == "Bo"


def test_the_server_throws_when_no_die_is_given(host):
    race = Race(host, first=None)
    assert host.post(race.moves)["players"][0]["opening"] in range(1, 7)


def test_only_the_host_or_the_player_whose_turn_it_is_can_throw(race):
    ann, bo, watcher = race.phone(1), race.phone(2), race.phone()
    assert bo.refusal(race.moves) == (409, "not_your_turn")
    assert watcher.refusal(race.moves) == (403, "forbidden")
    assert 'id="throw"' not in bo.page(race.page)
    assert ann.post(race.moves, die=2)["current"] == "Bo"
    assert 'id="throw"' in bo.page(race.page)


def test_a_doubled_tap_throws_once(race):
    version = race.state()["version"]
    race.host.post(race.moves, die=2, version=version)
    assert race.host.refusal(race.moves, die=2, version=version) == (409, "stale")
    for _ in range(2):
        race.host.ok("POST", race.moves, {"die": 4}, headers={"Idempotency-Key": "tap"})
    assert squares(race.state()) == [3, 5]


def test_a_throw_that_changes_nothing_is_still_a_move(race):
    before = race.throw(1, 6, 2, 5, 6, 2, 6, 1, 2)
    after = race.throw(2)
    assert (squares(before), squares(after)) == ([49, 6], [49, 6])
    assert after["version"] > before["version"]
    earlier = before["last_move"]["event"]
    assert race.host.refusal(f"{race.base}/undo/", event=earlier) == (409, "undo_blocked")


@pytest.mark.parametrize(
    ("dice", "awaited"), [((1,), "discord"), ((1, 5), "wind"), (TO_A_SWAP, "swap")]
)
def test_a_game_resumes_in_the_middle_of_a_turn(race, dice, awaited):
    left = race.throw(*dice)
    assert left["waiting_for"] == awaited
    assert LocalApi(race.host.user).get(f"{race.base}/") == left


def test_undo_walks_a_whole_game_back_while_the_version_rises(race):
    history = [race.state(), *(race.throw(die) for die in TO_A_WIN)]
    last = history.pop()
    assert (last["winners"], last["current"], last["waiting_for"]) == (["Ann"], None, None)
    assert race.host.refusal(race.moves) == (409, "game_over")
    for earlier in reversed(history):
        race.undo()
        now = race.state()
        assert position(now) == position(earlier)
        assert now["version"] > last["version"]
        last = now
    assert race.host.results("board-games/")[0]["ended"] is None


def test_a_player_can_take_only_themselves_out(race):
    bo = race.phone(2)
    assert bo.refusal(f"{race.base}/drop-outs/", player="Ann") == (403, "forbidden")
    assert bo.post(f"{race.base}/drop-outs/", player="Bo")["winners"] == ["Ann"]


def test_a_rematch_brings_the_phones_the_invitations_and_the_tv(host):
    race = Race(host, gentle=True)
    bo, tv, unused = race.phone(2), race.tv(), race.invitation(1)
    assert host.refusal(f"{race.base}/rematch/") == (409, "game_not_over")
    race.throw(*TO_A_WIN)
    again = host.post(f"{race.base}/rematch/")
    assert (squares(again), again["waiting_for"], again["gentle"]) == ([1, 1], "opening", True)
    assert host.post(f"{race.base}/rematch/")["id"] == race.state()["rematch"] == again["id"]
    host.post(f"board-games/{again['id']}/moves/")
    assert bo.get(f"board-games/{again['id']}/")["you_may_move"]
    assert f'data-game="{again["id"]}"' in LocalApi().page(tv)
    assert LocalApi.device().post(f"invitations/{unused['code']}/accept/")["id"] == again["id"]
    host.delete(f"{race.base}/")
    assert [game["id"] for game in host.results("board-games/")] == [again["id"]]


def test_a_campaign_lends_its_portraits_and_is_left_alone(world):
    before = world.events(), world.sheet(world.acorn)
    race = Race(world.host, ("Acorn", "Grandma"), campaign=world.campaign)
    acorn, grandma = race.throw(2)["players"]
    assert acorn["portrait"].endswith("-horn.svg")
    assert acorn["portrait"] in world.host.page(f"/{world.base}/board-game/")
    assert grandma["portrait"] != acorn["portrait"]
    assert (world.events(), world.sheet(world.acorn)) == before
    borrowed = {"players": ["Acorn", "Bo"], "campaign": world.campaign}
    assert world.outsider.refusal("board-games/", **borrowed)[0] == 404
    assert world.host.refusal(f"board-games/{world.campaign}/moves/")[0] == 404
    screen = world.host.post(f"{world.base}/screen/")["code"]
    assert world.anonymous.send("GET", f"/tv/{screen}/chances/").status_code == 404


def test_eight_players_get_eight_coats(host):
    players = Race(host, tuple("ABCDEFGH")).state()["players"]
    assert len({player["portrait"].split("-")[1] for player in players}) == 8
