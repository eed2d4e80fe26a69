import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tadawak.games.catalogue import GAMES
from tadawak.packs import editing
from tadawak.packs.export import export
from tadawak.packs.reading import Pack, read
from tests.games.dawak.table import TvTable
from tests.games.tadaaam.table import TadaaamTable
from tests.packs.test_export import texts
from tests.table import FRIENDS, WITH_OWN_CARDS, refused


def word(text, **more):
    return {"word": text, "aliases": [], **more}


A, B, C = map(word, "abc")


def edited(items, *edits):
    items = list(items)
    for edit in edits:
        editing.apply(items, editing.Edit(**edit), GAMES["tadaaam"])
    return items


@pytest.mark.parametrize(
    ("edit", "result"),
    [
        ({"card": {"word": " c "}}, [A, B, C]),
        ({"was": A, "card": C}, [C, B]),
        ({"was": A, "card": word("A", level=2)}, [word("A", level=2), B]),
        ({"was": A}, [B]),
        ({"was": A, "to": 9}, [B, A]),
    ],
)
def test_an_edit_that_is_sent_twice_counts_once(edit, result):
    assert edited([A, B], edit) == edited([A, B], edit, edit) == result


def test_two_tabs_that_change_different_cards_both_count():
    one, other = {"was": A, "to": 2}, {"was": B, "card": word("bee")}
    assert edited([A, B, C], one, other) == edited([A, B, C], other, one) == [word("bee"), C, A]


@pytest.mark.parametrize("late", [{"was": A, "card": word("a", level=3)}, {"was": A}])
def test_the_later_of_two_changes_to_one_card_is_told_of_the_earlier(late):
    with pytest.raises(editing.ChangedMeanwhile) as caught:
        edited([A], {"was": A, "card": word("a", level=1)}, late)
    assert caught.value.theirs == word("a", level=1)


def test_a_task_that_could_not_be_stored_is_refused():
    task = {"kind": "snatch", "text": "Go!", "wins": {"teeth": True, "pick": "smallest"}}
    assert editing.checked(task, GAMES["dawak"]) == task
    with refused("bad_card"):
        editing.checked(task | {"wins": task["wins"] | {"size of": 10**30}}, GAMES["dawak"])


def test_a_question_that_was_reworded_meanwhile_is_known_by_its_answers():
    was = {"question": "Who?", "answers": ["Me"], "examples": False}
    reworded, other = (
        was | {"question": "Who is it?"},
        was | {"question": "And?", "answers": ["You"]},
    )
    with pytest.raises(editing.ChangedMeanwhile) as caught:
        editing.apply(
            [other, reworded], editing.Edit(was=was, card=was | {"level": 1}), GAMES["dawak"]
        )
    assert caught.value.theirs == reworded


@pytest.mark.parametrize(
    ("card", "code"),
    [
        (word("B", level=1), "repeated"),
        (word(" "), "no_word"),
        (word("x" * 61), "long_word"),
        (word("x", level=4), "bad_level"),
        (word(["x"]), "bad_card"),
        ({"kind": "dare", "text": "Jump"}, "bad_card"),
        ({}, "no_word"),
    ],
)
def test_a_card_is_held_to_the_rules_of_a_file(card, code):
    with refused(code):
        edited([A, B], {"was": A, "card": card})


@st.composite
def cards(draw, game):
    level = draw(st.none() | st.integers(1, GAMES[game].levels))
    text, *others = draw(st.lists(texts, min_size=2, max_size=6, unique=True))
    if GAMES[game].card_form == "words":
        return {"word": text, "aliases": others[1:], "level": level}
    answers, choices = others[:: draw(st.sampled_from([3, 9]))], others[1:3]
    choices.insert(draw(st.integers(0, 2)), answers[0])
    examples = draw(st.booleans())
    return {
        "question": text,
        "answers": answers,
        "choices": choices,
        "examples": examples,
        "level": level,
    }


@pytest.mark.parametrize("game", WITH_OWN_CARDS)
@settings(max_examples=150)
@given(data=st.data())
@pytest.mark.long
def test_what_the_editor_writes_is_exported_and_imports_unchanged(game, data):
    sent = data.draw(
        st.lists(cards(game), min_size=1, max_size=3, unique_by=lambda c: next(iter(c.values())))
    )
    if game == "dawak" and data.draw(st.booleans()):
        sent.append({"kind": "dare", "text": "Jump"})
    items = [editing.checked(card, GAMES[game]) for card in sent]
    assert read(export(items, game).data, game) == Pack(items, [])


def test_another_programs_level_is_still_only_a_label():
    theirs, ours = (f"Word,{heading}\nkite,2\n".encode() for heading in ("Level", "Card level"))
    assert (read(theirs, "tadaaam").items, read(ours, "tadaaam").items) == (
        [word("kite")],
        [word("kite", level=2)],
    )


@pytest.mark.parametrize("cell", ["2", "2.0", "2E+00", "\uff12", " 2 "])
def test_a_level_is_read_as_spreadsheets_write_numbers(cell):
    pack = read(f"Word,Card level\nkite,{cell}\nelk,2.5\n".encode(), "tadaaam")
    assert (pack.items, [each.code for each in pack.problems]) == (
        [word("kite", level=2)],
        ["bad_level"],
    )


def test_words_of_another_level_are_left_out_unless_own_cards_are_played_alone():
    def offered(own_only):
        table = TadaaamTable(*FRIENDS)
        table.add_pack(
            "tadaaam",
            [
                word(f"{kind} {c}", level=n)
                for c in "abcdefgh"
                for n, kind in ((1, "easy"), (3, "hard"))
            ],
        )
        table.act("host", "cards", own_only=own_only)
        entries = [
            e
            for card in table.begin(level="easy", turns=1).state.phase.cards.values()
            for e in card
        ]
        return [entry.word.text[:4] for entry in entries if entry.colour == "own"]

    assert set(offered(own_only=False)) == {"easy"}
    assert offered(own_only=True) == ["easy"] * 8 + ["hard"] * 4


def test_children_get_the_easy_questions_of_a_pack_first():
    table = TvTable(*FRIENDS)
    table.add_pack(
        "dawak",
        [{"question": f"{n}?", "answers": ["x"], "level": 1 if n == 7 else 4} for n in range(30)],
    )
    table.act("host", "cards", own_only=True)
    table.start("dawak", quizmaster="tv", difficulty="kids", questions_only=True)
    assert table.wait_until("question").state.dealt.card.question == "7?"
