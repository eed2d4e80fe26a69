"""Echo: everyone answers a word with a word, and those who agree score.

asking → asking → … → over
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from tadawak.games.contract import Actor, Game, GameSettings, Message, Permit, Table, Views, best
from tadawak.games.dealing import Deck, OwnCard, pile
from tadawak.games.refusal import Refusal, require
from tadawak.games.text import MAX_WORD, tidy

TIME_TO_ANSWER = 30_000


class EchoSettings(GameSettings):
    rounds: Annotated[int, Field(ge=1, le=5)] = 3


class Echo(Message):
    kind: Literal["echo"]
    text: str


@dataclass
class Asking:
    word: str
    ends: int
    said: dict[str, str] = field(default_factory=dict)
    name: Literal["asking"] = "asking"


@dataclass
class Over:
    name: Literal["over"] = "over"


@dataclass
class State:
    settings: EchoSettings
    scores: dict[str, int]
    phase: Annotated[Asking | Over, Field(discriminator="name")]
    step: int = 0  # Also the rounds that are over.


class AskingView(TypedDict):
    phase: Literal["asking"]
    round: int
    word: str
    ends_at: int


class OverView(TypedDict):
    phase: Literal["over"]
    winners: list[str]


class EchoSecrets(TypedDict, total=False):
    said: str


def start(settings: EchoSettings, table: Table) -> State:
    return State(settings, dict.fromkeys(table.seated, 0), _ask(table))


def act(state: State, actor: Actor, action: Echo, table: Table) -> None:
    if not isinstance(state.phase, Asking):
        raise Refusal("wrong_phase")
    require(actor.role == "player", "not_a_player")
    require(actor.id not in state.phase.said, "one_guess")
    state.phase.said[actor.id] = tidy(action.text, MAX_WORD)
    settle(state, table)


def waiting_for(state: State, table: Table) -> list[str]:
    if not isinstance(state.phase, Asking):
        return []
    return [player for player in table.present if player not in state.phase.said]


def permits(state: State, table: Table) -> Iterator[Permit]:
    yield Permit(waiting_for(state, table), ["echo"])


def settle(state: State, table: Table) -> None:
    for player in table.seated:
        state.scores.setdefault(player, 0)
    if not waiting_for(state, table):
        end_round(state, table)


def end_round(state: State, table: Table) -> None:
    if not isinstance(state.phase, Asking):
        return
    said = state.phase.said
    for player, text in said.items():
        if table.judge(text, [theirs for other, theirs in said.items() if other != player]):
            state.scores[player] += 1
    state.step += 1
    state.phase = Over() if state.step == state.settings.rounds else _ask(table)


def finish(state: State, table: Table) -> None:
    state.step += 1
    state.phase = Over()


def view(state: State, table: Table) -> Views:
    phase = state.phase
    if isinstance(phase, Over):
        return Views(OverView(phase="over", winners=best(state.scores, table.seated)))
    public = AskingView(phase="asking", round=state.step + 1, word=phase.word, ends_at=phase.ends)
    return Views(public, {player: EchoSecrets(said=text) for player, text in phase.said.items()})


def read_deck(files: Sequence[Mapping[str, Any]]) -> Deck[str]:
    return {"words": pile((word, word) for file in files for word in file["words"])}


def _ask(table: Table) -> Asking:
    word = table.dealer.deal_own("own") or table.dealer.deal("words")
    return Asking(word, table.now + TIME_TO_ANSWER)


ECHO: Game[State, EchoSettings, Echo] = Game(
    name="echo",
    state=TypeAdapter(State),
    settings=EchoSettings,
    actions=TypeAdapter(Echo),
    players_needed=lambda _: 3,
    minutes=lambda settings, _: settings.rounds,
    view_types={"EchoPublic": AskingView | OverView, "EchoSecrets": EchoSecrets},
    read_deck=read_deck,
    deck_stats=lambda deck: {"words": len(deck["words"])},
    cards_needed=lambda settings, _: settings.rounds,
    card_form="words",
    own_card=lambda item: OwnCard("own", item["word"], item["word"]),
    start=start,
    act=act,
    deadline=lambda state: state.phase.ends if isinstance(state.phase, Asking) else None,
    expire=end_round,
    roster_changed=settle,
    waiting_for=waiting_for,
    skip=end_round,
    finish=finish,
    view=view,
    permits=permits,
)
