"""A client on a real socket, written from the protocol alone."""

import json
import threading
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30


class Patches:
    """Adds patches up to a view."""

    def add(self, patch):
        if patch.get("anew"):
            self._room, self._game = patch["room"], patch["game"]
        elif self._game:
            self._room = self._room | patch.get("room", {})
            game = self._game | patch.get("game", {})
            self._game = {name: game[name] for name in game if name not in patch.get("gone", ())}
        return self._room | {"game": self._game and self._game | patch["own"]}


class Client:
    def __init__(self, server, code, role=None, *, origin=None, **hello):
        """With a role it says hello and waits for the outcome."""
        url = f"ws://127.0.0.1:{server.port}/ws?room={code}"
        self.socket = connect(url, origin=origin, proxy=None, max_size=None).__enter__()
        self.frames, self.view, self.close_code = [], None, None
        self.seq, self.pongs, self._patches = 0, 0, Patches()
        self._changed = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()
        if role:
            self.send({"type": "hello", "role": role, **hello})
            self.until(lambda: self.view or self.close_code)
            for welcome in self.of_type("welcome"):
                self.id, self.token, self.seq = welcome["id"], welcome["token"], welcome["last_seq"]

    @staticmethod
    def clock():
        return time.monotonic() * 1000 - 12_345

    @property
    def game(self):
        return self.view["game"]

    @property
    def has_the_podiums_ink(self):
        """It comes after the view."""
        boards = (self.game or {}).get("shown", ())
        return 2 * len(boards) <= len({frame["half"] for frame in self.of_type("ink")})

    def of_type(self, type_):
        return [frame for frame in self.frames if frame["type"] == type_]

    def send(self, frame):
        self.socket.send(json.dumps(frame) if isinstance(frame, dict) else frame)

    def exchange(self, frame):
        """Sends a frame and returns the reply."""
        seen = len(self.frames)
        self.send(frame)
        return self.until(
            lambda: next((f for f in self.frames[seen:] if f["type"] in ("ack", "error")), None)
        )

    def attempt(self, kind, **fields):
        self.seq += 1
        return self.exchange({"type": "act", "seq": self.seq, "action": {"kind": kind, **fields}})

    def act(self, kind, **fields):
        reply = self.attempt(kind, **fields)
        assert reply == {"type": "ack", "seq": self.seq}, reply

    def until(self, condition):
        with self._changed:
            result = self._changed.wait_for(condition, PATIENCE)
        assert result, f"Gave up waiting. The last frames: {self.frames[-3:]}"
        return result

    def until_phase(self, phase):
        self.until(lambda: self.game and self.game["phase"] == phase)

    def close(self):
        self.socket.close()

    def _read(self):
        try:
            while True:
                frame = json.loads(self.socket.recv())
                if frame["type"] == "ping":
                    self._pong(frame["id"])
                with self._changed:
                    self.pongs += frame["type"] == "ping"
                    self.frames += [frame] if frame["type"] not in ("ping", "beat") else []
                    if frame["type"] == "patch":
                        self.view = self._patches.add(frame)
                    elif frame["type"] == "view":
                        self.view = frame["view"]
                    self._changed.notify_all()
        except ConnectionClosed as closed:
            with self._changed:
                self.close_code = closed.rcvd.code if closed.rcvd else 1006
                self._changed.notify_all()

    def _pong(self, ping):
        try:
            self.send({"type": "pong", "id": ping, "at": self.clock()})
        except ConnectionClosed:
            return  # The frames before the close are still to be read.
