"""The `tadawak` command."""

import gc
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError

from tadawak.games.catalogue import GAMES
from tadawak.packs import builtin
from tadawak.settings import Settings

_SQLITE = "sqlite:///"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
packs = typer.Typer(help="Look at decks of cards.", no_args_is_help=True)
app.add_typer(packs, name="packs")


@app.callback(invoke_without_command=True)
@app.command()
def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="Listen here only, not everywhere.")] = None,
    port: Annotated[int | None, typer.Option(help="Listen on this port, not 8000.")] = None,
    data_dir: Annotated[Path | None, typer.Option(help="Keep rooms in this folder.")] = None,
    public_url: Annotated[str | None, typer.Option(help="The address that guests use.")] = None,
    database_url: Annotated[str | None, typer.Option(help="Use this database.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Host parties: a TV shows the stage, and guests join from their phones."""
    if context.invoked_subcommand:
        return
    gc.disable()  # Until the server runs. Imports leave nothing to collect.
    # Imported late, so that the other commands do not wait for the web framework.
    from tadawak import serving

    flags = [*(context.parent.params if context.parent else {}).items(), *context.params.items()]
    given = {name: value for name, value in flags if value is not None and value is not False}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        _fail(f"The setting {problem['loc'][0]} is not usable. {problem['msg']}.")
    try:
        serving.serve(settings)
    except serving.CannotStart as error:
        _fail(str(error))


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(help="The file to write. It must be new.")],
    data_dir: Annotated[Path | None, typer.Option(help="The server's data folder.")] = None,
) -> None:
    """Copy the rooms and galleries into one file, also while the server runs."""
    url = (Settings(data_dir=data_dir) if data_dir else Settings()).database
    if not url.startswith(_SQLITE):
        _fail("Only SQLite is backed up this way. Use your database's own tools.")
    file = Path(url.removeprefix(_SQLITE)).resolve()
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as source:
            source.execute("VACUUM INTO ?", [str(target)])  # Copied files could hold half a commit.
    except sqlite3.Error as error:
        _fail(f"No backup was made ({error}). Check --data-dir, and name a new file.")
    print(f"Saved {target}.")


@packs.command()
def stats(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """Count the built-in cards."""
    counts = builtin.stats()
    if as_json:
        print(json.dumps(counts))
        return
    for language, games in counts.items():
        for game, piles in games.items():
            print(f"{language} {game}:", ", ".join(f"{n} {pile}" for pile, n in piles.items()))


@packs.command()
def check(
    file: Annotated[Path, typer.Argument(help="A file of your own cards.")],
    game: Annotated[str, typer.Option(help=f"One of: {', '.join(GAMES)}.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the answers.")] = False,
) -> None:
    """Read a file as the lobby would, and say which rows have a problem."""
    from tadawak.packs import reading  # Late, so that the server starts without the readers.

    if game not in (games := [name for name, each in GAMES.items() if each.card_form]):
        _fail(f"There is no game called {game} that takes cards. Choose {' or '.join(games)}.")
    try:
        with file.open("rb") as stream:
            pack = reading.read(stream.read(reading.MAX_BYTES + 1), game, file.name)
    except OSError as error:
        _fail(f"Cannot read {file}: {error.strerror}.")
    if as_json:
        problems = [{"row": each.row or 0, "message": each.message} for each in pack.problems]
        print(json.dumps({"items": pack.items, "problems": problems}))
    else:
        print(f"Cards read: {len(pack.items)}. Problems: {len(pack.problems)}.")
        for problem in pack.problems:
            print(f"Row {problem.row}: {problem.message}" if problem.row else problem.message)
    raise typer.Exit(0 if pack.items else 1)


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def main() -> None:
    app(prog_name="tadawak")
