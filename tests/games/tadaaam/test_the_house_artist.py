from random import Random

import orjson
import pytest

from tadawak.games.ink import HEIGHT, WIDTH
from tadawak.games.tadaaam import doodles
from tadawak.games.tadaaam.drawing import MAX_POINTS, MAX_STROKES
from tadawak.languages import LANGUAGES
from tadawak.packs import builtin
from tests.games.tadaaam.table import TadaaamTable
from tests.table import refused


def with_the_house(*names, **settings):
    return TadaaamTable(*names).begin(**{"house_artist": True, "turns": 1} | settings)


def sketched(language):
    deck = builtin.decks()[language]["tadaaam"]
    return {w.text for name in deck if name.startswith("sketched") for w in deck[name].values()}


def test_two_have_a_board_each_with_the_house_and_race_for_one_of_its_own():
    table, boards = with_the_house("al", "bo"), []
    assert {entry["word"] for entry in table.game("al")["card"]} <= sketched("en")
    for _ in range(3):
        game = table.play_until("guessing").game()
        assert all(table.ink[half] for half in game["halves"].values())
        boards.append((game["artists"], game["waiting_for"]))
        table.play_until("answer")
    assert boards == [
        (["al", "house"], ["bo"]),
        (["bo", "house"], ["al"]),
        (["house", "house"], ["al", "bo"]),
    ]


@pytest.mark.parametrize(("found", "score", "winners"), [(1, 3, []), (2, 6, ["al", "bo"])])
def test_two_share_one_score_and_both_win_if_it_reaches_par(found, score, winners):
    table = with_the_house("al", "bo")
    for guesser in ("bo", "al")[:found]:
        table.play_until("guessing").finds_it(guesser)
    game = table.play_until("over").game()
    assert (table.scores, game["par"], game["winners"]) == ({"al": score, "bo": score}, 5, winners)


def test_whoever_is_away_from_a_turn_for_two_shares_in_nothing():
    table = TadaaamTable("al", "bo", "cy")
    table.vanish("cy")
    table.begin(house_artist=True, turns=1)
    for guesser in ("bo", "al"):
        table.play_until("guessing").finds_it(guesser)
    assert table.play_until("over").game()["winners"] == ["al", "bo"]
    assert table.scores == {"al": 6, "bo": 6, "cy": 0}


def test_a_partner_who_missed_a_turn_is_level_again_and_par_has_kept_up():
    table = with_the_house("al", "bo", turns=3).play_until("answer")
    table.act("bo", "rest", resting=True)
    while table.game()["turn"] == 1:
        table.play_on()
    for _ in range(3):
        table.play_until("guessing").finds_it("al")
    table.act("bo", "rest", resting=False)
    game = table.play_until("over").game()
    assert (table.scores, game["par"]) == ({"al": 15, "bo": 15}, 5 + 6 + 5)


def test_two_win_together_after_only_one_score_was_corrected():
    table = with_the_house("al", "bo", sombrero=True).play_until("guessing")
    with refused("no_sombrero"):
        table.act("al", "warn", player="bo")
    table.act("al", "adjust", player="bo", by=5)
    assert table.play_until("over").game()["winners"] == ["al", "bo"]


def test_friends_who_join_a_game_for_one_start_level():
    table = with_the_house("al", turns=2)
    table.play_until("guessing").finds_it("al")
    table.join("bo")
    table.join("cy")
    while table.game()["turn"] == 1:
        table.play_on()
    assert table.scores == {"al": 5, "bo": 5, "cy": 5}


def test_a_slip_between_two_earns_nothing_and_the_house_cannot_slip():
    table = with_the_house("al", "bo").play_until("guessing")
    with refused("not_an_artist"):
        table.act("al", "slip", player="house")
    table.act("al", "slip", player="al")
    assert table.scores == {"al": 0, "bo": 0}


def test_the_first_of_two_to_finish_does_not_stop_the_other():
    table = with_the_house("al", "bo").play_until("right")
    table.finish("al")
    table.wait(55)
    assert table.game()["waiting_for"] == ["bo"]


def test_one_watches_a_board_being_drawn_and_is_sent_no_stroke_early():
    table, seen = with_the_house("al", pace="auto").wait_until("guessing"), []
    for _ in range(5):
        seen.append(table.ink_seen_by("al"))
        table.wait(4)
    assert seen[0] == []
    assert [*map(len, seen)] == sorted({*map(len, seen)})
    assert table.ink_seen_by("al") == seen[-1] == table.wait_until("answer").ink_seen_by("tv")


@pytest.mark.parametrize(("seconds", "points"), [(1, 5), (6, 4), (17, 3), (19, 2), (29, 1)])
def test_one_guesses_as_often_as_they_like_for_more_points_the_sooner(seconds, points):
    table = with_the_house("al", pace="auto").wait_until("guessing")
    for text in ("qzx", "xzq"):
        table.guess("al", text)
    table.wait(seconds)
    assert (table.game("al")["missed"], table.game()["worth"]) == ("xzq", points)
    table.finds_it("al")
    assert table.scores == {"al": points}


def test_a_board_that_was_guessed_early_hangs_whole():
    early, late = (with_the_house("al", pace="auto").wait_until("guessing") for _ in range(2))
    early.finds_it("al")
    assert early.ink_seen_by("tv") == late.wait_until("answer").ink_seen_by("tv")


def test_a_restart_does_not_change_what_the_house_is_drawing():
    table, unbroken = (with_the_house("al", pace="auto").wait_until("guessing") for _ in range(2))
    table.wait(5)
    table.restart()
    table.reconnect("al")
    table.wait(5)
    unbroken.wait(10)
    assert table.ink_seen_by("al") == unbroken.ink_seen_by("al") != []


def test_one_adds_a_half_of_their_own_each_turn_for_the_gallery():
    table = with_the_house("al", turns=2).play_until("over")
    artists = [board["artists"] for board in table.game()["shown"]]
    assert artists == 2 * (3 * [["house", "house"]] + [["al", "house"]])
    hung = [effect.picture for effect in table.so_far.effects if hasattr(effect, "picture")]
    assert hung[-1].artists == ["al", "Klecks"]


def test_the_house_sits_out_from_the_turn_after_a_third_joins_and_is_back_when_one_leaves():
    table = with_the_house("al", "bo", turns=3).play_until("right")
    table.join("cy")
    assert table.play_until("guessing").game()["artists"] == ["al", "house"]
    assert table.play_until("choosing").play_until("guessing").game()["artists"] == ["al", "bo"]
    table.act("cy", "leave")
    assert table.play_until("choosing").play_until("guessing").game()["artists"] == ["al", "house"]
    assert table.play_until("over").game()["par"] is None


def test_the_house_draws_from_its_sketchbook_and_is_typed_at_whatever_the_settings():
    table = with_the_house("al", "bo", free_words=True, guessing="shouted")
    assert table.game("al")["card"]
    typed = []
    for _ in range(3):
        typed.append(table.play_until("closed").play_until("guessing").game()["is_typed"])
    assert typed == [False, False, True]


def test_the_halves_of_its_own_board_come_from_different_drawings(monkeypatch):
    used = []
    monkeypatch.setattr(doodles, "half", lambda drawing, *_: used.append(drawing) or ())
    with_the_house("al")
    assert len(set(used)) == len(used) == 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sketchbook_has_its_words_in_every_language(language):
    assert len(sketched(language)) == len(sketched("en")) >= 120


@pytest.mark.long
def test_each_drawing_is_ink_that_a_player_could_have_sent_and_fills_both_halves():
    for both in builtin.decks()["en"]["tadaaam"]["sketchbook"].values():
        assert len(set(both)) == 2
        for drawing, side in zip(both * 2, ("left", "left", "right", "right"), strict=True):
            strokes = doodles.half(drawing, side, Random(0))
            points = [p for stroke in strokes for p in orjson.loads(stroke.encoded)["points"]]
            assert len(strokes) <= MAX_STROKES
            assert len(points) <= MAX_POINTS
            for values, size in zip(zip(*points, strict=True), (WIDTH, HEIGHT), strict=True):
                assert 0 <= min(values) < min(values) + size / 3 < max(values) <= size, drawing
