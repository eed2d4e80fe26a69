"""What the rules can reach during one input: the room's own, and through `Table` a game's."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal

import orjson

from tadawak.games.catalogue import GAMES
from tadawak.games.contract import Table
from tadawak.games.dealing import Dealer, Deck, Gist, fingerprint
from tadawak.games.gallery import Picture
from tadawak.games.ink import Ink
from tadawak.games.marks import MarkSheet
from tadawak.games.memory import Memory
from tadawak.games.race import MIN_REFUND
from tadawak.games.refusal import found
from tadawak.room.change import Dismissal
from tadawak.room.effects import AddPicture, Effect, Entry, RemovePicture, SaveMarks
from tadawak.room.past import ALONE, Past
from tadawak.room.state import Device, Match, Room, Seat

MOST_CHECKED = 40_000  # Letters of own cards. Safe mode leaves out the rest, as others would wait.


@dataclass(frozen=True, slots=True)
class Services:
    decks: Mapping[str, Mapping[str, Deck[Any]]]  # By language, then by game.
    judge: Callable[[str, Sequence[str], str], bool]
    refund_of: Callable[[str], int]  # By device.
    gist: Callable[[str, str], str]  # Of a word, in a language.
    judge_answer: Callable[[str, Sequence[str], str, Sequence[str]], bool]  # With wrong choices.
    lines: Mapping[str, Mapping[str, Sequence[str]]]  # The compère's, by language and kind.
    is_rude: Callable[[str, tuple[str, ...]], bool]  # In any of these languages.
    names: Callable[[str], Sequence[str]]  # To hand out, in a language.


class Roster:
    """Who is in the room. No move in a game changes that, so it is kept from one to the next."""

    def __init__(self, room: Room) -> None:
        self.seats = {seat.id: seat for seat in room.ring}
        self.ring, self.seated = list(self.seats), [seat.id for seat in room.seats]
        self.present, self.in_charge = room.present, room.in_charge
        self.phoneless = [seat.id for seat in room.ring if seat.phoneless]
        has_keys = self.phoneless and room.host_page.connected
        self.keyed = [seat.id for seat in room.ring if seat.key] if has_keys else []
        self.host_present = room.host_present


@dataclass
class Context:
    """Made anew for each input. If that input is refused, all of this is thrown away."""

    room: Room
    ink: Ink
    packs: Mapping[str, Deck[Any]]
    services: Services
    past: Past | None = None
    memories: dict[str, Memory] = field(default_factory=dict)  # By game.
    entries: list[Entry] = field(default_factory=list)  # For the club.
    effects: list[Effect] = field(default_factory=list)
    dismissals: list[Dismissal] = field(default_factory=list)
    withdrawn: Collection[str] = ()  # The words and questions of guests' cards that must go now.
    reach: Literal["ink", "game", "room"] = "room"  # The most that this input can have changed.
    roster: Roster | None = None  # As it was before this input.

    @cached_property
    def table(self) -> "GameContext":
        """Of the game being played. Not for use before the seats and the pause are settled."""
        if self.reach == "room" or not self.roster:
            self.roster = Roster(self.room)
        return GameContext(self, found(self.room.match, "no_game").name, self.roster)

    def close(self) -> None:
        """The table refers back to this, and the collector would leave both for long."""
        vars(self).pop("table", None)

    @cached_property
    def rng(self) -> Random:
        """Seeded by the number of draws so far, so that a restart changes nobody's luck."""
        self.room.draws += 1
        return Random(f"{self.room.seed}:{self.room.draws}")

    def is_rude(self, text: str, languages: Collection[str] = ()) -> bool:
        """In safe mode. Without `languages`, in the room's."""
        room = self.room
        checked = tuple(sorted(languages or [room.language]))
        return room.safe and self.services.is_rude(text, checked)

    def is_rude_name(self, name: str) -> bool:
        return self.is_rude(name, self.services.decks)

    def own_deck(self, game: str) -> Deck[Any]:
        """What may be played of `all_own_cards`."""
        deck, texts_on = self.all_own_cards(game), GAMES[game].texts_on
        if not self.room.safe:
            return deck
        fit: dict[str, dict[int, Any]] = {name: {} for name in deck}
        letters = 0
        # The guests' few come last in a deck, and must not be what is left out.
        for name in reversed(fit):
            for key, card in deck[name].items():
                if (letters := letters + len(text := " / ".join(texts_on(card)))) > MOST_CHECKED:
                    break
                if not self.is_rude(text):
                    fit[name][key] = card
        return fit

    def all_own_cards(self, game: str) -> Deck[Any]:
        """The host's packs and the guests' cards together."""
        guests = self.room.written if self.room.guests_may_write else ()
        items = (card.item | {"author": card.author} for card in guests if card.game == game)
        written = GAMES[game].own_deck(items)
        merged: dict[str, dict[int, Any]] = {}
        for part in (*(self.packs[p.id] for p in self.room.packs if p.game == game), written):
            for name, cards in part.items():
                merged.setdefault(name, {}).update(cards)
        return merged

    def memory(self, game: str) -> Memory | None:
        if self.past and game not in self.memories:
            only_offers = GAMES[game].only_offers_cards
            self.memories[game] = Memory(self.past.seen[game], only_offers=only_offers)
        return self.memories.get(game)

    def best_alone(self, match: Match) -> int | None:
        """The score to beat in such a run: tonight's, or the season's."""
        run = match.rules.solo_run(match.state) or ""
        clubs = self.past.records.get((match.name, ALONE + run)) if self.past else None
        bests = (self.room.bests.get(match.solo_run or ""), clubs)
        return max((best for best in bests if best is not None), default=None)

    def gist(self, game: str) -> Gist:
        word_on, gist, language = GAMES[game].word_on, self.services.gist, self.room.language
        return (lambda card: gist(word_on(card), language)) if word_on else None


class GameContext(Table):
    def __init__(self, context: Context, game: str, roster: Roster | None = None) -> None:
        room, roster = context.room, roster or Roster(context.room)
        self._context, self._room, self._game, self._seats = context, room, game, roster.seats
        self.now, self.captain = room.playing_from, room.captain
        self.ring, self.seated, self.present = roster.ring, roster.seated, roster.present
        self.in_charge, self.host_present = roster.in_charge, roster.host_present
        self.phoneless, self.keyed = roster.phoneless, roster.keyed
        self.ink, self.gallery, self.paused = context.ink, room.gallery, room.pause is not None
        self.language, self.host_previews = room.language, room.host_previews
        self.is_safe, self.languages = room.safe, context.services.decks.keys()

    @property
    def connected(self) -> Collection[str]:
        return [seat.id for seat in self._room.ring if seat.connected]

    @property
    def audience(self) -> Collection[str]:
        return [device.id for device in self._room.audience]

    @property
    def rng(self) -> Random:
        return self._context.rng

    @cached_property
    def dealer(self) -> Dealer[Any]:
        room, game = self._room, self._game
        deck, own = self._context.services.decks[room.language][game], self._context.own_deck(game)
        dealt, gist = room.dealt.setdefault(game, []), self._context.gist(game)
        own_only, memory = room.plays_own_only(game), self._context.memory(game)
        return Dealer(deck, dealt, self.rng, own, own_only, room.played, gist, memory)

    def authors_of(self, word: str) -> Collection[str]:
        def gist(text: str) -> str:
            return self._context.services.gist(text, self._room.language)

        cards = (card for card in self._room.written if card.game == self._game)
        return sorted({c.author for c in cards if gist(c.item.get("word", "")) == gist(word)})

    def name_of(self, member: str) -> str:
        named: list[Seat | Device] = [*self._room.ring, *self._room.unseated]
        return next((each.name for each in named if each.id == member), "")

    def needs_of(self, player: str) -> Collection[str]:
        return seat.needs if (seat := self._seats.get(player)) else ()

    def refund_of(self, player: str) -> int:
        device = self._room.host_page if player in self.keyed else self._device_of(player)
        return self._context.services.refund_of(device.id) if device else MIN_REFUND

    def language_of(self, member: str) -> str:
        watchers = (device for device in self._room.unseated if device.id == member)
        device = self._device_of(member) if member in self._seats else next(watchers, None)
        language = device.language if device else None
        return language if language and language in self.languages else self.language

    def deck_in(self, language: str) -> Deck[Any]:
        return self._context.services.decks[language][self._game]

    def judge_in(self, language: str, guess: str, answers: Sequence[str]) -> bool:
        return self._context.services.judge(guess, answers, language)

    def is_rude(self, text: str) -> bool:
        """Where guests may type in their own languages, in all of those."""
        match = self._room.match
        mixes = match and match.rules.mixes_languages(match.state.settings)
        spoken = {self.language, *map(self.language_of, self.seated)} if mixes else ()
        return text in self._context.withdrawn or self._context.is_rude(text, spoken)

    def judge(self, guess: str, answers: Sequence[str]) -> bool:
        return self.judge_in(self.language, guess, answers)

    def judge_answer(self, guess: str, answers: Sequence[str], wrong: Sequence[str]) -> bool:
        return self._context.services.judge_answer(guess, answers, self._room.language, wrong)

    def hang(self, picture: Picture) -> None:
        self.gallery.hang(picture)
        self._context.effects.append(AddPicture(self.gallery.id, picture))

    def take_down(self, picture: str) -> None:
        self.gallery.take_down(picture)
        self._context.effects.append(RemovePicture(self.gallery.id, picture))

    def play(self, text: str) -> None:
        if memory := self._context.memory(self._game):
            memory.play(fingerprint(text))

    def hush(self) -> None:
        self._room.compere.lines = []

    def mark(self, sheet: MarkSheet) -> None:
        self._room.has_marks = True
        saved = SaveMarks(self._room.steps_before, sheet.number, orjson.dumps(sheet))
        self._context.effects.append(saved)

    def _device_of(self, player: str) -> Device | None:
        return seat.device if (seat := self._seats.get(player)) else None
