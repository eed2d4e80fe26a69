"""Saves a database with a room in every phase. Run it once for each new format, and never again."""

import gzip
import json
import tempfile
from pathlib import Path

from tadawak.room.snapshot import FORMAT
from tadawak.store import backup, database
from tests.browser import scenes
from tests.server import Server

FOLDER = Path(__file__).parent / "formats"


def main():
    expected = {}
    with tempfile.TemporaryDirectory() as data:
        server = Server(Path(data))
        database.migrate(database.connect(server.database_url))
        for scene in scenes.SCENES.values():
            table, holders = scene(scenes.FEW)
            table.add_pack("tadaaam", [{"word": "our old car", "aliases": ["banger"]}])
            for player in table.players[:1]:
                table.act(player, "write_card", game="dawak", text="Who snores?", answer="Dad")
            views = {
                who: json.loads(table.referee.rendered.view(table.ids[who])) for who in holders
            }
            strokes = {half: len(drawn) for half, drawn in table.referee.ink.items() if drawn}
            pictures = len(table.room.gallery.pictures)
            expected[server.lay(table)] = {"views": views, "strokes": strokes, "pictures": pictures}
        backup.copy(Path(data, "tadawak.db"), Path(data, "packed.db"))
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / f"{FORMAT}.db.gz").write_bytes(
            gzip.compress(Path(data, "packed.db").read_bytes())
        )
        (FOLDER / f"{FORMAT}.json.gz").write_bytes(gzip.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    main()
