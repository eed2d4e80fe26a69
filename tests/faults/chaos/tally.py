"""The scores and the ink that follow from the acknowledged actions, by the printed rules."""

from collections import Counter, defaultdict
from typing import NamedTuple


class Acknowledged(NamedTuple):
    player: str
    action: dict
    view: dict  # As the player saw it before. It says which card or half is meant, never a score.


def ink(log):
    halves = defaultdict(list)
    for _, action, view in log:
        if action["kind"] in ("stroke", "undo") and view["game"]["name"] == "tadaaam":
            strokes = halves[view["game"]["easel"]["half"]]
            if action["kind"] == "stroke":
                strokes.append({name: value for name, value in action.items() if name != "kind"})
                continue
            while strokes.pop()["joined"]:  # An undo takes all the pieces of the last stroke.
                pass
    return dict(halves)


def tadaaam_scores(log):
    """No board gets more than one right guess, so there is no race to judge."""
    scores, words = Counter(), {}
    for player, action, view in log:
        match action, view["game"]:
            case {"kind": "choose", "number": number}, {"card": card}:
                words[player] = next(entry["word"] for entry in card if entry["number"] == number)
            case {"kind": "guess", "text": text}, {"artists": [right, left]}:
                if text == words[right]:
                    scores.update({player: 2, right: 1, left: 1})
    return scores


def dawak_scores(log):
    scores, before_ruling = Counter(), None
    for _, action, _ in log:
        if action["kind"] in ("verdict", "award", "discard"):
            before_ruling = scores.copy()
        match action:
            case {"kind": "verdict", "right": False, "player": player}:
                scores[player] = max(0, scores[player] - 1)
            case {"kind": "verdict" | "award", "player": player}:
                scores[player] += 1
            case {"kind": "undo"}:
                scores = before_ruling
    return scores


SCORES = {"tadaaam": tadaaam_scores, "dawak": dawak_scores}
