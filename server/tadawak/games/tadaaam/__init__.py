"""Tadaaam!: two neighbours each draw half of a word, and the rest get one guess."""

from typing import get_args

from pydantic import TypeAdapter

from tadawak.games.contract import YOUNG, Game
from tadawak.games.dealing import PackExtras
from tadawak.games.tadaaam import (
    cards,
    choosing,
    house,
    length,
    moments,
    pace,
    podium,
    rules,
    settings,
    shapes,
    sketches,
    views,
)
from tadawak.games.tadaaam.actions import INK_ONLY, Action, names_its_target
from tadawak.games.tadaaam.state import HOUSE, State

TADAAAM: Game[State, settings.TadaaamSettings, Action] = Game(
    name="tadaaam",
    state=TypeAdapter(State),
    settings=settings.TadaaamSettings,
    actions=TypeAdapter(Action),
    view_types={"TadaaamPublic": shapes.Public, "TadaaamSecrets": shapes.TadaaamSecrets},
    constants={"HOUSE": HOUSE, "HOUSE_NAME": house.NAME},
    read_deck=cards.read_deck,
    deck_stats=cards.deck_stats,
    deck_details=cards.deck_details,
    card_form="words",
    own_card=cards.own_card,
    pack_extras=PackExtras(word_lists=get_args(cards.Colour)),
    levels=len(cards.LEVELS),
    only_offers_cards=True,
    word_on=lambda word: word.text,
    texts_on=cards.texts_on,
    cards_to_come=choosing.cards_to_come,
    presets=settings.PRESETS,
    # The first two show a player more than the rest, so they are the captain's to give.
    needs={YOUNG: "captain", "peeks": "captain", "no_stunts": "player"},
    players_needed=lambda chosen: 1 if chosen.house_artist else 3,
    cards_needed=length.cards_needed,
    minutes=length.minutes,
    suit=settings.suit,
    start=rules.start,
    act=rules.act,
    deadline=rules.deadline,
    expire=rules.expire,
    is_automatic=lambda chosen: chosen.pace == "auto",
    lingers=pace.lingers,
    move_on=rules.skip,
    ends_hold={"next"},
    roster_changed=rules.roster_changed,
    waiting_for=rules.waiting_for,
    skip=rules.skip,
    finish=rules.finish,
    scores_corrected=podium.name_winners,
    race_is_near=lambda state: state.phase.name == "closed",
    ink_in_use=lambda state: house.ink_in_use(state) + sketches.in_use(state),
    view=views.view,
    permits=views.permits,
    awards=podium.awards,
    records={"fastest_finger": "least", "comedian": "most"},
    moments=moments.moments,
    preludes=podium.preludes,
    solo_run=house.solo_run,
    mixes_languages=lambda chosen: chosen.own_language,
    censor=rules.censor,
    ink_only_actions=INK_ONLY,
    taken_in_pause={"stroke", "hide"},
    outlives_phase=names_its_target,
)
