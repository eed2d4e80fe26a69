"""Connections that are silent, endless, too many, or reset."""

import asyncio
import json
import resource
import socket
import sys
from contextlib import ExitStack, asynccontextmanager, closing

import httpx
import psutil
import pytest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from websockets.asyncio import client

from tadawak.games.refusal import Refusal
from tadawak.routes import bulk
from tadawak.runtime.client import session
from tadawak.serving import listening, open_files, requests, sockets, web_server
from tadawak.settings import Settings
from tests.client import Client
from tests.other_server import app_in
from tests.processes import until
from tests.server import Server

REQUEST = b"GET /healthz HTTP/1.1\r\nhost: here\r\n\r\n"
UPGRADE = (
    b"GET /ws HTTP/1.1\r\nhost: here\r\nconnection: upgrade\r\nupgrade: websocket\r\n"
    b"sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
EMPTY_PING = b"\x89\x00"
HELLO = Starlette(routes=[Route("/{path:path}", Response("Hello"))])


@asynccontextmanager
async def serving(app=HELLO):
    """On asyncio's own loop, as on Windows."""
    with ExitStack() as held:
        listeners = listening.listen("127.0.0.1", 0, held)
        server = web_server.on_this_loop(asyncio.get_running_loop(), app, Settings(), files=1000)
        running = asyncio.create_task(server.serve(listeners))
        yield listeners[0].getsockname()[1]
        server.should_exit = True
        await running


async def reply_to(port, *pieces):
    """All that comes until the server hangs up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for piece in pieces:
        writer.write(piece)
        if piece == REQUEST:
            await reader.readuntil(b"Hello")
    reply = await asyncio.wait_for(reader.read(), 30)
    writer.close()
    return reply


@pytest.mark.parametrize("before", [[], [REQUEST]], ids=["first", "second"])
def test_a_request_that_stops_halfway_is_told_the_limit_and_closed(monkeypatch, before):
    monkeypatch.setattr(requests, "HEAD_WITHIN", 1)

    async def run():
        async with serving() as port:
            return await asyncio.gather(reply_to(port), reply_to(port, *before, REQUEST[:20]))

    to_silence, to_half = asyncio.run(run())
    assert to_silence == b""
    assert to_half.startswith(b"HTTP/1.1 408")
    assert json.loads(to_half.partition(b"\r\n\r\n")[2])["params"] == {"limit": 1}


@pytest.mark.parametrize(
    ("limit", "told"),
    [("SILENCE", {"silence": 1, "limit": 5}), ("WHOLE_BODY", {"silence": 30, "limit": 0})],
)
def test_a_body_that_stops_halfway_is_told_the_limit(monkeypatch, limit, told):
    monkeypatch.setattr(bulk, limit, 1)

    async def run():
        arriving = asyncio.Queue()
        arriving.put_nowait({"type": "http.request", "body": b"half", "more_body": True})
        request = Request({"type": "http", "headers": [], "query_string": b""}, arriving.get)
        chunks = bulk.chunks_of(request, 100, Refusal("pack_too_big"))
        assert await anext(chunks) == b"half"
        await anext(chunks)

    with pytest.raises(Refusal) as refused:
        asyncio.run(run())
    assert (refused.value.code, refused.value.params) == ("body_too_slow", told)


def test_a_head_that_never_ends_is_told_the_limit_and_closed(server):
    with socket.create_connection(("127.0.0.1", server.port)) as sender:
        sender.sendall(b"GET / HTTP/1.1\r\nx: ".ljust(requests.MAX_HEAD + 1, b"y"))
        assert b"64 KiB" in sender.recv(1000)


def test_a_reset_while_accepting_costs_only_that_connection_and_none_is_delayed():
    async def run():
        loop, resets = asyncio.get_running_loop(), [ConnectionResetError(), OSError(22, "gone")]
        accept, accepted = loop.sock_accept, []

        async def accept_or_fail(listener):
            if resets:
                raise resets.pop()
            accepted.append(await accept(listener))
            return accepted[-1]

        loop.sock_accept = accept_or_fail
        async with serving() as port, httpx.AsyncClient(trust_env=False) as http:
            assert (await http.get(f"http://127.0.0.1:{port}")).text == "Hello"
            [(connection, _)] = accepted
            return resets, connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert asyncio.run(run()) == ([], 1)


def test_a_body_that_nobody_reads_cannot_keep_its_connection_for_ever(monkeypatch):
    monkeypatch.setattr(requests, "WHOLE_BODY", 0.5)

    async def run():
        async with serving() as port:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(REQUEST[:-2] + b"content-length: 9\r\n\r\n")
            await reader.readuntil(b"Hello")
            writer.write(b"1")  # Which ends the web server's own wait for a next request.
            with closing(writer):
                return await asyncio.wait_for(reader.read(), 30)

    assert asyncio.run(run()) == b""


def test_a_socket_that_has_gone_quiet_is_asked_and_then_dropped(monkeypatch, tmp_path):
    monkeypatch.setattr(sockets, "CHECK_EVERY", 0.2)

    async def run():
        async with serving(app_in(tmp_path)) as port:
            answers = await client.connect(f"ws://127.0.0.1:{port}/ws", proxy=None)
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(UPGRADE)
            await reader.readuntil(b"\r\n\r\n")
            heard = await asyncio.wait_for(reader.read(), 30)
            writer.close()
            await answers.send("{")
            return heard, json.loads(await answers.recv())["code"]

    assert asyncio.run(run()) == (EMPTY_PING, "bad_frame")


def test_pongs_that_are_never_read_do_not_pile_up(server):
    pings = (b"\x89\xfd\0\0\0\0" + b"x" * 125) * 200_000
    with socket.create_connection(("127.0.0.1", server.port)) as sender:
        sender.sendall(UPGRADE)
        assert sender.recv(1000).startswith(b"HTTP/1.1 101")
        with pytest.raises(ConnectionError):
            sender.sendall(pings)


def test_a_socket_that_is_turned_away_cannot_stay_by_not_reading(monkeypatch, tmp_path):
    monkeypatch.setattr(sockets, "CHECK_EVERY", 0.2)
    monkeypatch.setattr(session, "HELLO_WITHIN", 0.2)
    monkeypatch.setattr(sockets.DirectSocket, "is_writable", False)

    async def run():
        async with serving(app_in(tmp_path)) as port:
            url = f"ws://127.0.0.1:{port}/ws"
            talker = await client.connect(url, proxy=None, ping_interval=0.02)
            await asyncio.wait_for(talker.wait_closed(), 30)
            return talker.close_code

    assert asyncio.run(run()) == 1006


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [(b"/ws", b"/other", 403), (b"version: 13", b"version: 7", 400), (b"/ws", b"/ws", 101)],
)
def test_a_handshake_is_answered_whatever_is_wrong_with_it(server, old, new, status):
    with socket.create_connection(("127.0.0.1", server.port)) as sender:
        sender.sendall(UPGRADE.replace(old, new))
        assert sender.recv(1000).startswith(b"HTTP/1.1 %d" % status)


def test_a_server_that_is_stopped_tells_its_sockets_to_come_back(tmp_path):
    with Server(tmp_path) as server:
        al = Client(server, server.open_room()["code"], "player", name="Al")
    assert (al.until(lambda: al.close_code), server.errors) == (1012, "")


def test_listening_on_all_of_ipv6_takes_in_ipv4_too(monkeypatch):
    asked, create = [], socket.create_server

    def on_loopback(address, family, backlog):
        asked.append((*address, family))
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    with ExitStack() as held:
        port = listening.listen("::", 0, held)[0].getsockname()[1]
    assert asked == [("::", 0, socket.AF_INET6), ("0.0.0.0", port, socket.AF_INET)]


def limited_to(soft, hard):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return sys.executable, "-c", f"{limit}; from tadawak.cli import main; main()"


def test_the_server_raises_its_own_limit_of_open_files(tmp_path):
    with Server(tmp_path, command=limited_to(100, 1000)) as server:
        assert psutil.Process(server.process.pid).rlimit(resource.RLIMIT_NOFILE) == (1000, 1000)


def test_where_the_system_refuses_the_first_number_it_asks_for_a_lower_one(monkeypatch):
    def as_on_macos(_, limits):
        if limits[0] > 24_576:
            raise ValueError

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", as_on_macos)
    assert open_files.raise_limit() == 10_240


def test_out_of_files_it_says_so_once_and_those_who_are_in_play_on(tmp_path, connect):
    with Server(tmp_path, command=limited_to(200, 200)) as server, ExitStack() as crowd:
        code = server.open_room()["code"]
        al = connect(server, code, "player", name="Al")
        for _ in range(220):
            last = crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            last.sendall(REQUEST[:20])
        assert b"limit of 200 open files" in last.recv(1000)
        al.act("rename", name="Alf")
        crowd.close()
        process = psutil.Process(server.process.pid)
        until(lambda: process.num_fds() < 100, "the files to be closed")
        assert connect(server, code, "player", name="Bo").view
    [line] = server.errors.splitlines()
    assert "ulimit -n" in line
