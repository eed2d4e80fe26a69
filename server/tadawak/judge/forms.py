"""Whether two spellings are forms of one word: singular and plural, or British and American."""

import re

from tadawak.judge.dictionary import Dictionary
from tadawak.judge.folding import same_letters, spellings

_SHORTEST_SINGULAR = 2
_AMERICAN = [
    (re.compile(british), american)
    for british, american in [
        (r"(?<=\w\w)(?<!sc)our", "or"),
        (r"(?:(?<=[^u]t)|(?<=[ai]b))re(?=s?$)", "er"),
        (r"(?<=\w\w[iy])s(?=e|ing|ation)", "z"),
        (r"(?<=\w\we)ll(?=e|ing|or)", "l"),
        (r"(?<=gra)mme", "m"),
        (r"(?<=\w\w)ence(?=s?$)", "ense"),
    ]
]
_GERMAN_ADJECTIVE_ENDING = re.compile(r"(?<=\w{3})e[mnrs]?$")


def same_word(one: str, other: str, dictionary: Dictionary) -> bool:
    respelt = _american(one, dictionary), _american(other, dictionary)
    return any(
        same_letters(a, b) or _is_plural(a, b, dictionary) or _is_plural(b, a, dictionary)
        for a, b in {(one, other), respelt}
    )


def same_adjective(one: str, other: str, dictionary: Dictionary) -> bool:
    """A German adjective follows its noun's number and article: roter Apfel, rote Äpfel."""
    if dictionary.language.code != "de":
        return False
    stem, other_stem = (_GERMAN_ADJECTIVE_ENDING.sub("", word) for word in (one, other))
    return same_letters(stem, other_stem) and dictionary.knows(stem + "em")


def forms_of(word: str, dictionary: Dictionary) -> set[str]:
    """The word, with the real words that are its plural, regular singular or American form."""
    others = (word[:-1], word[:-2], word[:-3] + "y", _american(word, dictionary))
    return {word} | {
        form
        for form in (*dictionary.language.plurals(word), *others)
        if form in dictionary.as_spelt and same_word(form, word, dictionary)
    }


def _is_plural(many: str, one: str, dictionary: Dictionary) -> bool:
    if len(one) < _SHORTEST_SINGULAR:
        return False
    typable = spellings(many)
    forms = [form for form in dictionary.language.plurals(one) if typable & spellings(form)]
    if not forms:
        return False
    if many not in dictionary.as_spelt or one not in dictionary.as_spelt:
        return True
    # Two real words are taken as spelt: Kuchen is not the plural of Küche.
    return many in forms and not _is_german_singular(many, one, dictionary)


def _is_german_singular(many: str, one: str, dictionary: Dictionary) -> bool:
    """Fischer and Eisen only look like plurals of Fisch and Eis: they have genitives in -s."""
    if dictionary.language.code != "de" or many[len(one) :] not in ("er", "en"):
        return False
    # That says nothing where it is a verb's (des Arbeitens), or the singular's (des Herzens).
    if many + "d" in dictionary.as_spelt or one.endswith("herz"):
        return False
    return many + "s" in dictionary.as_spelt


def _american(word: str, dictionary: Dictionary) -> str:
    """The American spelling, since colour and color would otherwise be two real words."""
    if dictionary.language.code == "en":
        for british, american in _AMERICAN:
            respelt = british.sub(american, word)
            if respelt != word and respelt in dictionary.common:
                return respelt
    return word
