import pytest

from tests.browser.scenes import FEW, SCENES
from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused


@pytest.mark.parametrize("scene", [name for name in SCENES if SCENES[name](FEW)[0].game()])
def test_finish_leads_from_any_screen_to_the_podium_with_the_scores_as_they_stand(scene):
    table, _ = SCENES[scene](FEW)
    scores = table.scores
    table.act("host", "finish")
    table.restart()
    assert (table.phase, table.scores, table.view()["paused"]) == ("over", scores, None)
    assert {scores[winner] for winner in table.game()["winners"]} == {max(scores.values())}


def test_it_is_the_captains_and_a_second_tap_changes_nothing():
    table = TadaaamTable(*FRIENDS).begin().play_until("guessing")
    table.finds_it("cy")
    with refused("not_captain"):
        table.act("bo", "finish")
    table.act("al", "finish")
    podium = table.view()
    table.act("al", "finish")
    assert (table.view(), podium["game"]["winners"]) == (podium, ["cy"])


def test_a_finished_game_counts_for_the_evening_and_late_moves_do_not():
    table = DawakTable(*FRIENDS).begin()
    table.wins_a_question("bo")
    before = table.view()["phase_id"]
    table.act("al", "finish")
    with refused("stale_phase"):
        table.act("al", "next", phase_id=before)
    table.act("al", "end_game")
    assert table.view()["evening"]["stars"]["bo"] == 3
    with refused("no_game"):
        table.act("al", "finish")
