"""The podium takes one subject at a time. The result stands from the start: this is only show."""

from tadawak.games.show import Act
from tadawak.room.context import Context
from tadawak.room.state import Ending, Match

WINNER = "winner"
_AN_AWARD, _A_STEP, _THE_PAUSE, _THE_WINNER = 3_500, 3_000, 2_500, 9_000


def follow(context: Context, was_over: bool) -> None:
    """After any input."""
    match = context.room.match
    if match is None:
        return
    if not match.over:
        match.ending, match.acts_begun = None, []
    elif not was_over:
        _go_to(context, match, 0)
    elif match.ending:
        acts = _acts(context, match)
        if not any(act.is_needed for act in acts if act.name == match.ending.act):
            move_on(context, match)


def move_on(context: Context, match: Match) -> None:
    if match.ending:
        _go_to(context, match, match.ending.place + 1)


def _go_to(context: Context, match: Match, first: int) -> None:
    acts, now = _acts(context, match), context.room.game_clock
    to_come = (
        Ending(act.name, place, now + act.lasts)
        for place, act in enumerate(acts)
        if place >= first and act.is_needed
    )
    match.ending = next(to_come, None)
    if match.ending:
        match.acts_begun.append(match.ending.act)


def _acts(context: Context, match: Match) -> list[Act]:
    table = context.table
    scores = {score for player, score in match.state.scores.items() if player in table.seated}
    steps = len(scores - {0})
    return [
        *match.rules.preludes(match.state, table),
        *(
            Act(f"award {each['kind']}", _AN_AWARD)
            for each in match.rules.awards(match.state, table)
        ),
        Act("third", _A_STEP, steps >= 3),
        Act("second", _A_STEP, steps >= 2),
        Act("pause", _THE_PAUSE, len(scores) > 1),
        Act(WINNER, _THE_WINNER, steps > 0),
    ]
