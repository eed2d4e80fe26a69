import pytest

from tadawak.games.tadaaam.cards import Word
from tadawak.packs import builtin
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused


@pytest.mark.parametrize(
    ("level", "card"),
    [
        ("easy", {1: "green", 2: "green", 3: "green"}),
        ("normal", {4: "orange", 5: "orange", 6: "orange"}),
        ("hard", {7: "red", 8: "red", 9: "blue", 10: "blue"}),
    ],
)
def test_a_card_offers_the_entries_of_the_agreed_level(table, level, card):
    entries = table.begin(level=level).game("al")["card"]
    assert {entry["number"]: entry["colour"] for entry in entries} == card
    deck = builtin.decks()["en"]["tadaaam"]
    for entry in entries:
        assert entry["word"] in {word.text for word in deck[entry["colour"]].values()}


def test_an_entry_of_another_level_cannot_be_picked(table):
    table.begin(level="easy")
    with refused("not_on_card"):
        table.act("al", "choose", number=7)


def test_drawing_starts_when_all_have_picked(table):
    table.begin()
    for player in ("al", "bo", "cy"):
        table.act(player, "choose", number=5)
    assert (table.phase, table.game()["waiting_for"]) == ("choosing", ["di"])
    picked = table.game("di")["card"][2]
    table.act("di", "choose", number=picked["number"])
    assert (table.phase, table.game("di")["word"]) == ("right", picked["word"])


def test_each_board_passes_to_its_owners_left_neighbour_who_learns_the_word(table):
    table.begin().play_until("right")
    words = [table.game(player)["word"] for player in FRIENDS]
    table.play_on()
    assert table.phase == "left"
    assert [table.game(player)["word"] for player in ("bo", "cy", "di", "al")] == words


def test_neighbours_follow_the_order_that_the_captain_gave_the_seats(table):
    table.act("al", "order_seats", players=[table.ids[p] for p in ("al", "di", "bo", "cy")])
    assert table.begin().play_until("closed").game()["artists"] == ["al", "di"]


def test_the_right_half_stays_hidden_until_the_shutters_open(table):
    secret = [[1, 2], [3, 4]]
    table.begin().play_until("right").draw("al", secret)
    assert [who for who in (*FRIENDS, "tv") if secret in table.ink_seen_by(who)] == ["al"]
    for phase in ("left", "closed"):
        table.play_until(phase)
        assert not any(secret in table.ink_seen_by(who) for who in (*FRIENDS, "tv"))
    table.open_board()
    assert all(secret in table.ink_seen_by(who) for who in (*FRIENDS, "tv"))


def test_the_player_holding_a_board_opens_it(table):
    table.begin().play_until("closed")
    assert table.game()["artists"] == ["al", "bo"]
    with refused("not_presenter"):
        table.act("al", "open")
    table.act("bo", "open")
    assert table.phase == "guessing"


def test_the_first_right_guess_earns_2_points_and_each_artist_1(table):
    table.begin().play_until("guessing").finds_it("di")
    assert table.phase == "answer"
    assert table.scores == {"al": 1, "bo": 1, "cy": 0, "di": 2}


def test_after_the_first_right_guess_nobody_scores_on_that_board(table):
    table.begin().play_until("guessing").guess("di", table.word)
    table.wait(0.03)
    table.guess("cy", table.word)
    assert table.scores == {"al": 1, "bo": 1, "cy": 0, "di": 2}


def test_first_is_by_the_tap_on_send_and_not_by_arrival(table):
    table.refunds["cy"] = 200
    table.begin().play_until("guessing").wait(5)
    table.guess("di", table.word, ago=2)
    table.wait(0.1)
    table.guess("cy", table.word, ago=150)
    assert table.game()["finders"] == ["cy"]


def test_right_guesses_that_tie_both_score(table):
    table.begin().play_until("guessing").guess("di", table.word)
    table.wait(0.005)
    table.guess("cy", table.word)
    assert table.scores == {"al": 1, "bo": 1, "cy": 2, "di": 2}


def test_everyone_has_exactly_one_guess(table):
    table.begin().play_until("guessing").guess("cy", "a wild stab")
    with refused("one_guess"):
        table.guess("cy", table.word)


def test_the_artists_do_not_guess(table):
    table.begin().play_until("guessing")
    for artist in ("al", "bo"):
        with refused("artists_dont_guess"):
            table.guess(artist, table.word)


@pytest.mark.parametrize(("text", "code"), [("  ", "text_empty"), ("x" * 61, "text_too_long")])
def test_a_guess_that_is_refused_is_not_spent(table, text, code):
    table.begin().play_until("guessing")
    with refused(code):
        table.guess("cy", text)
    table.finds_it("cy")
    assert table.scores["cy"] == 2


@pytest.mark.parametrize("guess", ["a bike", "Bicycles!", "bicylce"])
def test_an_alias_a_plural_or_a_typo_still_counts(table, guess):
    table.begin().play_until("guessing").state.board.word = Word("bicycle", ("bike",))
    table.guess("cy", guess)
    table.wait(1)
    assert table.scores["cy"] == 2


def test_if_nobody_finds_it_the_word_is_shown_and_nobody_scores(table):
    table.begin().play_until("guessing").guess("cy", "a wild stab")
    table.act("di", "no_idea")
    assert (table.phase, table.game()["word"]) == ("answer", table.word)
    assert set(table.scores.values()) == {0}


def test_guessing_ends_after_30_seconds(table):
    table.begin().play_until("guessing").wait(29.999)
    assert table.phase == "guessing"
    table.wait(0.001)
    assert table.phase == "answer"


def test_the_presenter_or_the_captain_moves_on(table):
    table.begin().play_until("answer")
    with refused("not_presenter"):
        table.act("cy", "next")
    table.act("al", "next")
    assert (table.phase, table.game()["artists"]) == ("closed", ["bo", "cy"])


def test_a_game_has_five_turns_with_a_board_for_each_player(table):
    table.begin().play_until("over")
    assert (table.game()["turn"], len(table.game()["shown"])) == (5, 20)


def test_the_last_boards_word_is_shown_before_the_podium(table):
    table.begin(turns=1)
    for _ in range(3):
        table.play_until("answer").next_board()
    table.play_until("guessing").wait(600)
    assert (table.phase, table.game()["word"]) == ("answer", table.word)


def test_the_best_score_wins(table):
    table.begin(turns=1).play_until("guessing").finds_it("cy")
    assert table.play_until("over").game()["winners"] == ["cy"]


def test_equal_best_scores_share_the_win(table):
    table.begin(turns=1).play_until("guessing").finds_it("cy")
    table.play_until("closed").play_until("guessing").finds_it("al")
    assert table.scores == {"al": 3, "bo": 2, "cy": 3, "di": 0}
    assert table.play_until("over").game()["winners"] == ["al", "cy"]


@pytest.mark.long
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nine_players_finish_two_games_without_seeing_a_word_twice(level):
    table, seen = TadaaamTable(*"abcdefghi"), []
    for _ in range(2):
        table.begin(level=level)
        for turn in range(1, 6):
            seen += [entry["word"] for p in table.players for entry in table.game(p)["card"]]
            table.play_until("right").play_until("over" if turn == 5 else "choosing")
    assert len(set(seen)) == len(seen) >= 270
