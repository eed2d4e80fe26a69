"""Who may do what in Tadaaam! The screens offer nothing else."""

from collections.abc import Iterator

from tadawak.games.contract import Permit, Table
from tadawak.games.tadaaam import choosing, guessing, rules
from tadawak.games.tadaaam.state import Answer, Choosing, Closed, Drawing, Guessing, Over, State


def permits(state: State, table: Table) -> Iterator[Permit]:
    match phase := state.phase:
        case Choosing():
            undecided = [player for player in phase.cards if player not in phase.chosen]
            yield Permit(undecided, ["choose"])
            yield Permit((p for p in undecided if choosing.may_swap(state, p, table)), ["swap"])
        case Drawing():
            artists = [board.artist(phase.name) for board in state.boards]
            busy = [artist for artist in artists if artist not in phase.finished]
            yield Permit(busy, ["stroke", "undo", "clear", "done"])
            yield Permit(phase.finished, ["resume"])
            if phase.name == "right":
                yield Permit((p for p in busy if choosing.may_swap(state, p, table)), ["swap"])
        case Closed():
            yield Permit([rules.presenter(state, table)], ["open"])
        case Guessing():
            seats = table.seated if state.settings.guessing == "typed" else ()
            guessers = guessing.guessers(state, (*seats, *table.audience))
            done = {*phase.attempts, *phase.audience}
            yield Permit(set(guessers) - done, ["guess", "no_idea"])
        case Answer():
            yield Permit([rules.presenter(state, table), *table.in_charge], ["next"])
        case Over():
            yield Permit([*table.seated, *table.audience], ["favourite"])
    if isinstance(phase, Closed | Guessing | Answer):
        yield from (Permit([artist], ["slip"], [artist]) for artist in state.board.artists)
        yield Permit(table.in_charge, ["slip"], state.board.artists)
    if isinstance(phase, Guessing | Answer):
        yield from _rulings(state, phase, table)
    if state.vote:
        yield Permit((p for p, ballot in state.vote.ballots.items() if ballot is None), ["agree"])
    elif state.settings.sombrero and not isinstance(phase, Over):
        for player in set(table.seated) - set(state.proposers):
            yield Permit([player], ["warn"], [other for other in table.seated if other != player])


def _rulings(state: State, phase: Guessing | Answer, table: Table) -> Iterator[Permit]:
    judges = guessing.judges(state, table)
    typed = {player: each.right for player, each in phase.attempts.items() if each.text is not None}
    yield Permit(judges, ["accept"], [player for player, right in typed.items() if not right])
    if isinstance(phase, Answer):
        yield Permit(judges, ["strike"], [player for player, right in typed.items() if right])
    if state.settings.guessing == "shouted":
        yield Permit(judges, ["shouted"], guessing.guessers(state, table.seated))
