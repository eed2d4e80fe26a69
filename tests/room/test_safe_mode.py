import pytest

from tadawak.packs import builtin
from tadawak.room.effects import GalleryInfo
from tests.games.dawak.table import QUESTION, TvTable
from tests.games.tadaaam.table import TadaaamTable
from tests.table import FRIENDS, Table, refused


def safe(kind=Table, *names):
    table = kind(*names or FRIENDS)
    table.join("fan", "audience")
    table.act("host", "safe", on=True)
    return table


def shown(table, text):
    return any(text.encode() in table.sent_to(who).lower() for who in table.ids)


@pytest.mark.parametrize("name", ["Sh1t", "A r s c h", "putain", "Mierda"])
def test_a_name_is_checked_in_all_languages_at_every_door(name):
    table = safe()
    doors = (
        lambda: table.join("new", name=name),
        lambda: table.join("new", "audience", name=name),
        lambda: table.act("bo", "rename", name=name),
        lambda: table.act("fan", "rename", name=name),
        lambda: table.act("fan", "take_seat", name=name),
        lambda: table.act("al", "add_seat", name=name),
        lambda: table.act("host", "rename_player", player="bo", name=name),
    )
    for door in doors:
        with refused("rude_name"):
            door()
    table.join("new", name="Cassandra")


def test_without_safe_mode_nothing_is_checked():
    assert Table("Shit").view()["players"][0]["name"] == "Shit"


def test_a_refused_word_guess_or_answer_costs_no_try():
    table = safe(TadaaamTable).begin(free_words=True)
    with refused("rude_text"):
        table.act("al", "choose", word="\x01" * 5000 + "s h i t")
    table.play_until("guessing")
    with refused("rude_text"):
        table.guess("cy", "shiiit")
    table.guess("cy", "Bitte")  # Rude in French, which this room does not speak.

    table = safe(TvTable).begin()
    table.ask(QUESTION)
    table.punch("bo")
    with refused("rude_text"):
        table.act("bo", "answer", text="shit")
    table.act("bo", "answer", text="Mercury")
    assert table.cards("bo") == 1


def test_where_everyone_answers_a_wrong_typed_answer_stays_off_the_wall():
    table = safe(TvTable).begin(answering="everyone")
    table.ask(QUESTION)
    table.act("bo", "answer", text="8===D")
    table.wait_until("result")
    assert [who for who in table.ids if b"8===" in table.sent_to(who)] == ["host", "al"]


def test_rude_cards_are_refused_or_left_out():
    table = TvTable(*FRIENDS)
    table.act("bo", "write_card", game="dawak", text="What smells?", answer="Shit")
    table.add_pack("dawak", [{"question": q, "answers": ["Yes"]} for q in ("Fuck?", "Fine?")])
    table.act("host", "plan", game="dawak")
    table.act("host", "safe", on=True)
    assert [table.view()["plan"]["cards"][count] for count in ("own", "left_out")] == [1, 2]
    with refused("rude_text"):
        table.act("bo", "write_card", game="tadaaam", text="penis")
    assert table.begin(in_order=True).game()["questions"] == 1


def test_of_a_huge_pack_only_as_much_is_played_as_can_be_checked():
    table = safe()
    table.add_pack("tadaaam", [{"word": f"word {n:05}"} for n in range(5000)])
    assert [table.view()["plan"]["cards"][count] for count in ("own", "left_out")] == [4000, 1000]


def test_switching_it_on_cleans_the_screens_and_the_gallery_and_keeps_clean_names():
    table = TadaaamTable(*FRIENDS)
    table.act("bo", "rename", name="Shithead")
    table.begin(free_words=True, encore=True, turns=1)
    table.act("cy", "choose", word="shit")
    table.play_until("guessing").guess("cy", "shit")
    table.play_until("answer").act("di", "laugh", player="cy")
    table.act("host", "safe", on=True)
    al, renamed, *_ = (player["name"] for player in table.view()["players"])
    assert (al, renamed in builtin.names("en")) == ("al", True)
    gallery = [effect for effect in table.so_far.effects if isinstance(effect, GalleryInfo)][-1]
    assert (b"shit" in gallery.quips, gallery.renamed) == (
        False,
        b'{"Shithead":"%b"}' % renamed.encode(),
    )
    while table.phase != "over":
        assert not shown(table, "shit")
        table.play_on()
    assert len(table.game()["shown"]) == 3


def test_switching_it_on_takes_a_rude_card_off_the_table():
    table = TvTable(*FRIENDS)
    table.add_pack(
        "dawak", [{"question": q, "answers": ["Yes"]} for q in ("A?", "Shit?", "B?", "C?")]
    )
    table.begin(in_order=True, questions_only=True)
    while table.game().get("card", {}).get("text") != "Shit?":
        table.wait_for_a_timer()
    table.act("host", "safe", on=True)
    assert not shown(table, "shit")
    assert table.wait_until("question").game()["card"]["text"] == "B?"


def test_handed_out_names_take_the_place_of_typed_ones_until_that_is_switched_off():
    table = Table(*map(str, range(39)))
    table.act("host", "hand_out_names", on=True)
    table.join("late", name="")
    names = [player["name"] for player in table.view()["players"]]
    assert sorted(names) == sorted(builtin.names("en"))
    with refused("name_is_given"):
        table.act("late", "rename", name="Me")
    table.act("late", "rename", name=names[-1], avatar="frog")
    table.act("host", "hand_out_names", on=False)
    table.act("late", "rename", name="Me")
