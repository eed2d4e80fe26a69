"""After the podium, the room votes for its masterpiece."""

from collections import Counter

from tadawak.games.contract import Actor, Table, best
from tadawak.games.refusal import require
from tadawak.games.tadaaam.state import Board, Over, State


def candidates(state: State, table: Table) -> list[Board]:
    """This game's boards, less those that the captain took down."""
    hanging = set(table.gallery.pictures)
    return [board for board in state.revealed if board.id in hanging]


def vote(state: State, phase: Over, actor: Actor, board: str, table: Table) -> None:
    require(actor.role != "screen", "not_a_player")
    boards = {candidate.id for candidate in candidates(state, table)}
    require(board in boards, "no_such_board")
    phase.favourites[actor.id] = board
    earlier = [picture for picture in table.gallery.masterpieces if picture not in boards]
    table.gallery.masterpieces = earlier + best(votes(phase), boards)


def votes(phase: Over) -> Counter[str]:
    return Counter(phase.favourites.values())
