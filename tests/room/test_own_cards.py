import pytest

from tadawak.packs import builtin
from tests.games.dawak.table import DawakTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, refused


def words(count):
    return [{"word": f"our word {number}"} for number in range(count)]


def offered(table):
    """Plays a game, and returns every entry that was on a card."""
    seen = []
    for turn in range(table.state.settings.turns, 0, -1):
        seen += [entry["word"] for p in table.players for entry in table.game(p)["card"]]
        table.play_until("right").play_until("choosing" if turn > 1 else "over")
    return seen


def ours(seen):
    return [word for word in seen if word.startswith("our word")]


def questions(table, cards):
    for _ in range(cards):
        table.moderate("roll")
        card = table.state.phase.dealt.card
        if card.kind == "question":
            yield card
        table.moderate("discard")
        table.moderate("next")


def test_a_pack_played_alone_fills_every_card():
    table = TadaaamTable(*FRIENDS)
    table.add_pack("tadaaam", words(60))
    table.act("al", "cards", own_only=True)
    seen = offered(table.begin())
    assert len(set(ours(seen))) == len(seen) == 60


def test_twenty_words_for_nine_players_get_a_warning_and_are_topped_up_with_no_repeats():
    table = TadaaamTable(*"abcdefghi")
    table.add_pack("tadaaam", words(20))
    table.act("a", "cards", own_only=True)
    assert table.view()["plan"]["cards"]["missing"] == 25
    seen = offered(table.begin())
    assert (len(ours(seen[:20])), len(seen), len(set(seen))) == (20, 95, 95)


def test_a_used_up_pack_starts_over_with_the_next_game():
    table = TadaaamTable(*FRIENDS)
    table.add_pack("tadaaam", words(4))
    table.act("al", "cards", own_only=True)
    assert [len(ours(offered(table.begin(turns=1)))) for _ in range(2)] == [4, 4]


def test_mixed_in_about_every_other_entry_is_an_own_one():
    table = TadaaamTable(*FRIENDS)
    table.add_pack("tadaaam", words(200))
    assert 20 <= len(ours(offered(table.begin()))) <= 40


def test_a_removed_pack_is_not_dealt():
    table = TadaaamTable(*FRIENDS)
    table.add_pack("tadaaam", words(200))
    table.act("al", "remove_pack", pack=table.view()["plan"]["cards"]["packs"][0]["id"])
    assert ours(offered(table.begin())) == []


def test_a_guests_word_is_dealt_and_shown_to_nobody_before():
    table = TadaaamTable(*FRIENDS)
    table.act("bo", "write_card", game="tadaaam", text="our word")
    assert not any(b"our word" in table.sent_to(who) for who in table.ids)
    assert ours(offered(table.begin())) == ["our word"]


def test_a_guest_adds_ten_cards_at_most_and_a_question_needs_its_answer():
    table = DawakTable(*FRIENDS)
    with refused("text_empty"):
        table.act("bo", "write_card", game="dawak", text="Who?")
    for number in range(10):
        table.act("bo", "write_card", game="dawak", text=f"Who {number}?", answer="Me")
    with refused("too_many_cards"):
        table.act("bo", "write_card", game="dawak", text="Who?", answer="Me")


def test_a_guests_question_comes_up_only_when_they_moderate():
    table = DawakTable(*FRIENDS)
    for player in FRIENDS:
        table.act(player, "write_card", game="dawak", text=f"Who is {player}?", answer="Me")
    asked = [(c.question, table.moderator) for c in questions(table.begin(), 80) if c.author]
    assert sorted(asked) == [(f"Who is {player}?", player) for player in FRIENDS]


def test_under_a_quizmaster_a_guest_sits_out_their_own_question():
    table = DawakTable(*FRIENDS)
    table.act("bo", "write_card", game="dawak", text="Who am I?", answer="Bo")
    table.act("al", "cards", own_only=True)
    assert next(questions(table.begin(quizmaster="al"), 20)).question == "Who am I?"
    table.moderate("ask")
    with refused("not_playing_card"):
        table.punch("bo")
    table.punch("cy")
    assert table.answerer == "cy"


@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_room_picks_the_decks_language(language):
    table = TadaaamTable(*FRIENDS)
    with refused("unknown_language"):
        table.act("al", "cards", language="xx")
    table.act("al", "cards", language=language)
    orange = builtin.decks()[language]["tadaaam"]["orange"].values()
    assert set(offered(table.begin(turns=1))) <= {word.text for word in orange}


def our_questions(count):
    return [{"question": f"Ours {number}?", "answers": ["Yes"]} for number in range(count)]


def cards(table, game):
    table.act("al", "plan", game=game)
    return table.view()["plan"]["cards"]


def test_only_our_own_is_set_for_one_game_or_for_both():
    table = TadaaamTable(*FRIENDS)
    for change, tadaaam, dawak in (
        ({"own_only": True, "game": "dawak"}, False, True),
        ({"own_only": True}, True, True),
        ({"own_only": False, "game": "tadaaam"}, False, True),
        ({"own_only": False}, False, False),
    ):
        table.act("al", "cards", **change)
        assert [cards(table, game)["own_only"] for game in ("tadaaam", "dawak")] == [tadaaam, dawak]


def test_a_second_game_takes_the_unseen_own_cards_first_and_then_the_seen_ones():
    table = TadaaamTable(*FRIENDS)
    table.add_pack("tadaaam", words(16))
    table.act("al", "cards", own_only=True)
    first, second = (offered(table.begin(turns=1)) for _ in range(2))
    assert (len(set(ours(second))), len({*first, *second[:4]})) == (len(second), 16)


def test_the_same_word_in_two_packs_or_in_three_forms_is_one_card():
    table = TadaaamTable(*FRIENDS)
    for forms in (["igloo", "an igloo", "Mouse"], ["igloos", "mice", "igloo"]):
        table.add_pack("tadaaam", [{"word": form} for form in forms] + words(2))
    table.act("al", "cards", own_only=True)
    assert [cards(table, "tadaaam")[count] for count in ("own", "missing")] == [4, 16]
    seen = offered(table.begin(turns=1))
    assert (len(seen), len(ours(seen)), sum("igloo" in word for word in seen)) == (4, 2, 1)


def test_played_alone_neither_a_waiting_author_nor_the_dawak_row_brings_a_built_in_card():
    table = DawakTable(*FRIENDS)
    table.add_pack("dawak", [*our_questions(9), {"kind": "dare", "text": "Moo!"}])
    for number in range(10):
        table.act("bo", "write_card", game="dawak", text=f"Bo {number}?", answer="Me")
    table.act("al", "cards", own_only=True, game="dawak")
    asked = list(questions(table.begin(), 20))
    assert [card.category for card in set(asked)] == ["own"] * 19


def test_the_room_is_told_before_its_own_cards_run_out():
    table, told = DawakTable(*FRIENDS), []
    table.add_pack("dawak", our_questions(5))
    table.act("al", "cards", own_only=True)
    table.begin()
    for _ in range(6):
        told.append(table.game().get("own_cards_left"))
        list(questions(table, 1))
    assert told == [None, None, 3, 2, 1, 0]


def test_with_no_own_cards_at_all_the_lobby_says_that_all_are_missing():
    table = TadaaamTable(*FRIENDS)
    table.act("al", "cards", own_only=True)
    assert cards(table, "tadaaam")["missing"] == 20
