from tests.table import refused


def test_undoing_wrong_gives_back_the_card_and_the_turn_and_keeps_later_punches(table):
    table.give_cards(bo=1)
    table.ask()
    table.punch("bo", "cy")
    table.rule_wrong()
    table.punch("di")
    table.moderate("undo")
    assert (table.cards("bo"), table.queue) == (1, ["bo", "cy", "di"])
    assert table.game()["ends_at"] - table.now == 3000


def test_undoing_wrong_gives_nothing_to_a_player_who_had_nothing_to_lose(table):
    table.ask()
    table.punch("bo")
    table.rule_wrong()
    table.moderate("undo")
    assert table.cards("bo") == 0


def test_undo_changes_only_the_last_ruling(table):
    table.give_cards(bo=2)
    table.ask()
    table.punch("bo", "cy")
    table.rule_wrong()
    table.rule_right()
    table.moderate("undo")
    assert (table.cards("bo"), table.cards("cy")) == (1, 0)
    with refused("nothing_to_undo"):
        table.moderate("undo")


def test_once_the_answer_was_shown_the_race_does_not_resume(table):
    table.wins_a_question("bo")
    table.moderate("undo")
    with refused("wrong_phase"):
        table.punch("cy")
    table.moderate("award", player="cy")
    assert (table.cards("bo"), table.cards("cy")) == (0, 1)


def test_undoing_the_winning_card_reopens_the_game(table):
    table.give_cards(bo=6)
    table.wins_a_question("bo")
    table.moderate("undo")
    table.moderate("discard")
    table.moderate("next")
    assert (table.phase, table.cards("bo")) == ("rolling", 6)


def test_the_moderator_or_the_captain_can_undo_until_the_next_roll(lobby):
    table = lobby.begin(first_moderator="bo")
    table.wins_a_question("di")
    table.moderate("next")
    with refused("not_moderator"):
        table.act("di", "undo")
    table.act("al", "undo")
    assert (table.phase, table.moderator, table.cards("di")) == ("review", "bo", 0)
    table.moderate("discard")
    table.moderate("next")
    table.moderate("roll")
    with refused("nothing_to_undo"):
        table.act("al", "undo")


def test_an_undo_turns_away_actions_still_in_flight(table):
    table.ask()
    table.punch("bo", "cy")
    table.rule_wrong()
    before = table.view()["phase_id"]
    table.moderate("undo")
    with refused("stale_phase"):
        table.moderate("verdict", right=True, phase_id=before)
