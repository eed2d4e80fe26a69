"""Tadaaam!: two neighbours each draw half of a word, and the rest get one guess."""

from typing import get_args

from pydantic import TypeAdapter

from tadawak.games.contract import Game
from tadawak.games.dealing import PackExtras
from tadawak.games.tadaaam import cards, choosing, podium, rules, settings, shapes, views
from tadawak.games.tadaaam.actions import AT_THE_EASEL, Action
from tadawak.games.tadaaam.state import State

TADAAAM: Game[State, settings.TadaaamSettings, Action] = Game(
    name="tadaaam",
    state=TypeAdapter(State),
    settings=settings.TadaaamSettings,
    actions=TypeAdapter(Action),
    view_types={"TadaaamPublic": shapes.Public, "TadaaamSecrets": shapes.TadaaamSecrets},
    read_deck=cards.read_deck,
    deck_stats=cards.deck_stats,
    card_form="words",
    own_card=cards.own_card,
    pack_extras=PackExtras(word_lists=get_args(cards.Colour)),
    word_on=lambda word: word.text,
    cards_to_come=choosing.cards_to_come,
    presets=settings.PRESETS,
    # The first two show a player more than the rest, so they are the captain's to give.
    needs={"young": "captain", "peeks": "captain", "no_stunts": "player"},
    players_needed=lambda _: 3,
    cards_needed=lambda chosen, players: 0 if chosen.free_words else chosen.turns * players,
    minutes=settings.minutes,
    start=rules.start,
    act=rules.act,
    deadline=rules.deadline,
    expire=rules.expire,
    roster_changed=rules.roster_changed,
    waiting_for=rules.waiting_for,
    skip=rules.skip,
    finish=rules.finish,
    scores_corrected=podium.name_winners,
    race_is_near=lambda state: state.phase.name in ("closed", "guessing"),
    view=views.view,
    permits=views.permits,
    awards=podium.awards,
    taken_in_pause={"stroke"},
    outlives_phase=lambda action: action["kind"] in AT_THE_EASEL and bool(action.get("half")),
)
