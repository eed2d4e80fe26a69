"""Each player gets a card and picks an entry, or writes a free word."""

from tadawak.games.contract import Actor, Table
from tadawak.games.refusal import require
from tadawak.games.tadaaam.actions import Choose, Swap
from tadawak.games.tadaaam.cards import Entry, Word, deal_card
from tadawak.games.tadaaam.state import Board, Choosing, State
from tadawak.games.text import MAX_WORD, tidy


def deal(state: State, table: Table) -> Choosing:
    if state.settings.free_words:
        return Choosing({player: [] for player in table.present})
    to_come = cards_to_come(state, table) + len(table.present)
    cards = {p: _deal_to(p, state, table, to_come - n) for n, p in enumerate(table.present)}
    return Choosing(cards)


def cards_to_come(state: State, table: Table) -> int:
    """In the turns after this one."""
    turns = 0 if state.settings.free_words else state.settings.turns - state.turn
    return turns * len(table.present)


def another_card(player: str, state: State, table: Table) -> list[Entry]:
    return _deal_to(player, state, table, cards_to_come(state, table) + 1)


def _deal_to(player: str, state: State, table: Table, to_come: int) -> list[Entry]:
    artists = (player, table.left_neighbour(player, table.present))
    return deal_card(table.dealer, state.settings.level, artists, to_come)


def act(state: State, phase: Choosing, actor: Actor, action: Choose | Swap, table: Table) -> None:
    require(actor.id in phase.cards, "not_drawing")
    require(actor.id not in phase.chosen, "already_chosen")
    if isinstance(action, Swap):
        require(may_swap(state, actor.id, table), "no_swap")
        phase.cards[actor.id] = another_card(actor.id, state, table)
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
    return (phase.cards[player] or another_card(player, state, table))[0].word
