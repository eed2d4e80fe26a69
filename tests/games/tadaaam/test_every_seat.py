"""A crowd, a guest with no phone, a young child, and each in their own language."""

from collections import Counter

import pytest

from tadawak.games.dealing import fingerprint
from tadawak.games.tadaaam.cards import Word
from tadawak.languages import LANGUAGES
from tadawak.packs import builtin
from tests.games.tadaaam.table import TadaaamTable
from tests.simulation import Simulation
from tests.table import FRIENDS, refused


def crowd(players=40, **settings):
    return TadaaamTable(*(f"p{n}x" for n in range(players))).begin(**settings)


def family(**settings):
    table = TadaaamTable(*FRIENDS, "kid")
    table.add_seat("gran")
    table.needs("kid", "young")
    return table.begin(**settings)


@pytest.mark.parametrize("players", [17, 23, 40])
def test_a_crowd_has_eight_boards_a_turn_and_takes_turns_fairly(players):
    table, halves = crowd(players, turns=5), Counter()
    for _ in range(5):
        artists = [a for board in table.play_until("closed").state.boards for a in board.artists]
        assert len(set(artists)) == len(artists) == 16
        halves.update(artists)
        counts = [halves[seat.id] for seat in table.room.seats]
        assert max(counts) - min(counts) <= 1
        for _ in range(8):
            table.act("host", "hide")
    assert table.phase == "over"


def test_sixteen_are_no_crowd():
    assert len(crowd(16).play_until("closed").state.boards) == 16


def test_in_a_crowd_a_right_guess_scores_one_and_the_first_two():
    table = crowd().play_until("guessing")
    first, second, third, *others = table.game()["waiting_for"]
    for player, text in ((third, "qzx"), (first, table.word), (second, table.word)):
        table.guess(player, text)
        table.wait(3)
    assert table.word.encode() not in table.sent_to(others[0])
    earned = {first: 2, second: 1, **dict.fromkeys(table.game()["artists"], 1)}
    assert table.wait_until("answer").game()["points"] == earned
    table.act(table.game()["artists"][0], "accept", player=third)
    assert table.game()["points"] == earned | {third: 2, first: 1}


def test_a_crowds_guesses_do_not_swell_the_view():
    table = crowd(encore=True).play_until("guessing")
    for player in table.game()["waiting_for"]:
        table.guess(player, f"a big {player}")
    assert (len(table.game()["guesses"]), len(table.game(table.game()["artists"][0])["typed"])) == (
        6,
        38,
    )
    assert max(len(table.encoded_view(viewer)) for viewer in table.ids.values()) < 8000


@pytest.mark.long
@pytest.mark.parametrize(("tempo", "longest"), [(0.6, 22), (1, 22), (1.6, 25)])
def test_forty_all_draw_in_twenty_minutes(tempo, longest):
    party = Simulation("tadaaam", 40, seed=1, tempo=tempo, wish={"who": "crowd", "minutes": 20})
    assert 17 < party.play() < longest
    assert len({a for board in party.table.state.revealed for a in board.artists}) == 40


def test_a_guest_with_no_phone_never_draws_and_nobody_waits_for_them_or_a_child():
    table = family(turns=1)
    assert "gran" not in table.game()["drawers"] + table.play_until("left").game()["drawers"]
    assert table.play_until("guessing").game()["waiting_for"] == ["cy", "di"]


@pytest.mark.parametrize("who", ["gran", "kid"])
def test_an_artist_credits_a_shout_while_the_others_type(who):
    table = family().play_until("guessing")
    assert table.game("bo")["may"]["shouted"] == ["kid", "gran"]
    with refused("artists_decide"):
        table.act("cy", "shouted", player=who)
    with refused("type_instead"):
        table.act("bo", "shouted", player="cy")
    table.act("bo", "shouted", player=who)
    assert table.game()["points"] == {who: 2, "al": 1, "bo": 1}


def test_a_shout_that_is_credited_later_shares_the_find_and_can_be_taken_back():
    table = family().play_until("guessing")
    table.finds_it("cy")
    table.act("host", "shouted", player="gran")
    assert table.game()["points"] == {"cy": 2, "gran": 2, "al": 1, "bo": 1}
    table.act("host", "shouted", player=None)
    assert (table.scores["cy"], table.scores["gran"]) == (2, 0)


def test_a_child_and_whoever_passes_them_a_board_get_green_words_with_pictures():
    table = family(level="hard")
    colours = {
        p: {entry["colour"] for entry in table.game(p)["card"]} for p in table.game()["drawers"]
    }
    assert [p for p in colours if colours[p] == {"green"}] == ["di", "kid"]
    for side in ("choosing", "right", "left"):
        game = table.play_until(side).game("kid")
        sketches = [entry["sketch"] for entry in game.get("card", ())] or [game["sketch"]]
        sent = table.so_far.views.ink(table.ids["kid"])
        assert all(sent[canvas] for sketch in sketches for canvas in sketch.values())
        assert [who for who in table.ids if b"sketch" in table.sent_to(who)] == ["kid"]


@pytest.mark.parametrize(("adults_take", "all_take"), [(1, 10), (14, 14)])
def test_a_child_has_ten_seconds_to_pick_or_as_long_as_the_adults_take(adults_take, all_take):
    table = family(pace="auto")
    began = table.now
    table.wait(adults_take)
    for player in FRIENDS:
        table.act(player, "choose", number=table.game(player)["card"][0]["number"])
    assert table.wait_until("right").now - began == 1000 * all_take


@pytest.mark.parametrize(("typists_take", "open_for"), [(1, 12), (20, 23), (29, 30)])
def test_a_hasty_no_idea_leaves_those_who_shout_a_moment(typists_take, open_for):
    table = family().play_until("guessing")
    opened = table.now
    table.wait(typists_take)
    for player in ("cy", "di"):
        table.act(player, "no_idea")
    assert table.wait_until("answer").now - opened == 1000 * open_for


def abroad(**settings):
    table = TadaaamTable()
    for name, language in zip(FRIENDS, ("en", "de", "fr", "en"), strict=True):
        table.join(name, language=language)
    return table.begin(own_language=True, **settings)


def test_each_artist_reads_their_own_language():
    table = abroad().play_until("right")
    table.state.boards[0].word = Word("cow")
    table.rig()
    assert (table.game("al")["word"], table.play_until("left").game("bo")["word"]) == ("cow", "Kuh")


@pytest.mark.parametrize(
    ("guess", "found"), [("dog", 1), ("hund", 1), ("le chien", 1), ("perro", 0)]
)
def test_a_guess_counts_in_any_of_the_rooms_languages(guess, found):
    table = abroad().play_until("guessing")
    table.state.board.word = Word("dog")
    table.guess("di", guess)
    game = table.play_until("answer").game()
    assert (game["finders"], game["words"]) == (
        ["di"] * found,
        {"en": "dog", "de": "Hund", "fr": "chien"},
    )


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_only_words_that_every_deck_has_are_dealt(level):
    table = abroad(level=level, turns=5)
    dealt = [board.word.text for board in table.play_until("over").state.revealed]
    for language in LANGUAGES:
        linked = builtin.decks()[language]["tadaaam"]["linked"]
        assert [word for word in dealt if fingerprint(word) not in linked] == []
