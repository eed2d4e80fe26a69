"""The podium's ink, screens and uploads: each is bounded, and other rooms do not wait for it."""

import asyncio
import json
import select
import socket
from contextlib import ExitStack

import psutil
import pytest

from tadawak.games.refusal import Refusal
from tadawak.packs import worker
from tadawak.room.state import MAX_SCREENS
from tadawak.runtime.fairness import Turns
from tadawak.runtime.node.uploads import Uploads
from tests import heavy
from tests.client import PATIENCE
from tests.faults.test_limits import Wire, joined, with_a_hub
from tests.processes import until
from tests.server import Server
from tests.slow_link import SlowLink
from tests.table import refused


@pytest.fixture(scope="module")
def podium(server):
    table = heavy.podium(players=3, turns=1)
    return server.lay(table), table


def test_the_podiums_ink_comes_whole_and_after_the_view(server, connect, podium):
    tv, halves = connect(server, podium[0], "screen"), {}
    tv.until(lambda: sum(len(frame["strokes"]) for frame in tv.of_type("ink")) == 6000)
    assert [frame["type"] for frame in tv.frames[:3]] == ["welcome", "view", "ink"]
    for frame in tv.of_type("ink"):
        halves.setdefault(frame["half"], [])[frame["keep"] :] = frame["strokes"]
    drawn = [json.loads(stroke.encoded) for stroke in heavy.full_half()]
    assert halves == {half: drawn for b in tv.game["shown"] for half in b["halves"].values()}


def test_a_client_that_fetches_boards_is_sent_none_and_may_keep_each(server, connect, podium):
    code, table = podium
    page = connect(server, code, "player", token=table.token("Guest 0"), fetches_boards=True)
    boards = f"/api/galleries/{page.view['gallery']}/boards"
    assert server.http.get(boards).json()["boards"] == [each["id"] for each in page.game["shown"]]
    board = server.http.get(f"{boards}/{page.game['shown'][0]['id']}")
    assert (len(board.json()["left"]), "max-age" in board.headers["cache-control"]) == (1000, True)
    page.act("rest", resting=False)
    assert page.of_type("ink") == []


def test_on_a_slow_link_a_reply_overtakes_the_podiums_ink(server, connect, podium):
    code, table = podium
    with SlowLink(server, 100_000) as link:
        phone = connect(link, code, "player", token=table.token("Guest 1"))
        phone.until(lambda: phone.of_type("ink"))
        phone.act("rename", name="Slow")
        assert sum(len(frame["strokes"]) for frame in phone.of_type("ink")) < 2000


def test_a_burst_from_one_phone_gives_way_to_another_room(tmp_path):
    def rename(seq):
        action = {"kind": "rename", "name": f"Al the {seq}"}
        return json.dumps({"type": "act", "seq": seq, "action": action})

    async def play(hub):
        loud, quiet = [await joined(hub, (await hub.open_room("", "en"))[0]) for _ in range(2)]
        for seq in range(1, 1001):
            if told_to_wait := loud.session.take(rename(seq)):
                told_to_wait.close()
        await quiet.session.receive(rename(1))
        await quiet.until("ack")
        return len(await loud.until("ack"))

    assert with_a_hub(tmp_path, play) < 1000


def test_a_room_has_100_screens_and_still_lets_in_its_host_and_its_players(tmp_path):
    async def play(hub):
        code, token = await hub.open_room("", "en")

        async def screen(awaited, **hello):
            wire = Wire(hub, code)
            await wire.session.receive(json.dumps({"type": "hello", "role": "screen", **hello}))
            return wire, (await wire.until(awaited))[0]

        screens = [await screen("view") for _ in range(MAX_SCREENS)]
        wire, error = await screen("error")
        await screen("view", token=token)
        await joined(hub, code)
        screens[0][0].session.end()
        await screen("view")
        return error["message"], wire.close_code

    message, close_code = with_a_hub(tmp_path, play)
    assert ("100 screens" in message, close_code) == (True, 1013)


def test_rooms_take_turns_however_many_jobs_each_has_waiting():
    async def job(turns, room, done):
        async with turns.take(room):
            await asyncio.sleep(0)
            done.append(room)

    async def run():
        turns, done = Turns(), []
        await asyncio.gather(*(job(turns, room, done) for room in "AAAABC"))
        return "".join(done)

    assert asyncio.run(run()) == "ABCAAA"


def test_busy_rooms_leave_half_of_a_nodes_uploads_to_the_others():
    uploads = Uploads()
    with ExitStack() as held:
        for room in "ABCD" * 8 + "E":
            held.enter_context(uploads.place(room))
        with refused("uploads_busy"):
            held.enter_context(uploads.place("E"))
        for room in range(31):
            held.enter_context(uploads.place(str(room)))
        with refused("uploads_busy"):
            held.enter_context(uploads.place("F"))


def begin_upload(server, room, size):
    sender = socket.create_connection(("127.0.0.1", server.port))
    sender.sendall(
        f"POST /api/packs?room={room['code']}&game=dawak HTTP/1.1\r\nhost: here\r\n"
        f"authorization: Bearer {room['host_token']}\r\ncontent-length: {size}\r\n\r\n".encode()
    )
    return sender


def upload(server, room, content=b"Who snores?;Dad"):
    query = {"room": room["code"], "game": "dawak"}
    headers = {"authorization": f"Bearer {room['host_token']}"}
    return server.http.post("/api/packs", params=query, headers=headers, content=content)


def test_a_room_sends_8_files_at_a_time_and_another_room_does_not_wait(server):
    busy, other = server.open_room(), server.open_room()
    with ExitStack() as senders:
        nine = [senders.enter_context(begin_upload(server, busy, 1000)) for _ in range(9)]
        [answered], _, _ = select.select(nine, [], [], PATIENCE)
        assert answered.recv(12) == b"HTTP/1.1 429"
        assert "8 files at a time" in upload(server, busy).json()["message"]
        assert upload(server, other).json()["cards"] == 1
    until(lambda: upload(server, busy).is_success, "the places to be free")


def test_an_upload_ends_when_its_sender_hangs_up(tmp_path, connect):
    with Server(tmp_path) as server, ExitStack() as senders:
        room, pack, workers = server.open_room(), heavy.pack(), psutil.Process(server.process.pid)
        for _ in range(3):
            senders.enter_context(begin_upload(server, room, len(pack))).sendall(pack)
        [reader] = until(workers.children, "a worker")
        reader.suspend()
        senders.close()
        assert upload(server, room).json()["cards"] == 1
        assert not reader.is_running()
        host = connect(server, room["code"], "screen", token=room["host_token"])
        host.act("plan", game="dawak")
        assert [pack["cards"] for pack in host.view["plan"]["cards"]["packs"]] == [1]


def test_two_packs_of_the_largest_size_are_too_much_for_one_room(server):
    room, pack = server.open_room(), heavy.pack()
    assert upload(server, room, pack).json()["cards"] == 20_000
    second = upload(server, room, pack)
    assert (second.status_code, "8 MB" in second.json()["message"]) == (413, True)


def test_a_file_that_a_busy_machine_is_slow_to_read_is_not_called_unreadable(monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "_PATIENCE", 0)
    with (tmp_path / "pack").open("w+b") as file, pytest.raises(Refusal, match="reader_too_slow"):
        asyncio.run(worker.read(file, "dawak", "pack.csv", {}))
