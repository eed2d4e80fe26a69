"""`make lint` runs it on the TV page. Here it is shown what it has to catch."""

import subprocess
from pathlib import Path

LINT = Path(__file__).parents[2] / "web/lint/old-tv.mjs"
SCRIPT = """a.replaceAll(b, b); a.at(-1); a.roundRect(); a.replaceChildren(); structuredClone(a);
Object.hasOwn(a, "b"); crypto.randomUUID(); a.flatMap(b); new ResizeObserver(b).observe(a);"""
STYLES = """a:has(b) { aspect-ratio: 1; width: clamp(0, 2vw, 3px); height: 100dvh; overflow: clip }
b { gap: 1px; display: flex } i { display: grid; gap: 1px; width: calc(1vw + 1px) }
@container (min-width: 1px) { b { color: red } }"""


def test_it_names_what_chromium_76_lacks_and_nothing_else(tmp_path):
    (tmp_path / "a.js").write_text(SCRIPT)
    (tmp_path / "a.css").write_text(STYLES)
    run = subprocess.run(["node", LINT, "a.js", "a.css"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 1
    assert {line.split(" lacks ")[1] for line in run.stdout.decode().splitlines()} == {
        *(".replaceAll()", ".at()", ".roundRect()", ".replaceChildren()", "structuredClone"),
        *("Object.hasOwn", ".hasOwn()", "crypto.randomUUID", ".randomUUID()"),
        *(":has", "aspect-ratio", "clamp()", "dvh", "overflow: clip"),
        *("gap in a flex box", "@container"),
    }
