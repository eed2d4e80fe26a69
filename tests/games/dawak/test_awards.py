from tests.games.dawak.table import DARE


def awards(table, winner="di"):
    """Ends the game with a dare."""
    if table.phase == "result":
        table.moderate("next")
    table.state.moderator = table.ids["al"]
    table.give_cards(**{winner: 6})
    table.ask(DARE)
    table.moderate("award", player=winner)
    return {a["kind"]: (a["players"], a["value"]) for a in table.game()["awards"]}


def test_the_fastest_finger_is_the_quickest_punch_that_won_its_card(table):
    table.ask()
    table.wait(2)
    table.punch("bo")
    table.rule_right()
    table.moderate("next")
    table.ask()
    table.punch("al", "cy")
    table.rule_wrong()
    table.rule_right()
    assert awards(table) == {
        "fastest_finger": (["cy"], 1_020),
        "show_off": (["di"], 1),
        "loose_cannon": (["al"], 1),
    }


def test_a_ruling_that_was_undone_earns_nothing(table):
    table.ask()
    table.punch("bo")
    table.rule_wrong()
    table.moderate("undo")
    table.rule_right()
    table.restart()
    table.moderate("undo")
    table.moderate("discard")
    assert list(awards(table)) == ["show_off"]


def test_what_three_did_equally_well_is_no_award(table):
    table.ask()
    table.punch("bo", "cy", "di")
    for _ in range(3):
        table.rule_wrong()
    assert "loose_cannon" not in awards(table)
