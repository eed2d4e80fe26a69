"""Follows docs/adding-a-game.md in a copy of the sources, and plays the game that comes of it."""

import json
import re
import shutil

from tests.browser import audits
from tests.browser.party import BIG_TV, Party, in_phase, resize, scores, sees, start, tap
from tests.checkout import ROOT, Checkout
from tests.server import Server

ECHO = ROOT / "docs/echo"


def follow_the_guide(checkout):
    root = checkout.root
    shutil.copy(ECHO / "echo.py", root / "server/tadawak/games")
    shutil.copytree(ECHO / "screens", root / "web/src/games/echo")
    for language, texts in json.loads((ECHO / "texts.json").read_text()).items():
        shutil.copy(ECHO / f"decks/{language}.toml", root / f"content/{language}/echo.toml")
        locale = root / f"web/locales/{language}.json"
        merged = json.loads(locale.read_text()) | texts
        locale.write_text(json.dumps(merged, indent=2, ensure_ascii=False) + "\n")
    guide = (ROOT / "docs/adding-a-game.md").read_text()
    rows = re.findall(r"^\| `(\S+)` \| `(.*import.*)` \| `(.*)` \|$", guide, re.MULTILINE)
    assert len(rows) == 4
    for table, line, entry in rows:
        text = (root / table).read_text()
        last_import = re.findall(r"^(?:from|import) .*", text, re.MULTILINE)[-1]
        checkout.edit(table, last_import, f"{last_import}\n{line}")
        [end] = re.findall(r"^(?:export const )?GAMES.*= \{[^}]*\}", text, re.MULTILINE)
        checkout.edit(table, end, f"{end[:-1].rstrip().rstrip(',')}, {entry} }}")
    for targets in (["types", "format"], ["lint-names", "lint-tsc", "lint-biome", "lint-old-tv"]):
        made = checkout.make(*targets)
        assert made.returncode == 0, made.stdout


def test_echo_can_be_added_as_the_guide_says_and_then_played(browser, tmp_path, monkeypatch):
    checkout = Checkout(tmp_path / "checkout")
    follow_the_guide(checkout)
    monkeypatch.setenv("PYTHONPATH", checkout.path)
    with Server(tmp_path / "data") as server:
        party = Party(browser, server, reduced_motion="reduce")
        tv = party.new_tv()
        resize(tv, BIG_TV)
        al, bo, cy = (party.join(name) for name in ("Al", "Bo", "Cy"))
        tap(al, "Echo")
        tap(al, "Rounds: fewer")
        sees(tv, "Rounds: 2")
        assert audits.under_the_thumb(al) == []
        start(al, "Echo")
        for number, words in enumerate((("sand", "the Sand", "sun"), ("ice", "ski", "skis")), 1):
            sees(tv, f"Round {number} of 2")
            assert audits.from_the_sofa(tv) + audits.under_the_thumb(al) + audits.by_axe(al) == []
            for phone, word in zip((al, bo, cy), words, strict=True):
                phone.get_by_label("Your word").fill(word)
                tap(phone, "Send")
                if phone is al:
                    sees(al, f"You said “{word}”")
        in_phase(tv, "over")
        assert scores(tv) == {"Al": 1, "Bo": 2, "Cy": 1}
        party.close()
    assert (party.problems, server.errors) == ([], "")
