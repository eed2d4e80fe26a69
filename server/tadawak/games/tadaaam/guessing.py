"""One guess each, and the points that follow."""

from collections.abc import Iterable
from typing import get_args

from tadawak.games import race
from tadawak.games.contract import Actor, Table
from tadawak.games.refusal import Refusal, require
from tadawak.games.tadaaam.actions import Guess, NoIdea, Ruling, Shouted
from tadawak.games.tadaaam.drawing import is_blank
from tadawak.games.tadaaam.state import Answer, Attempt, Board, Guessing, Outcome, Side, State
from tadawak.games.text import MAX_WORD, tidy

TIME_TO_GUESS = 30_000
FINDER_POINTS, ARTIST_POINTS, SLIP_POINTS = 2, 1, 1


def guess(
    state: State, phase: Guessing, actor: Actor, action: Guess | NoIdea, table: Table
) -> None:
    require(actor.role != "screen", "not_a_player")
    require(actor.id not in state.board.artists, "artists_dont_guess")
    require(actor.id not in state.board.authors, "wrote_it")
    require(actor.id not in phase.attempts and actor.id not in phase.audience, "one_guess")
    text, at = (
        (tidy(action.text, MAX_WORD), action.at) if isinstance(action, Guess) else (None, None)
    )
    answers = (state.board.word.text, *state.board.word.aliases)
    # The judge reads letters and numbers, and a word may have none.
    right = text is not None and (text in answers or table.judge(text, answers))
    if actor.role == "audience":
        phase.audience[actor.id] = right
        return
    require(state.settings.guessing == "typed", "shout_instead")
    phase.attempts[actor.id] = Attempt(table.touch(actor, at, phase.opened), text, right)
    if right and phase.settles is None:
        phase.settles = table.window_end(yet_to_guess(state, phase, table))


def rule(
    state: State, phase: Guessing | Answer, actor: Actor, action: Ruling, table: Table
) -> None:
    """The artists have the last word on who found it."""
    require(actor.id in judges(state, table), "artists_decide")
    if isinstance(action, Shouted):
        require(state.settings.guessing == "shouted", "type_instead")
        require(action.player in (None, *guessers(state, table.seated)), "not_a_guesser")
        phase.attempts.clear()
        if action.player is not None:
            touch = race.Touch(action.player, table.now, blur=0)
            phase.attempts[action.player] = Attempt(touch, text=None, right=True)
            _found_fairly(phase)
        return
    attempt = phase.attempts.get(action.player)
    if attempt is None or attempt.text is None:
        raise Refusal("no_such_guess")
    require(action.kind == "accept" or isinstance(phase, Answer), "wrong_phase")
    attempt.right = action.kind == "accept"
    if attempt.right:
        _found_fairly(phase)


def _found_fairly(phase: Guessing | Answer) -> None:
    """To rule that someone found the word is to rule that nobody gave it away."""
    if isinstance(phase, Answer):
        phase.slipped = None


def judges(state: State, table: Table) -> list[str]:
    return [*state.board.artists, *(table.in_charge if captain_rules(state, table) else ())]


def guessers(state: State, among: Iterable[str]) -> list[str]:
    in_the_know = (*state.board.artists, *state.board.authors)
    return [player for player in among if player not in in_the_know]


def captain_rules(state: State, table: Table) -> bool:
    return not any(artist in table.present for artist in state.board.artists)


def yet_to_guess(state: State, phase: Guessing, table: Table) -> list[str]:
    return [player for player in guessers(state, table.present) if player not in phase.attempts]


def time_up(state: State, phase: Guessing) -> int | None:
    return None if state.settings.untimed else phase.opened + TIME_TO_GUESS


def ends(state: State, phase: Guessing) -> int | None:
    return time_up(state, phase) if phase.settles is None else phase.settles


def finders(answer: Answer) -> list[str]:
    """The first right guess, and those that tie with it."""
    if answer.slipped:
        return []
    return race.leaders(attempt.touch for attempt in answer.attempts.values() if attempt.right)


def score(state: State, answer: Answer, table: Table) -> None:
    """Works out the board's points anew, since an artist may have overruled the judge."""
    points: dict[str, int] = {}
    if answer.slipped:
        points = {player: SLIP_POINTS for player in table.seated if player != answer.slipped}
    elif found := finders(answer):
        points = dict.fromkeys(found, FINDER_POINTS)
        points |= dict.fromkeys(_who_drew(state.board, table), ARTIST_POINTS)
    for player, before in state.scores.items():
        state.scores[player] = max(0, before + points.get(player, 0) - answer.points.get(player, 0))
    answer.points = points
    state.outcomes[state.board.id] = _outcome(answer)


def tally_audience(state: State, answer: Answer) -> None:
    for member, right in answer.audience.items():
        if right:
            state.audience_tally[member] = state.audience_tally.get(member, 0) + 1


def _who_drew(board: Board, table: Table) -> list[str]:
    """Both artists, less one who was away and left their half blank."""
    idle = [side for side in board.away if is_blank(table.ink.get(board.half(side), ()))]
    return [board.artist(side) for side in get_args(Side) if side not in idle]


def _outcome(answer: Answer) -> Outcome:
    found = finders(answer)
    typed = {player: a for player, a in answer.attempts.items() if a.text is not None}
    took = typed[found[0]].touch.at - answer.opened if found and found[0] in typed else None
    return Outcome(found, took, [player for player, a in typed.items() if not a.right])
