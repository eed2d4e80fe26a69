"""DAWAK: a race to answer the moderator's questions and do their tasks."""

from pydantic import TypeAdapter

from tadawak.games.contract import Game, Upgrade
from tadawak.games.dawak import (
    deck,
    difficulty,
    moments,
    pace,
    punch,
    quizmaster,
    roles,
    rules,
    rulings,
    settings,
    shapes,
    snatch,
    views,
)
from tadawak.games.dawak.actions import Action
from tadawak.games.dawak.state import State, keep_every_ruling

_NOTICE_ENOUGH = 4  # Nobody can know how many cards are to come.

DAWAK: Game[State, settings.DawakSettings, Action] = Game(
    name="dawak",
    state=TypeAdapter(State),
    settings=settings.DawakSettings,
    actions=TypeAdapter(Action),
    view_types={"DawakPublic": shapes.Public, "DawakSecrets": shapes.DawakSecrets},
    read_deck=deck.read_deck,
    deck_stats=deck.deck_stats,
    deck_details=deck.deck_details,
    card_form="questions",
    own_card=deck.own_card,
    levels=len(difficulty.LEVELS),
    texts_on=deck.texts_on,
    pack_extras=deck.PACK_EXTRAS,
    constants={
        "HANDS": snatch.HANDS,
        "HEAD_START": punch.HEAD_START,
        "MS_A_LETTER": quizmaster.MS_A_LETTER,
    },
    needs={"head_start": "captain"},
    player_settings=("first_moderator", "quizmaster"),
    upgrades=[Upgrade(state=keep_every_ruling)],
    players_needed=settings.players_needed,
    cards_needed=settings.cards_needed,
    cards_to_come=lambda state, _table: 0 if state.settings.in_order else _NOTICE_ENOUGH,
    minutes=settings.minutes,
    minutes_for_cards=settings.minutes_for_cards,
    presets=settings.PRESETS,
    suit=settings.suit,
    check_start=roles.check_start,
    start=rules.start,
    act=rules.act,
    deadline=pace.deadline,
    expire=rules.expire,
    is_automatic=pace.is_automatic,
    lingers=pace.lingers,
    move_on=rules.move_on,
    ends_hold={"next"},
    roster_changed=rules.roster_changed,
    waiting_for=pace.waiting_for,
    skip=rules.skip,
    finish=rules.finish,
    scores_corrected=rules.scores_corrected,
    censor=rules.censor,
    race_is_near=lambda state: state.phase.name in ("reading", "question", "poll", "tie", "snatch"),
    view=views.view,
    permits=views.permits,
    awards=rulings.awards,
    records={"fastest_finger": "least", "show_off": "most"},
    moments=moments.moments,
    preludes=moments.preludes,
    read_out=quizmaster.read_out,
    solo_run=quizmaster.solo_run,
)
