"""Who may do what in DAWAK. The screens offer nothing else."""

from collections.abc import Iterator

from tadawak.games.contract import Permit, Table
from tadawak.games.dawak import punch, roles, snatch
from tadawak.games.dawak.state import Result, Review, Snatch, State, Task, Tie

_MODERATORS = {
    "rolling": ["roll"],
    "reading": ["ask", "another"],
    "answering": ["verdict"],
    "tie": ["snatch_off"],
    "task": ["another"],
}


def permits(state: State, table: Table) -> Iterator[Permit]:
    moderator = [state.moderator]
    yield Permit(moderator, _MODERATORS.get(state.phase.name, ()))
    if state.dealt:
        yield Permit(moderator, ["discard"])
    if state.ruling:
        yield Permit([*roles.undoers(state), *table.in_charge], ["undo"])
    if line := state.line:
        yield Permit(punch.may_punch(state, line, table), ["punch"])
    match phase := state.phase:
        case Tie():
            yield Permit(moderator, ["pick"], phase.tied)
        case Task() | Review():
            yield Permit(moderator, ["award"], roles.contestants(state, table))
        case Snatch():
            yield Permit(snatch.with_a_free_hand(state, phase, table), ["grab"])
        case Result():
            yield Permit([*moderator, *table.in_charge], ["next"])
        case _:
            pass
