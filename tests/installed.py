"""Checks an installed `tadawak` command: python -m tests.installed PATH/TO/tadawak."""

import re
import sys
import tempfile
from pathlib import Path

from tests.client import Client
from tests.server import Server


def check(server):
    code = server.open_room()["code"]
    for path in ("/", "/try", f"/{code}", f"/tv/{code}"):
        page = server.http.get(path).raise_for_status()
        for file in re.findall(r'"(static/[^"]+)"', page.text):
            server.http.get(f"/{file}").raise_for_status()
    phones = [Client(server, code, "player", name=name) for name in ("Al", "Bo", "Cy")]
    phones[0].act("start", game="tadaaam")
    assert len(phones[0].game["card"]) == 3
    for phone in phones:
        phone.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(Path(data), command=sys.argv[1:]) as server:
        check(server)
        assert "On the TV" in server.banner
    print("The installed command serves a party.")
