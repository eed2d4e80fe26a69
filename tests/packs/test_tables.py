"""Questions in rows and columns, as people really save them."""

import pytest

from tadawak.packs.reading import read

CLEAN = "Question,Answer\nWhere is Käse from?,Zürich\nWhich year?,1969\n"
CARDS = [("Where is Käse from?", ["Zürich"]), ("Which year?", ["1969"])]


def cards(text):
    pack = read(text if isinstance(text, bytes) else text.encode(), "dawak")
    return [(item["question"], item["answers"]) for item in pack.items]


def problems(text):
    return [(problem.row, problem.code) for problem in read(text.encode(), "dawak").problems]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end(encoding, line_end):
    assert cards(CLEAN.replace("\n", line_end).encode(encoding)) == CARDS


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " , "])
def test_any_usual_separator_with_or_without_a_header(separator, header):
    text = CLEAN if header else CLEAN.partition("\n")[2]
    assert cards(text.replace(",", separator)) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "Quiz night\nBy,Jo\n,\n" + CLEAN + ",,\n\n",
        "# made by Jo, in May\n" + CLEAN + "// the end",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "```csv\n" + CLEAN + "```",
        CLEAN + "Question,Answer\n",
        CLEAN.replace("1969", "1969.0"),
        CLEAN.replace("1969", '="1969"'),
        CLEAN.replace("ä", "a\u0308").replace("Which ", "Which\xa0"),
        CLEAN.replace("1969", "\x1b[32m1969\x1b[0m"),
        "#;LÖSUNG;Thema;Frage:\n1;Zürich;a;Where is Käse from?\n2;1969;b;Which year?\n3;;c;",
        "Indice\tRéponse\nWhere is Käse from?\tZürich\nWhich year?\t1969",
        "word,clue\nZürich,Where is Käse from?\n1969,Which year?",
        "Zürich,Where is Käse from?\n1969,Which year?",
        "1,food,Where is Käse from?,Zürich\n2,space,Which year?,1969",
        '"Question" , "Answer"\n"Where is Käse\nfrom?" , "Zürich"\n"Which year?" , "1969" ',
        "| Q | A |\n|---|---|\n| Where is Käse from? | Zürich |\n| Which year? | 1969 |",
        "- Where is Käse from? - Zürich\n- Which year? - 1969",
        "1. Where is Käse from? Zürich\n2. Which year? 1969",
        "Where is Käse from?,Zürich;Which year?,1969;",
    ],
)
def test_an_untidy_file_gives_the_same_cards_as_a_clean_one(text):
    assert cards(text) == CARDS
    assert problems(text) == []


@pytest.mark.parametrize(
    ("encoding", "named"),
    [("utf-8", []), ("utf-8-sig", []), ("utf-16", ["UTF-16"]), ("cp1252", ["Windows-1252"])],
)
def test_a_file_that_was_not_utf8_is_told_how_it_was_read(encoding, named):
    problems = read(CLEAN.encode(encoding), "dawak").problems
    assert [problem.params["encoding"] for problem in problems] == named


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_another_code_page_is_refused_and_not_garbled(encoding):
    assert read(CLEAN.encode(encoding), "dawak").problems[0].code == "encoding"


@pytest.mark.parametrize(("text", "encoding"), [("кот?,cat", "cp1251"), ("żółw?,turtle", "cp1250")])
def test_another_code_page_is_never_garbled_in_silence(text, encoding):
    [problem] = read(text.encode(encoding), "dawak").problems
    assert (problem.row, "ave it as UTF-8" in problem.message) == (None, True)


@pytest.mark.parametrize("text", ["What is H₂O?;Water\nAnd CO₂?;A gas", "€?;euro\n¥?;yen", "É?;TÉ"])
def test_utf8_is_read_as_it_is_however_odd_its_signs(text):
    rows = [line.split(";") for line in text.splitlines()]
    assert (cards(text), problems(text)) == ([(front, [back]) for front, back in rows], [])


def test_commas_inside_cards_do_not_pass_for_the_separator():
    assert cards("Well, half of 7?;3,5\nSo, half of 9?;4,5") == [
        ("Well, half of 7?", ["3,5"]),
        ("So, half of 9?", ["4,5"]),
    ]


def test_quotes_that_are_not_csv_stay_and_swallow_nothing():
    text = '"Hi" in French\tsalut\n"Open\tended\ncat\tchat'
    assert [front for front, _ in cards(text)] == ['"Hi" in French', '"Open', "cat"]


def test_further_answers_come_from_bars_and_from_their_own_columns():
    text = "Question;Answer;Also accepted\nHalf of 7?;3.5|3½;3,5, three and a half"
    assert cards(text) == [("Half of 7?", ["3.5", "3½", "3,5", "three and a half"])]


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Who?,", "no_answer"),
        (",Me", "no_question"),
        ("Half of 7?,3,5", "extra_cells"),
        ("WHICH YEAR?,1970", "repeated"),
        ("# of legs on a bee?,6", "commented_out"),
        ("Who?,#REF!", "formula_error"),
        ("Who?,Ren\ufffd", "lost_letters"),
        ("?" * 301 + ",Me", "long_question"),
        ("Who?," + "e" * 201, "long_answer"),
    ],
)
def test_a_bad_row_is_explained_by_its_number_and_the_others_are_kept(row, code):
    assert cards(f"{CLEAN}\n{row}") == CARDS
    assert problems(f"{CLEAN}\n{row}") == [(5, code)]


def test_a_card_above_the_header_is_reported():
    assert problems("Who?,Me\n" + CLEAN) == [(1, "above_header")]


@pytest.mark.parametrize(
    ("key", "answers"), [("B", ["Mars"]), ("mars", ["Mars"]), ("1;3", ["Io", "Sun"])]
)
def test_the_right_choice_is_given_by_its_place_or_its_text(key, answers):
    assert cards(f"Question,A,B,C,Correct\nWhich?,Io,Mars,Sun,{key}") == [("Which?", answers)]


@pytest.mark.parametrize(("key", "code"), [("2", "unclear_choice"), ("7", "no_such_choice")])
def test_a_key_that_fits_two_choices_or_none_is_not_guessed_at(key, code):
    assert problems(f"Question,A,B,C,Answer\nHow many?,2,4,8,{key}") == [(2, code)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "empty"),
        ("Question,Answer", "empty"),
        ("Who?\nWell, where?\nWhy?", "no_answers"),
        ("Who?,Me,You\nWhere?,Here,There", "unnamed_columns"),
        ("Category,Answer\nfood,Brie", "no_card_columns"),
        ("Question,Result\nWho?,Me", "no_card_columns"),
        ("Question,Answer,Frage\nWho?,Me,Wer?", "twin_columns"),
        ("Question,Answer 1,Answer 2,Answer 3\nWho?,Me,You,Jo", "no_correct_column"),
    ],
)
def test_an_unclear_table_is_refused_with_its_cause(text, code):
    assert cards(text) == []
    assert problems(text) == [(None, code)]
