"""Each player gets a card and picks an entry, or writes a free word."""

from tadawak.games.contract import Actor, Table
from tadawak.games.refusal import require
from tadawak.games.tadaaam.actions import Choose, Swap
from tadawak.games.tadaaam.cards import Word, deal_card
from tadawak.games.tadaaam.state import Board, Choosing, State
from tadawak.games.text import MAX_WORD, tidy


def deal(state: State, table: Table) -> Choosing:
    if state.settings.free_words:
        return Choosing({player: [] for player in table.present})
    to_come = len(table.present) * (state.settings.turns - state.turn + 1)
    return Choosing(
        {
            player: deal_card(table.dealer, state.settings.level, to_come - dealt)
            for dealt, player in enumerate(table.present)
        }
    )


def act(state: State, phase: Choosing, actor: Actor, action: Choose | Swap, table: Table) -> None:
    require(actor.id in phase.cards, "not_drawing")
    require(actor.id not in phase.chosen, "already_chosen")
    if isinstance(action, Swap):
        require(may_swap(state, actor.id, table), "no_swap")
        phase.cards[actor.id] = deal_card(table.dealer, state.settings.level)
    elif state.settings.free_words:
        phase.chosen[actor.id] = Word(tidy(action.word or "", MAX_WORD))
    else:
        words = {entry.number: entry.word for entry in phase.cards[actor.id]}
        require(action.number in words, "not_on_card")
        phase.chosen[actor.id] = words[action.number or 0]


def may_swap(state: State, player: str, table: Table) -> bool:
    return "young" in table.needs_of(player) and not state.settings.free_words


def undecided(phase: Choosing, table: Table) -> list[str]:
    return [p for p in table.present if p in phase.cards and p not in phase.chosen]


def hand_out_boards(state: State, phase: Choosing, table: Table) -> list[Board]:
    owners = [player for player in table.present if player in phase.cards]
    return [
        Board(
            id=f"{table.rng.getrandbits(48):012x}",
            word=_word_of(state, phase, owner, table),
            right=owner,
            left=table.left_neighbour(owner, owners),
        )
        for owner in owners
    ]


def _word_of(state: State, phase: Choosing, player: str, table: Table) -> Word:
    """Whoever was skipped draws the first word of a card."""
    if player in phase.chosen:
        return phase.chosen[player]
    return (phase.cards[player] or deal_card(table.dealer, state.settings.level))[0].word
