"""Echo, the guide's third game: everyone answers a word with a word, and those who agree score.

asking → over
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from tadawak.games.awards import award
from tadawak.games.contract import Game, GameSettings, Message, Views, best
from tadawak.games.dealing import OwnCard, pile
from tadawak.games.refusal import require
from tadawak.games.text import MAX_WORD, tidy

TIME_TO_ANSWER = 20_000
WORDS = ("beach", "winter", "circus")


class EchoSettings(GameSettings):
    rounds: Annotated[int, Field(ge=1, le=3)] = 2


class Say(Message):
    kind: Literal["say"]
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
    step: int = 0
    alone: dict[str, int] = field(default_factory=dict)


def start(settings, table):
    return State(settings, dict.fromkeys(table.seated, 0), _ask(table))


def act(state, actor, action, table):
    require(isinstance(state.phase, Asking), "wrong_phase")
    require(actor.role == "player", "not_a_player")
    require(actor.id not in state.phase.said, "one_guess")
    state.phase.said[actor.id] = tidy(action.text, MAX_WORD)
    settle(state, table)


def waiting_for(state, table):
    if isinstance(state.phase, Over):
        return []
    return [player for player in table.present if player not in state.phase.said]


def settle(state, table):
    for player in table.seated:
        state.scores.setdefault(player, 0)
    if isinstance(state.phase, Asking) and not waiting_for(state, table):
        end_round(state, table)


def end_round(state, table):
    said = state.phase.said
    for player, text in said.items():
        others = [theirs for other, theirs in said.items() if other != player]
        tally = state.scores if table.judge(text, others) else state.alone
        tally[player] = tally.get(player, 0) + 1
    state.step += 1
    state.phase = Over() if state.step == state.settings.rounds else _ask(table)


def view(state, table):
    if isinstance(state.phase, Over):
        return Views({"phase": "over", "winners": best(state.scores, table.seated)})
    public = {"phase": "asking", "word": state.phase.word, "ends_at": state.phase.ends}
    return Views(public, {player: {"said": text} for player, text in state.phase.said.items()})


def _ask(table):
    word = table.dealer.deal_own("own") or table.dealer.deal("words")
    return Asking(word, table.now + TIME_TO_ANSWER)


ECHO = Game(
    name="echo",
    state=TypeAdapter(State),
    settings=EchoSettings,
    actions=TypeAdapter(Say),
    view_types={},
    read_deck=lambda files: {"words": pile((word, word) for word in WORDS)},
    deck_stats=lambda deck: {"words": len(deck["words"])},
    card_form="words",
    own_card=lambda item: OwnCard("own", item["word"], item["word"]),
    presets={},
    players_needed=lambda settings: 3,
    cards_needed=lambda settings, players: settings.rounds,
    minutes=lambda settings, players: settings.rounds,
    start=start,
    act=act,
    deadline=lambda state: getattr(state.phase, "ends", None),
    expire=end_round,
    roster_changed=settle,
    waiting_for=waiting_for,
    skip=end_round,
    race_is_near=lambda state: False,
    view=view,
    awards=lambda state, table: award("odd_one_out", state.alone, table.seated),
)
