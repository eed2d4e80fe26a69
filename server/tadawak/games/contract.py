"""What a game offers the room, and what the room hands it in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from tadawak.games import race
from tadawak.games.awards import Award
from tadawak.games.dealing import Dealer, Deck, OwnCard, PackExtras, pile
from tadawak.games.gallery import Gallery, Picture
from tadawak.games.ink import Ink
from tadawak.games.marks import MarkSheet
from tadawak.games.show import Act, Moment, Script

HOST = "host"  # The id of the screen that holds the room's host token.
TV = "tv"  # The server itself, where it plays a role.

Role = Literal["player", "audience", "screen"]
Pace = Literal["manual", "auto"]
Crowd = Literal["kids", "family", "adults"]
Occasion = Literal[Crowd, "class", "crowd", "call"]
YOUNG = "young"  # A need that every game may heed: the player cannot read yet.
Need = str  # Each game declares its own.
ClientTime = Annotated[float | None, Field(allow_inf_nan=False)]


class Message(BaseModel):
    """Something that a client sends."""

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


class GameSettings(Message):
    # A misspelt setting would otherwise start a different game than was asked for.
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


@dataclass(frozen=True)
class Wish:
    """The two things that the lobby asks."""

    who: Occasion = "family"
    minutes: int = 20

    @property
    def level(self) -> Crowd:
        if self.who == "call":
            return "adults"
        return "family" if self.who == "class" or self.who == "crowd" else self.who


class Turnout(NamedTuple):
    """What a wish has to suit."""

    players: int
    has_a_pack: bool


@dataclass(frozen=True, slots=True)
class Actor:
    id: str
    role: Role
    is_captain: bool
    link: race.Link


class Table(ABC):
    """The world as a rule sees it. Times are milliseconds on the game clock."""

    now: int  # During the how-to-play, the moment at which that ends.
    captain: str | None
    ring: Sequence[str]  # Clockwise, with the places of those who left during this game.
    seated: Sequence[str]
    present: Sequence[str]  # A phone that has just locked still counts as present.
    host_present: bool
    in_charge: Sequence[str] = ()  # Who has the captain's powers.
    phoneless: Sequence[str] = ()  # Seated, but never present: nothing waits for them.
    keyed: Sequence[str] = ()  # Those of them who have a key on a host page that is there.
    paused: bool = False
    is_safe: bool = False
    host_previews: bool = False  # The host wants to see each drawing before anyone else does.
    language: str = "en"
    languages: Collection[str] = ()  # All that have decks.
    ink: Ink
    gallery: Gallery

    @property
    @abstractmethod
    def connected(self) -> Collection[str]: ...

    @property
    def audience(self) -> Collection[str]:
        return ()

    @property
    @abstractmethod
    def rng(self) -> Random: ...

    @property
    @abstractmethod
    def dealer(self) -> Dealer[Any]: ...

    @abstractmethod
    def name_of(self, member: str) -> str: ...

    @abstractmethod
    def needs_of(self, player: str) -> Collection[Need]: ...

    @abstractmethod
    def refund_of(self, player: str) -> int: ...

    @abstractmethod
    def judge(self, guess: str, answers: Sequence[str]) -> bool: ...

    def judge_answer(self, guess: str, answers: Sequence[str], wrong: Sequence[str]) -> bool:
        """For a quiz, which forgives less than a guess at a drawing."""
        return self.judge(guess, answers)

    @abstractmethod
    def hang(self, picture: Picture) -> None: ...

    def authors_of(self, word: str) -> Collection[str]:
        """The guests who put this word among the cards, in whatever form."""
        return ()

    def is_aloud(self, player: str) -> bool:
        """Whether they say what others pick or type."""
        return player in self.phoneless or YOUNG in self.needs_of(player)

    def readers(self, among: Iterable[str]) -> list[str]:
        """Without the young children, unless that would leave nobody."""
        everyone = list(among)
        return [player for player in everyone if not self.is_aloud(player)] or everyone

    def language_of(self, member: str) -> str:
        """Their phone's."""
        return self.language

    def deck_in(self, language: str) -> Deck[Any]:
        return {}

    def judge_in(self, language: str, guess: str, answers: Sequence[str]) -> bool:
        return self.judge(guess, answers)

    def is_rude(self, text: str) -> bool:
        """Outside safe mode, only a card that the host has just withdrawn is."""
        return False

    def take_down(self, picture: str) -> None:
        self.gallery.take_down(picture)

    def play(self, text: str) -> None:  # noqa: B027 - A table may have no club.
        """Of the cards that the game only offers, the one with this text has now been played."""

    def hush(self) -> None:  # noqa: B027 - A table may have no compère.
        """Drops the compère's lines, which may quote what has just been hidden."""

    def mark(self, sheet: MarkSheet) -> None:  # noqa: B027 - Nor need it keep marks.
        """Notes who answered what, for the host to download."""

    def left_neighbour(self, player: str, among: Collection[str]) -> str:
        """The next of `among` clockwise, or the player again if there is nobody else."""
        place = self.ring.index(player) if player in self.ring else -1
        onwards = [*self.ring[place + 1 :], *self.ring[: place + 1]]
        return next((other for other in onwards if other in among), player)

    def touch(self, actor: Actor, claimed: float | None, opened: int) -> race.Touch:
        return race.touch(actor.id, claimed, actor.link, opened, self.now)

    def window_end(self, racers: Collection[str]) -> int:
        return self.now + race.window(map(self.refund_of, racers))


@dataclass(slots=True)
class Views:
    """What may be seen. Everyone gets `public`; `private` adds other fields, by viewer.

    The others name the canvases in `Table.ink` that are sent along. Only `private_halves` come
    with the ink that was cleared, so that their artist can bring it back. `hung_halves` names the
    right and left canvas of pictures in the gallery, whose ink comes from there, after the view.
    """

    public: Mapping[str, object]
    private: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    public_halves: Sequence[str] = ()
    private_halves: Mapping[str, Sequence[str]] = field(default_factory=dict)
    peeked_halves: Mapping[str, Sequence[str]] = field(default_factory=dict)
    hung_halves: Mapping[str, Sequence[str]] = field(default_factory=dict)  # By picture.


class Permit(NamedTuple):
    """Who may send these kinds of action now, and which players such an action may name."""

    who: Iterable[str]
    kinds: Iterable[str]
    about: Literal[True] | Sequence[str] = True


class Upgrade(NamedTuple):
    """Brings stored settings and state from one release to the next: plain data, in place."""

    settings: Callable[[dict[str, Any]], None] = lambda _: None
    state: Callable[[dict[str, Any]], None] = lambda _: None


class Named(Protocol):
    @property
    def name(self) -> str: ...


class GameState(Protocol):
    scores: dict[str, int]
    step: int  # Goes up whenever actions still in flight should no longer count.

    @property
    def phase(self) -> Named: ...

    @property
    def settings(self) -> GameSettings: ...


State = TypeVar("State", bound=GameState)
Settings = TypeVar("Settings", bound=GameSettings)
Action = TypeVar("Action")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State, Settings, Action]):
    """A game's rules. They change the state in place; the room undoes that if one raises."""

    name: str
    state: TypeAdapter[State]
    settings: type[Settings]
    actions: TypeAdapter[Action]
    presets: Mapping[str, Settings] = field(default_factory=dict)
    needs: Mapping[Need, Literal["captain", "player"]] = field(default_factory=dict)  # Who sets it.
    player_settings: Collection[str] = ()  # They name a player, and lapse when that player leaves.
    upgrades: Sequence[Upgrade] = ()  # Only ever added to.
    players_needed: Callable[[Settings], int]
    minutes: Callable[[Settings, int], int]  # An estimate, for this many players.
    # In its place, where the number of own cards decides how long the game is.
    minutes_for_cards: Callable[[Settings, int], int | None] = lambda _settings, _cards: None
    # The settings that the lobby picks for a wish.
    suit: Callable[[Wish, Turnout], Mapping[str, Any]] | None = None

    # For the game's generated TypeScript, by the names that they get there.
    view_types: Mapping[str, Any] = field(default_factory=dict)
    constants: Mapping[str, Any] = field(default_factory=dict)

    read_deck: Callable[[Sequence[Mapping[str, Any]]], Deck[Any]] = lambda _: {}
    deck_stats: Callable[[Deck[Any]], Mapping[str, int]] = lambda _: {}
    # More figures, from one language's deck and those of all languages.
    deck_details: Callable[[Deck[Any], Sequence[Deck[Any]]], Mapping[str, Any]] = lambda *_: {}
    cards_needed: Callable[[Settings, int], int] = lambda _settings, _players: 0
    card_form: Literal["words", "questions"] | None = None  # What people's own cards hold, if any.
    # Raises ValueError for an item that cannot be played.
    own_card: Callable[[Mapping[str, Any]], OwnCard] = lambda item: OwnCard("own", str(item), item)
    levels: int = 0  # An own card may have a `level` from 1 to this.
    # A card that is dealt counts as played for the club only once the game calls `Table.play`.
    only_offers_cards: bool = False
    pack_extras: PackExtras = field(default_factory=PackExtras)
    word_on: Callable[[Any], str] | None = None  # A card's word, so that its forms count as one.
    texts_on: Callable[[Any], Iterable[str]] = lambda card: [str(card)]  # For safe mode to check.
    cards_to_come: Callable[[State, Table], int] = lambda _state, _table: 1  # At least, from now.

    check_start: Callable[[Settings, Table], None] = lambda _settings, _table: None
    start: Callable[[Settings, Table], State]
    act: Callable[[State, Actor, Action, Table], None]
    deadline: Callable[[State], int | None]
    expire: Callable[[State, Table], None]
    # A game that moves by itself says how long each screen stays, and takes the step after it.
    # Unlike a deadline, that step waits for a Hold, and for a player to be there.
    is_automatic: Callable[[Settings], bool] = lambda _: False
    lingers: Callable[[State], int | None] = lambda _: None
    move_on: Callable[[State, Table], None] = lambda _state, _table: None
    ends_hold: Collection[str] = ()  # Kinds of action that take that step now.
    roster_changed: Callable[[State, Table], None]
    waiting_for: Callable[[State, Table], Sequence[str]]
    skip: Callable[[State, Table], None]  # Go on without those waited for.
    finish: Callable[[State, Table], None] | None = None  # Go to `over` as the scores stand.
    scores_corrected: Callable[[State, Table], None] = lambda _state, _table: None
    race_is_near: Callable[[State], bool] = lambda _: False
    ink_in_use: Callable[[State], Collection[str]] | None = None  # Other ink goes at each step.
    view: Callable[[State, Table], Views]
    permits: Callable[[State, Table], Iterable[Permit]] = lambda _state, _table: ()
    awards: Callable[[State, Table], Sequence[Award]] = lambda _state, _table: ()
    # The kinds of award whose values a club keeps as records, and which end is the best.
    records: Mapping[str, Literal["most", "least"]] = field(default_factory=dict)
    moments: Callable[[State, Table], Iterable[Moment]] = lambda _state, _table: ()
    preludes: Callable[[State, Table], Sequence[Act]] = lambda _state, _table: ()  # To the awards.
    read_out: Callable[[State], Script | None] = lambda _: None  # The card, if the TV reads it.
    # For a game played alone, what kind of run it is. The room keeps each kind's best score.
    solo_run: Callable[[State], str | None] = lambda _: None
    typed: Collection[str] = ("text", "word")  # The fields of its actions that safe mode checks.
    mixes_languages: Callable[[Settings], bool] = lambda _: False  # Each types in their phone's.
    censor: Callable[[State, Table], None] = lambda _state, _table: (
        None
    )  # Takes out what `is_rude` now.
    # They cost less, as only `Table.ink` is stored and sent after them. Any other change is lost.
    ink_only_actions: Collection[str] = ()
    taken_in_pause: Collection[str] = ()  # Kinds of action that a pause must not throw away.
    # Whether an action, as it was sent, names its target, and so outlasts its phase and a pause.
    outlives_phase: Callable[[Mapping[str, Any]], bool] = lambda _: False

    def own_deck(self, items: Iterable[Mapping[str, Any]]) -> Deck[Any]:
        deck: dict[str, dict[int, Any]] = {}
        for own in map(self.own_card, items):
            deck.setdefault(own.pile, {}).update(pile([(own.text, own.card)]))
        return deck


def best(scores: Mapping[str, int], among: Collection[str]) -> list[str]:
    """Equal best scores share the win."""
    standing = {player: score for player, score in scores.items() if player in among}
    top = max(standing.values(), default=0)
    return [player for player, score in standing.items() if score == top]
