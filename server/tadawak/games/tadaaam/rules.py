"""Every transition of Tadaaam!

    choosing → right → left → closed → guessing → answer → over
        ↑                        ↑__next board______|
        |________________next turn__________________|

An action only records what someone did. `_settle` then moves the game on for as long as nobody
is left to wait for, so a last pick, a leaver and a timer all take the same path. So do the steps of
a game that moves by itself.

With the house artist, `left` takes no time. For one player its boards come first in a turn.
"""

from tadawak.games.contract import HOST, Actor, Table
from tadawak.games.gallery import Picture
from tadawak.games.refusal import require
from tadawak.games.tadaaam import (
    actions,
    choosing,
    crowd,
    drawing,
    encore,
    guessing,
    hiding,
    house,
    length,
    podium,
    seam,
    sketches,
    sombrero,
)
from tadawak.games.tadaaam.settings import TadaaamSettings
from tadawak.games.tadaaam.state import (
    HOUSE,
    Answer,
    Choosing,
    Closed,
    Drawing,
    Guessing,
    Over,
    State,
)


def start(settings: TadaaamSettings, table: Table) -> State:
    state = State(settings, dict.fromkeys(table.seated, 0), Choosing({}), began=table.now)
    _next_turn(state, table)
    sketches.provide(state, table)
    return state


def act(state: State, actor: Actor, action: actions.Action, table: Table) -> None:
    match state.phase, action:
        case Choosing() as phase, actions.Choose() | actions.Swap():
            choosing.act(state, phase, actor, action, table)
        case _, actions.OnAHalf(half=str(half)) if half != _easel_of(state, actor.id):
            drawing.act_late(state, actor, action, half, table)
        case Drawing() as phase, actions.Draw() | actions.Correct() | actions.Finish():
            drawing.act(state, phase, actor, action, table)
        case Drawing(name="right") as phase, actions.Swap():
            drawing.swap_word(state, phase, actor, table)
        case _, actions.Hide():
            _hide(state, actor, action, table)
        case Closed(is_held=True), actions.Open() | actions.Slip():
            require(actor.id == HOST and action.kind == "open", "host_looks_first")
            _move_on(state, table)
        case Closed(), actions.Open():
            require(actor.id == presenter(state, table), "not_presenter")
            _move_on(state, table)
        case Guessing() as phase, actions.Guess() | actions.NoIdea():
            guessing.guess(state, phase, actor, action, table)
        case Guessing() | Answer() as phase, actions.Overrule() | actions.Shouted():
            guessing.rule(state, phase, actor, action, table)
            guessing.score(state, _give_answer(state, table), table)
        case Closed() | Guessing() | Answer(), actions.Slip(player=culprit):
            require(culprit in state.board.artists and culprit != HOUSE, "not_an_artist")
            require(actor.id == culprit or actor.is_captain, "not_your_slip")
            answer = _give_answer(state, table)
            answer.slipped = culprit
            guessing.score(state, answer, table)
        case Answer(slipped=str(culprit)) as answer, actions.NoSlip():
            require(actor.id == culprit or actor.is_captain, "not_your_slip")
            answer.slipped = None
            guessing.score(state, answer, table)
        case Answer() as answer, actions.Laugh(player=player):
            encore.laugh(state, answer, actor, player, table)
        case Answer(closing=False), actions.NextBoard():
            require(actor.id == presenter(state, table) or actor.is_captain, "not_presenter")
            _show_board(state, state.on_show + 1, table)
        case Over() as phase, actions.Favourite():
            podium.vote(state, phase, actor, action.board, table)
        case phase, actions.Warn() | actions.Agree() if not isinstance(phase, Over):
            sombrero.act(state, actor, action, table)
        case _:
            require(False, "wrong_phase")
    if not table.paused and action.kind not in actions.INK_ONLY:
        _settle(state, table)


def deadline(state: State) -> int | None:
    stroke = house.next_stroke(state, state.phase) if isinstance(state.phase, Guessing) else None
    times = (_phase_ends(state), stroke, state.vote.ends if state.vote else None)
    return min((time for time in times if time is not None), default=None)


def expire(state: State, table: Table) -> None:
    ends = _phase_ends(state)
    if ends is not None and ends <= table.now:
        _move_on(state, table)
    elif isinstance(state.phase, Guessing) and house.is_watched(state):
        house.draw_on(state, state.phase, table)
    _settle(state, table)


def roster_changed(state: State, table: Table) -> None:
    if not isinstance(state.phase, Over):
        for player in table.seated:
            state.scores.setdefault(player, 0)
        _settle(state, table)


def skip(state: State, table: Table) -> None:
    """To go on without the host is to go on without the board that they have not passed."""
    if isinstance(state.phase, Closed) and state.phase.is_held:
        hiding.hide_board(state, None, table)
        _show_board(state, state.on_show + 1, table)
    else:
        _move_on(state, table)
    _settle(state, table)


def censor(state: State, table: Table) -> None:
    if hiding.censor(state, table):
        _show_board(state, state.on_show + 1, table)


def finish(state: State, table: Table) -> None:
    sombrero.close(state, table)
    state.boards, state.on_show, state.proposers = [], 0, []
    state.enter(Over(house.winners(state, table)))


def waiting_for(state: State, table: Table) -> list[str]:
    match state.phase:
        case Choosing() as phase:
            return choosing.undecided(phase, table)
        case Drawing() as phase:
            return drawing.unfinished(state, phase, table)
        case Closed(is_held=True):
            return [HOST]
        case Guessing() as phase if guessing.is_typed(state):
            listener = [presenter(state, table)] * guessing.may_still_shout(state, phase, table)
            return guessing.yet_to_guess(state, phase, table) or listener
        case Guessing() if not guessing.guessers(state, table.seated):
            return []
        case Answer(closing=True):
            return sombrero.yet_to_vote(state, table)
        case Closed() | Guessing() | Answer():
            return [presenter(state, table)]
        case Over():
            return []


def presenter(state: State, table: Table) -> str:
    """Whoever holds the board on show: its left artist, or a stand-in while they are away."""
    board = state.board
    # With no captain, any player can open the house's boards. Only the host can rule on others.
    anyone = table.present[0] if board.is_the_houses and table.present else HOST
    people = [each for each in (board.left, board.right, table.captain or anyone) if each != HOUSE]
    return next((each for each in people if each in table.present or each == HOST), people[0])


def _hide(state: State, actor: Actor, action: actions.Hide, table: Table) -> None:
    require(actor.is_captain, "not_captain")
    if action.player:
        hiding.hide_guess(state, action.player, table)
    elif hiding.hide_board(state, action.board, table):
        _show_board(state, state.on_show + 1, table)


def _is_for_the_host(state: State, table: Table) -> bool:
    return table.host_previews and not state.board.is_the_houses


def _easel_of(state: State, player: str) -> str | None:
    return drawing.half_of(state, state.phase, player) if isinstance(state.phase, Drawing) else None


def _phase_ends(state: State) -> int | None:
    if isinstance(state.phase, Drawing):
        return drawing.ends(state, state.phase)
    return guessing.ends(state, state.phase) if isinstance(state.phase, Guessing) else None


def _settle(state: State, table: Table) -> None:
    sombrero.count(state, table)
    while table.present and not isinstance(state.phase, Over) and not waiting_for(state, table):
        _move_on(state, table)
    match state.phase:
        case Choosing() as phase:
            choosing.watch_for_children(phase, table)
        case Drawing() as phase:
            drawing.watch_for_last_two(state, phase, table)
        case Closed() as phase:
            phase.is_held = _is_for_the_host(state, table)
        case Guessing() as phase:
            guessing.watch_for_last_call(state, phase, table)
        case _:
            pass
    sketches.provide(state, table)


def _move_on(state: State, table: Table) -> None:
    """Ends the phase, whoever is still busy in it."""
    match state.phase:
        case Choosing() as phase:
            state.boards = choosing.hand_out_boards(state, phase, table)
            state.enter(Drawing("right", began=table.now))
        case Drawing(name="right") as phase:
            drawing.put_pens_down(state, phase, table)
            _pass_boards(state, table)
        case Drawing() as phase:
            drawing.put_pens_down(state, phase, table)
            state.tempo.reveal_began = table.now
            _show_board(state, 0, table)
        case Closed():
            state.phase = Guessing(opened=table.now, look=seam.look_at(state.board, table.ink))
        case Guessing():
            guessing.score(state, _give_answer(state, table), table)
        case Answer(closing=True):
            finish(state, table)
        case Answer():
            _show_board(state, state.on_show + 1, table)
        case Over():
            pass


def _next_turn(state: State, table: Table) -> None:
    if state.turn == state.turns:
        if state.vote and isinstance(state.phase, Answer):
            state.phase.closing = True
        else:
            finish(state, table)
        return
    if state.turn:
        length.note_turn(state, table.now)
    state.boards, state.on_show, state.proposers = [], 0, []
    state.turn += 1
    company = state.company
    house.take_a_seat(state, table)
    length.begin_turn(state, company, table.now)
    state.is_a_crowd = len(table.present) > crowd.MOST_IN_A_RING
    boards = length.plan_turn(state, len(table.present), crowd.boards_owed(state, table), table.now)
    # In a short turn the boards go to those who are behind.
    behind_first = sorted(table.present, key=lambda player: state.scores[player])
    line = crowd.in_line(state, boards, table) if state.is_a_crowd else behind_first
    state.left_only = line[boards:]
    state.handicap = table.rng.choice(state.settings.wheel) if state.settings.wheel else None
    if state.company == "solo":
        state.boards = [house.own_board(state, table) for _ in range(house.BOARDS_FOR_ONE)]
        _show_board(state, 0, table)
    else:
        state.enter(choosing.deal(state, table))


def _pass_boards(state: State, table: Table) -> None:
    # A leaver's board goes with them and the ring closes, so everyone still holds exactly one.
    # Whoever is only away, and has drawn, stays in the ring: they may be back for the left half.
    state.boards = [
        board
        for board in state.boards
        if board.right in table.present
        or (
            board.right in table.seated and not drawing.is_blank(table.ink.get(board.halves[0], ()))
        )
    ]
    lefts = choosing.neighbours(state, [board.right for board in state.boards], table)
    for board in state.boards:
        board.left = lefts[board.right]
        if board.left == HOUSE:
            house.draw_left_half(board, table)
        elif not state.settings.free_words:
            board.authors = [*table.authors_of(board.word.text)]
    if state.company == "duo":
        state.boards.append(house.own_board(state, table))
    state.enter(Drawing("left", began=table.now))


def _show_board(state: State, index: int, table: Table) -> None:
    if index < len(state.boards):
        state.on_show = index
        state.enter(Closed(is_held=_is_for_the_host(state, table)))
    elif state.boards and house.is_watched(state):
        state.boards, state.on_show = [], 0
        state.enter(choosing.deal(state, table))
    else:
        _next_turn(state, table)


def _give_answer(state: State, table: Table) -> Answer:
    """Shows the word, if it is not showing yet, and hangs the board in the gallery."""
    phase = state.phase
    if isinstance(phase, Answer):
        return phase
    guessed = phase if isinstance(phase, Guessing) else Guessing(opened=table.now)
    answer = Answer(guessed.attempts, guessed.audience, opened=guessed.opened, given=table.now)
    answer.drawn_for = guessed.drawn_for
    state.phase = answer
    guessing.tally_audience(state, answer)
    board = state.board
    state.revealed.append(board)
    table.play(board.word.text)
    if house.is_watched(state):
        house.complete(board, table)
    house.raise_par(state)
    table.hang(
        Picture(
            id=board.id,
            word=board.word.text,
            artists=[house.NAME if a == HOUSE else table.name_of(a) for a in board.artists],
            right=table.ink.get(board.half("right"), ()),
            left=table.ink.get(board.half("left"), ()),
        )
    )
    return answer
