from random import Random

import pytest

from tadawak.judge import is_rude
from tadawak.languages import LANGUAGES
from tadawak.packs import builtin
from tests.bench import manners


@pytest.mark.parametrize(
    "text",
    [
        *("shit", "SHIT!", "shits", "you little shit", "blow job", "🖕"),
        *("s h i t", "S h 1 t", "s.h.i.t", "sh it", "f u c k y o u", "F_U_C_K", "a s s", "fu ck"),
        *("shiiiit", "fuuuuck", "asssss", "c u u u n t"),
        *("sh1t", "$h!t", "a55", "f*ck", "fvck", "sIut", "shlt", "p3n15", "c0ck", "Shit123"),
        *("ѕhіt", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "shït", "sh\u200bit", "ⓢⓗⓘⓣ", "ΑЅЅ"),  # noqa: RUF001
        *("xXshitXx", "MrPenis", "penisface", "bigcock", "unfuckable"),
    ],
)
def test_a_rude_text_is_seen_through_its_disguise(text):
    assert is_rude(text, ("en",))


@pytest.mark.parametrize(
    "text",
    [
        *("Scunthorpe", "Cassandra", "Dickens", "cockatoo", "Essex", "Sussex"),
        *("assassin", "class", "as", "the pen is blue", "tilt", "shiitake", "therapist", "grapes"),
        *(
            "455",
            "7175",
            "Titus",
            "Conrad",
            "Analía",
            "Pénélope",
            "año",
            "Moby-Dick",
            "Nigel",
            "李明",
            "?",
        ),
    ],
)
def test_a_harmless_text_passes_in_all_languages_at_once(text):
    assert not is_rude(text, LANGUAGES)


@pytest.mark.parametrize(
    ("language", "text"),
    [("de", "Arschgesicht"), ("de", "Sch31ße"), ("es", "c a b r o n"), ("fr", "l'enculé")],
)
def test_each_language_has_its_own(language, text):
    assert is_rude(text, (language,))
    assert is_rude(text, LANGUAGES)
    assert not is_rude(text, ("en",))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.long
def test_next_to_nothing_ordinary_is_refused(language):
    words = Random(1).sample(manners.ordinary_words(language), 3000)
    names = manners.first_names(language)
    assert len(manners.refused(words, (language,))) < 0.005 * len(words)
    assert len(manners.refused(names, LANGUAGES)) < 0.005 * len(names)
    assert manners.refused(manners.on_the_cards(language), (language,)) == []
    assert manners.refused(builtin.names(language), LANGUAGES) == []
