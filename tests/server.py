"""The real server in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from itertools import product

import httpx
import orjson
from sqlalchemy import select, update

from tadawak.room import codes, snapshot
from tadawak.room.effects import AddPack, AddPicture, GalleryInfo
from tadawak.room.state import Evening
from tadawak.store import clubs, database, rooms, saving, tables
from tadawak.store.tables import pictures

WAITS_LONG_FOR_RACERS = (
    *(sys.executable, "-P", "-c"),
    """
from tadawak import cli
from tadawak.runtime.room import comeback
comeback._ALL_ARE_BACK = 60_000
cli.main()""",
)


class Server:
    def __init__(self, folder, *flags, command=(sys.executable, "-m", "tadawak"), **variables):
        self.folder, self.port = folder, 0
        self._command = [*command, "--host", "127.0.0.1", "--no-browser", *flags]
        outside = {key: value for key, value in os.environ.items() if "TADAWAK" not in key}
        unlimited = {"rate_limits": "off", "max_busy": 0}
        settings = {"data_dir": folder, "in_container": "no"} | unlimited | variables
        self.variables = outside | {f"TADAWAK_{k.upper()}": str(v) for k, v in settings.items()}
        self.database_url = settings.get("database_url", f"sqlite:///{folder}/tadawak.db")
        # With a vowel, so that none is a code that the server could draw.
        self._codes = ("A" + "".join(rest) for rest in product(codes.LETTERS, repeat=3))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Returns once it serves. After a stop it comes back on the same port."""
        self.folder.mkdir(exist_ok=True)
        with (self.folder / "errors.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                env=self.variables,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if listening := re.search(r"Listening on http://\S+:(\d+)", line):
                self.port = int(listening[1])
                self.url = f"http://127.0.0.1:{self.port}"
                self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
                self.http.get("/healthz").raise_for_status()
                return self
        self.process.wait()
        raise RuntimeError(self.errors)

    def stop(self):
        self.process.terminate()
        self._reap()

    def kill(self):
        self.process.kill()
        self._reap()

    @property
    def errors(self):
        return (self.folder / "errors.log").read_text()

    def open_room(self):
        return self.http.post("/api/rooms").json()

    def lay(self, table, in_a_club=False):
        """Stores a room that was played up to some point in memory. Returns its code."""
        room = table.room
        room.code = code = next(self._codes)
        room.gallery.id = f"gallery-{code}"
        room.evening = Evening(clubs.new_id(), clubs.new_id()) if in_a_club else None
        gallery, effects = room.gallery, []
        if gallery.pictures:
            effects = [GalleryInfo.of(gallery, code, room.captains_tokens)]
        for effect in table.so_far.effects:
            if isinstance(effect, AddPicture):
                effects.append(effect._replace(gallery=gallery.id))
            elif isinstance(effect, AddPack):
                effects.append(effect)
        with self.database() as connection:
            rooms.create(connection, room)
            if room.evening:
                clubs.create(connection, room.evening.club, key := clubs.new_key())
                clubs.add_evening(connection, room, room.evening, key)
            stored = saving.Save(code, 0, snapshot.dump(room), {}, table.ink, effects)
            saving.save(connection, [stored])
        return code

    def stored(self, code):
        with self.database() as connection:
            row = connection.execute(select(tables.rooms).where(tables.rooms.c.code == code)).one()
        return snapshot.load(row.format, row.snapshot)

    def rehang(self, gallery, **halves):
        """Gives a gallery's only picture these strokes, whatever the rules would say to them."""
        here = pictures.c.gallery == gallery
        with self.database() as connection:
            picture = orjson.loads(connection.scalars(select(pictures.c.picture).where(here)).one())
            connection.execute(
                update(pictures).where(here), {"picture": orjson.dumps(picture | halves)}
            )

    @contextmanager
    def database(self):
        engine = database.connect(self.database_url)
        with engine.begin() as connection:
            yield connection
        engine.dispose()

    def _reap(self):
        self.process.wait(30)
        self.process.stdout.close()
        self.http.close()
