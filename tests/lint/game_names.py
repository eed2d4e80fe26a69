"""Fails if shared code, on the server or in the pages, names a game or one of its affairs."""

import re
import sys
from pathlib import Path

from tadawak.games.catalogue import GAMES
from tadawak.room.actions import ROOM_ACTION
from tadawak.room.commands import kinds_of

TABLES = ("games/catalogue.py", "games/covers.ts", "games/phone.ts", "games/tv.ts")
# Everyday words, which shared code uses in senses of its own.
_PLAIN = {"next", "open", "undo", "clear", "swap", "done", "resume", "stroke", "pick", "ask"}


def findings(root):
    affairs = {word for game in GAMES.values() for word in (*kinds_of(game.actions), *game.needs)}
    affairs -= _PLAIN | kinds_of(ROOM_ACTION)
    # In lower case only as a string or a path, since a game may be named after an everyday word.
    titles = "|".join(f"{name.title()}|{name.upper()}" for name in GAMES)
    quoted = rf"(?<=[\"'`/])({'|'.join(GAMES)})\b|(?<=[\"'`.])({'|'.join(affairs)})(?=[\"'`])"
    names = rf"(?<![A-Za-z])({titles})|{quoted}"
    sources = (*root.glob("server/tadawak/**/*.py"), *root.glob("web/src/**/*.*"))
    for file in sorted(sources):
        path = file.relative_to(root).as_posix()
        if not path.endswith(TABLES) and not re.search(rf"/games/({'|'.join(GAMES)})\b", path):
            for number, line in enumerate(file.read_text().splitlines(), 1):
                if found := re.search(names, line):
                    yield f"{path}:{number}: {found[0]} is a game's own affair"


if __name__ == "__main__":
    sys.exit("\n".join(findings(Path.cwd())) or 0)
