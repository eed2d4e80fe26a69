"""Who may see and do what in DAWAK. Until a card is over, only the moderator has its answers."""

from collections.abc import Iterator, Sequence

from tadawak.games.contract import Permit, Table, Views
from tadawak.games.dawak import cards, punch, roles, rules, shapes, snatch
from tadawak.games.dawak.shapes import DawakSecrets
from tadawak.games.dawak.state import (
    Answering,
    Asking,
    Dealt,
    Over,
    Reading,
    Result,
    Review,
    Rolling,
    Snatch,
    State,
    Task,
    Tie,
)
from tadawak.games.race import Touch

_MODERATORS = {
    "rolling": ["roll"],
    "reading": ["ask", "another"],
    "answering": ["verdict"],
    "tie": ["snatch_off"],
    "task": ["another"],
}


def view(state: State, table: Table) -> Views:
    secrets: dict[str, DawakSecrets] = {}
    if line := state.line:
        secrets = {player: {"punched": True} for player in punch.punched(state, line)}
    if author := roles.author(state):
        secrets[author] = {"wrote_it": True}
    if (dealt := state.dealt) and not isinstance(state.phase, Review):
        secrets[state.moderator] = {"hand": _face(dealt.card), "answers": _answers(dealt.card)}
    return Views(_public(state, table), secrets)


def permits(state: State, table: Table) -> Iterator[Permit]:
    moderator = [state.moderator]
    yield Permit(moderator, _MODERATORS.get(state.phase.name, ()))
    if state.dealt:
        yield Permit(moderator, ["discard"])
    if state.rulings:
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


def _public(state: State, table: Table) -> shapes.Public:
    always = _always(state)
    match state.phase:
        case Rolling():
            return shapes.RollingView(phase="rolling", **always)
        case Reading():
            return shapes.ReadingView(phase="reading", **always)
        case Asking(dealt, line, since):
            return shapes.QuestionView(
                phase="question",
                card=_read_out(state, dealt),
                read_for=line.read_for,
                reading_since=since,
                **always,
            )
        case Answering(dealt, line, called):
            return shapes.AnsweringView(
                phase="answering",
                card=_read_out(state, dealt),
                read_for=line.read_for,
                ends_at=called + punch.TIME_TO_ANSWER,
                finish=_places(line.finish),
                **always,
            )
        case Tie(tied=tied, line=line):
            return shapes.TieView(phase="tie", tied=tied, punch_open=line is not None, **always)
        case Task(dealt):
            face, has_loser = _face(dealt.card), rules.may_name_loser(state)
            return shapes.TaskView(phase="task", card=face, may_name_loser=has_loser, **always)
        case Snatch() as phase:
            return shapes.SnatchView(
                phase="snatch",
                text=None if phase.breaks else _face(phase.dealt.card)["text"],
                wanted=phase.wins if phase.breaks else None,
                racers=snatch.racers(state, phase, table),
                ring=phase.ring,
                holders=snatch.holders(phase),
                opens_at=phase.opens,
                ends_at=phase.opens + snatch.LONGEST,
                **always,
            )
        case Review(Dealt(card=card)):
            return shapes.ReviewView(
                phase="review",
                card=_face(card),
                answers=_answers(card),
                wrong=[ruling.wrong for ruling in state.rulings if ruling.wrong],
                may_name_loser=rules.may_name_loser(state),
                **always,
            )
        case Result() as result:
            outcome = _outcome(state, result)
            return shapes.ResultView(
                phase="result", outcome=outcome, answers=outcome["answers"], **always
            )
        case Over(winners, last):
            return shapes.PodiumView(
                phase="over",
                winners=winners,
                outcome=_outcome(state, last) if last else None,
                **always,
            )


def _always(state: State) -> shapes.Always:
    line = state.line
    ended = state.phase.last if isinstance(state.phase, Over) else state.phase
    dealt = ended.dealt if isinstance(ended, Result) else state.dealt
    return {
        "moderator": state.moderator,
        "card_number": state.card_number,
        "row": dealt.row if dealt else None,
        "queue": line.queue if line else [],
        "out": line.out if line else [],
        "undoers": roles.undoers(state),
        "time_up_at": rules.time_up(state),
    }


def _face(card: cards.Card) -> shapes.Face:
    face = shapes.Face(topic="own", text=None, loser=None, examples=False, is_task=True)
    match card:
        case cards.Question(question=text, category=category, examples=examples):
            return {**face, "topic": category, "text": text, "examples": examples, "is_task": False}
        case cards.Performance(how=how):
            return {**face, "topic": how}
        case cards.Fetch(text=text, loser=loser):
            return {**face, "topic": "fetch", "text": text, "loser": loser}
        case cards.Dare() | cards.FigureTask():
            return {**face, "topic": card.kind, "text": card.text}


def _read_out(state: State, dealt: Dealt) -> shapes.Face:
    face = _face(dealt.card)
    if state.settings.listen_only:
        face["text"] = None
    return face


def _answers(card: cards.Card) -> list[str]:
    return list(card.answers) if isinstance(card, cards.Question | cards.Performance) else []


def _outcome(state: State, result: Result) -> shapes.Outcome:
    card = result.dealt.card
    task = card if isinstance(card, cards.FigureTask) else None
    return {
        "card": _face(card),
        "answers": _answers(card),
        "wins": task.wins.figures()[0] if task else None,
        "loses": task.loses.figures()[0] if task and task.loses else None,
        "winner": result.winner,
        "loser": result.loser,
        "moved": state.rulings[-1].cards if state.rulings else {},
        "finish": _places(result.finish),
    }


def _places(finish: Sequence[Touch]) -> list[shapes.Place]:
    return [{"player": touch.player, "behind": touch.at - finish[0].at} for touch in finish]
