import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.player import LINE
from tests.table import FRIENDS


@pytest.fixture
def room(server):
    return server.open_room()


@pytest.fixture
def al(server, room, connect):
    return connect(server, room["code"], "player", name="Al")


def test_a_guest_is_welcomed_and_then_sent_a_view(al):
    assert [frame["type"] for frame in al.frames] == ["welcome", "view"]
    assert (al.seq, al.view["captain"], al.game) == (0, al.id, None)
    assert al.view["players"][0].items() >= {"id": al.id, "name": "Al", "connected": True}.items()


def test_the_code_works_in_any_letter_case(server, room, connect, al):
    tv = connect(server, room["code"].lower(), "screen")
    assert tv.view == al.view


def test_a_wrong_code_gets_a_clear_message(server, connect):
    lost = connect(server, "OOOO", "player", name="Al")
    assert [(f["code"], lost.close_code) for f in lost.frames] == [("no_such_room", 4000)]
    assert "Check the four letters" in lost.frames[0]["message"]


def test_a_full_room_gets_a_clear_message(server, connect):
    code = server.lay(TadaaamTable(*map(str, range(40))))
    assert "All 40 seats" in connect(server, code, "player", name="Q").frames[0]["message"]
    assert len(connect(server, code, "screen").view["players"]) == 40


def test_too_few_players_get_a_clear_message(al):
    assert "at least 3 players" in al.attempt("start", game="dawak")["message"]


def test_the_view_that_an_action_caused_comes_before_its_ack(al):
    al.act("rename", name="Alf")
    view, ack = al.frames[-2:]
    assert (view["view"]["players"][0]["name"], ack["type"]) == ("Alf", "ack")


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "{",
        "[]",
        "null",
        b"\x00\x01",
        '{"type": "dance"}',
        '{"type": "act"}',
        '{"type": "act", "seq": true, "action": {}}',
        '{"type": "pong", "id": 1, "at": NaN}',
        '{"type": "hello", "role": "player", "name": "\\ud800"}',
        '{"type": "hello", "role": "screen"}',
        "[" * 5000,
        json.dumps({"type": "act", "seq": 1, "action": {"kind": "rename", "name": "x" * 70_000}}),
    ],
    ids=lambda frame: repr(frame[:30]),
)
def test_a_malformed_frame_gets_a_clear_message_and_changes_nothing(al, frame):
    view, reply = al.view, al.exchange(frame)
    assert (reply["type"], "seq" in reply) == ("error", False)
    assert reply["message"].endswith(".")
    al.act("lock", locked=False)
    assert al.view == view


@pytest.mark.parametrize("kind", [TadaaamTable, DawakTable])
@pytest.mark.parametrize("action", [{"at": 1}, {"kind": [], "at": 1}])
def test_a_malformed_action_with_a_time_is_refused_and_the_room_plays_on(
    server, connect, kind, action
):
    table = kind(*FRIENDS)
    table.begin()
    code = server.lay(table)
    al = connect(server, code, "player", token=table.token("al"))
    al.until(lambda: al.pongs)
    for sender in (connect(server, code, "screen"), al):
        sender.seq += 1
        refusal = sender.exchange({"type": "act", "seq": sender.seq, "action": action})
        assert refusal["code"] in ("bad_action", "not_a_player")
    al.act("rename", name="Alf")


def test_an_action_before_hello_is_refused(server, room, connect):
    assert connect(server, room["code"]).attempt("leave")["code"] == "hello_first"


def test_a_refused_action_uses_up_its_number_and_a_repeat_gets_the_same_reply(al):
    first = al.attempt("rename", name=7)
    al.act("rename", name="Alf")
    again = al.exchange({"type": "act", "seq": 1, "action": {"kind": "rename", "name": "Bo"}})
    assert (again, first["seq"], al.view["players"][0]["name"]) == (first, 1, "Alf")


def test_a_token_takes_its_seat_back_and_the_older_socket_is_closed(server, room, connect, al):
    al.act("rename", name="Alf")
    newer = connect(server, room["code"], "player", token=al.token)
    assert (newer.id, newer.seq, al.until(lambda: al.close_code)) == (al.id, 1, 4001)
    newer.act("lock", locked=True)
    assert newer.view["players"][0]["connected"]


def test_a_kicked_phone_is_closed_and_cannot_come_back(server, room, connect, al):
    bo = connect(server, room["code"], "player", name="Bo")
    al.act("kick", player=bo.id)
    assert bo.until(lambda: bo.close_code) == 4003
    again = connect(server, room["code"], "player", token=bo.token, name="Bo")
    assert again.frames[0]["code"] == "unknown_token"


def test_only_a_screen_with_the_host_token_has_the_captains_powers(server, room, connect):
    assert connect(server, room["code"], "screen").attempt("lock", locked=True)["type"] == "error"
    host = connect(server, room["code"], "screen", token=room["host_token"])
    host.act("lock", locked=True)
    assert host.view["locked"]


def test_another_sites_page_is_not_let_in(server, room, connect):
    with pytest.raises(InvalidStatus):
        connect(server, room["code"], origin="http://elsewhere.test")
    assert connect(server, room["code"], "screen", origin=server.url).view


def test_a_half_is_sent_once_and_only_to_those_who_may_see_it(server, connect):
    table = TadaaamTable(*FRIENDS).begin().play_until("right")
    code = server.lay(table)
    al, bo = (connect(server, code, "player", token=table.token(p)) for p in ("al", "bo"))
    for points in (LINE, [[7, 7]]):
        al.act("stroke", colour=0, width=0, points=points)
    al.act("undo")
    changes = [(f["keep"], [s["points"] for s in f["strokes"]]) for f in al.of_type("ink")]
    assert changes == [(0, []), (0, [LINE]), (1, [[[7, 7]]]), (1, [])]
    bo.act("stroke", colour=0, width=0, points=[[1, 1]])
    assert [s["points"] for f in bo.of_type("ink") for s in f["strokes"]] == [[[1, 1]]]


def test_a_timer_runs_out_by_itself(server, connect):
    table = TadaaamTable(*FRIENDS).begin().play_until("guessing")
    table.wait(29.8)
    tv = connect(server, server.lay(table), "screen")
    tv.until_phase("answer")
    assert tv.game["word"] == table.word


def test_the_server_learns_a_phones_clock_from_its_pongs(server, connect):
    table = DawakTable(*FRIENDS).begin()
    bo = connect(server, server.lay(table), "player", token=table.token("bo"))
    bo.until(lambda: bo.pongs >= 8)
    before = bo.clock()
    bo.act("rename", name="Bob")
    # The phone's clock is 12 seconds off the server's, which a wrong sign would double.
    assert before - 1000 < bo.of_type("view")[-1]["at"] < bo.clock() + 1000


def test_a_full_audience_watches_and_guesses_without_touching_the_scores(server, connect):
    table = TadaaamTable(*FRIENDS).begin(untimed=True).play_until("guessing")
    code = server.lay(table)
    fans = [connect(server, code, "audience", name="Fan") for _ in range(200)][:20]
    assert connect(server, code, "audience").frames[0]["code"] == "audience_full"
    for fan in fans:
        fan.act("guess", text=table.word)
    connect(server, code, "player", token=table.token("al")).act("skip")
    for fan in fans:
        fan.until_phase("answer")
        assert (fan.game["tally"], set(fan.game["scores"].values())) == (1, {0})


def test_the_same_messages_travel_over_plain_http(server, room):
    line = server.http.post("/api/line", params={"room": room["code"]}).json()["line"]
    frames = [
        {"type": "hello", "role": "player", "name": "Al"},
        {"type": "act", "seq": 1, "action": {"kind": "rename", "name": "Alf"}},
    ]
    headers, heard = {"x-line": line}, {}
    server.http.post(
        "/api/line/frames", content="\n".join(map(json.dumps, frames)), headers=headers
    )
    while "ack" not in heard:
        polled = server.http.get("/api/line/frames", headers=headers).json()["frames"]
        heard |= {frame["type"]: frame for frame in polled}
    assert heard["view"]["view"]["players"][0]["name"] == "Alf"
    assert server.http.get("/api/line/frames", headers={"x-line": "other"}).status_code == 404


def test_a_message_may_come_in_fragments(al):
    frame = json.dumps({"type": "act", "seq": 1, "action": {"kind": "rename", "name": "Alf"}})
    assert al.exchange([frame[:20], frame[20:]]) == {"type": "ack", "seq": 1}


def test_text_that_is_not_utf8_closes_only_that_socket(server, room, connect, al):
    bo = connect(server, room["code"], "player", name="Bo")
    bo.socket.send(b'"\xff"', text=True)
    assert bo.until(lambda: bo.close_code) == 1007
    al.act("rename", name="Alf")


def test_two_hellos_at_once_on_one_line_take_one_seat(server, room, connect):
    line = server.http.post("/api/line", params={"room": room["code"]}).json()["line"]

    def say_hello(name):
        hello = {"type": "hello", "role": "player", "name": name}
        server.http.post("/api/line/frames", json=hello, headers={"x-line": line})

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(say_hello, "AB"))
    assert len(connect(server, room["code"], "screen").view["players"]) == 1


def test_only_a_client_that_asks_gets_patches_and_they_add_up_to_the_whole_view(server, connect):
    table = DawakTable(*FRIENDS).begin()
    code = server.lay(table)
    whole, thrifty = (
        connect(server, code, "screen"),
        connect(server, code, "screen", takes_patches=True),
    )
    host = connect(server, code, "screen", token=table.token("host"))
    moderator = connect(server, code, "player", token=table.token("al"), takes_patches=True)
    moderator.act("roll")
    patch = moderator.frames[-2]
    assert (patch["game"]["phase"], "hand" in patch["own"]) == ("reading", True)
    assert {"players", "settings", "scores"}.isdisjoint({*patch["room"], *patch["game"]})
    moderator.act("discard")
    assert "hand" not in moderator.game
    moderator.act("rename", name="Alf")
    assert moderator.view["players"][0]["name"] == "Alf"
    host.act("adjust", player=moderator.id, by=3)
    for tv in (whole, thrifty):
        tv.until(lambda tv=tv: tv.game["scores"][moderator.id] == 3)
    assert (thrifty.view, whole.of_type("patch")) == (whole.view, [])
    host.act("end_game")
    thrifty.until(lambda: thrifty.game is None)
