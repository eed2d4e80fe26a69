"""The `tadawak` command, with the one line in the catalogue that a third game takes."""

from tadawak.cli import main
from tadawak.games.catalogue import GAMES
from tests.games.echo.game import ECHO

GAMES[ECHO.name] = ECHO
main()
