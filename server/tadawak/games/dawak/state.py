"""A game of DAWAK, as it is stored."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, with_config

from tadawak.games.dawak.cards import Card, Row
from tadawak.games.dawak.settings import DawakSettings
from tadawak.games.race import Touch


@dataclass(frozen=True)
class Dealt:
    row: Row
    card: Annotated[Card, Field(discriminator="kind")]


@dataclass(frozen=True)
class Miss:
    """An answer that the TV ruled wrong. `text` is None if it came too late."""

    player: str
    text: str | None


@dataclass
class Line:
    """Who has punched for the question on the table."""

    queue: list[str] = field(default_factory=list)
    out: list[str] = field(default_factory=list)  # They have had their one answer.
    finish: list[Touch] = field(default_factory=list)  # The last race, in order.
    read_for: int = 0  # How long the question had unrolled when the first Punch froze it.
    took: dict[str, int] = field(default_factory=dict)  # The same for each press in a race.
    misses: list[Miss] = field(default_factory=list)  # Secret until the card is over.
    benched: list[str] = field(default_factory=list)  # They sit this question out.
    rulers: list[str] = field(default_factory=list)  # They have seen the answer, to rule on one.


@dataclass
class Rolling:
    name: Literal["rolling"] = "rolling"


@dataclass
class Reading:
    dealt: Dealt
    name: Literal["reading"] = "reading"


@dataclass
class Asking:
    """The Punch is live and nobody is answering."""

    dealt: Dealt
    line: Line
    since: int
    presses: list[Touch] = field(default_factory=list)
    settles: int | None = None
    name: Literal["question"] = "question"


@dataclass
class Answering:
    dealt: Dealt
    line: Line
    called: int
    ruler: str | None = None  # Who rules in the TV's place, on an answer that is said aloud.
    name: Literal["answering"] = "answering"


@dataclass(frozen=True)
class Given:
    """An answer in a poll. One that was said aloud has neither text nor touch."""

    text: str | None
    right: bool
    touch: Touch | None


@dataclass
class Poll:
    """Everyone answers at once. Clients know it as `question`."""

    dealt: Dealt
    since: int
    given: dict[str, Given] = field(default_factory=dict)
    audience: dict[str, bool] = field(default_factory=dict)
    last_call: int | None = None  # When it closes, now that nobody is waited for.
    hidden: list[str] = field(default_factory=list)  # Whose typed answer no screen shows.
    # Once it is closed:
    asked: list[str] = field(default_factory=list)
    aloud: list[str] = field(default_factory=list)
    cards: dict[str, int] = field(default_factory=dict)
    name: Literal["poll"] = "poll"


@dataclass
class Tie:
    """Too close to call: for the first answer if there is a line, else for the card itself."""

    dealt: Dealt
    tied: list[str]
    line: Line | None = None
    loser: str | None = None
    name: Literal["tie"] = "tie"


@dataclass
class Task:
    dealt: Dealt
    votes: dict[str, str | None] = field(default_factory=dict)  # By voter, where nobody moderates.
    name: Literal["task"] = "task"


@dataclass(frozen=True)
class Reach:
    figure: str
    touch: Touch


@dataclass
class Snatch:
    dealt: Dealt
    ring: list[str]
    wins: str
    loses: str | None
    opens: int
    breaks: Tie | None = None  # Set for a snatch-off.
    reaches: list[Reach] = field(default_factory=list)
    settles: int | None = None
    name: Literal["snatch"] = "snatch"


@dataclass
class Review:
    """An undo after the answer was shown: the moderator awards the card or voids it."""

    dealt: Dealt
    answerer: str | None = None  # Whose answer the undone ruling was about.
    name: Literal["review"] = "review"


@dataclass
class Result:
    dealt: Dealt
    winner: str | None = None
    loser: str | None = None
    finish: list[Touch] = field(default_factory=list)
    misses: list[Miss] = field(default_factory=list)
    line: Line | None = None  # As it stood when a question ended.
    poll: Poll | None = None
    name: Literal["result"] = "result"


@dataclass
class Over:
    winners: list[str]
    last: Result | None
    by_cards: bool = False  # Not by the clock or the captain, so a correction can take it back.
    interrupted: Review | None = None  # By a correction. It goes on if that is taken back.
    name: Literal["over"] = "over"


InPlay = Asking | Answering | Poll | Tie | Task | Snatch
Phase = Rolling | Reading | InPlay | Review | Result | Over


@dataclass(frozen=True)
class Run:
    """Cards in a row that went to one player."""

    player: str
    cards: int
    last: int  # The card's number.


@dataclass(frozen=True)
class Feats:
    """What the awards are given for, by player."""

    quickest: dict[str, int] = field(default_factory=dict)  # Of the Punches that won a card.
    tasks: dict[str, int] = field(default_factory=dict)
    wrong: dict[str, int] = field(default_factory=dict)
    run: Run | None = None


@dataclass
class Ruling:
    """Kept until the next card is asked, so that it can be undone."""

    moderator: str
    dealt: Dealt
    card_number: int
    cards: dict[str, int]  # What it gave and took.
    wrong: str | None = None  # Whom it ruled wrong, while the answer is still secret.
    tied: list[str] = field(default_factory=list)  # Among whom it picked the first to answer.
    feats: Feats = field(default_factory=Feats)  # As they were before it.
    answerer: str | None = None  # Who was answering when it ended the card.


@with_config(defer_build=True)  # Not needed for the first page.
@dataclass
class State:
    settings: DawakSettings
    scores: dict[str, int]
    moderator: str
    began: int
    phase: Annotated[Phase, Field(discriminator="name")]
    step: int = 0
    card_number: int = 1
    rulings: list[Ruling] = field(default_factory=list)  # One card's, the latest last.
    set_aside: dict[str, Dealt] = field(default_factory=dict)  # By the moderator who has seen it.
    feats: Feats = field(default_factory=Feats)
    benched: list[str] = field(default_factory=list)  # For the next question.
    had_rivals: bool = False  # Two or more were present for some card.
    performer: str | None = None  # Who last stood in for the TV.
    audience_tally: dict[str, int] = field(default_factory=dict)
    # Where the own questions are played in order: their fingerprints so far, and how many in all.
    asked: list[int] = field(default_factory=list)
    questions: int = 0

    @property
    def line(self) -> Line | None:
        match self.phase:
            case Asking(line=line) | Answering(line=line) | Tie(line=line):
                return line
            case Snatch(breaks=Tie(line=line)):
                return line
            case _:
                return None

    @property
    def dealt(self) -> Dealt | None:
        """The card in play."""
        return None if isinstance(self.phase, Rolling | Result | Over) else self.phase.dealt


def keep_every_ruling(state: dict[str, Any]) -> None:
    """An upgrade. The first release kept only the last ruling, and only until the next roll."""
    phase, ruling = state["phase"], state.pop("ruling")
    number = state["card_number"] - (phase["name"] == "rolling")
    state["rulings"] = [ruling | {"card_number": number}] if ruling else []
    if phase["name"] == "over":
        phase["by_cards"] = phase["last"] is not None
