"""Whether two spellings are forms of one word: singular and plural, or British and American."""

import re

from tadawak.judge.dictionary import Dictionary
from tadawak.judge.folding import same_letters

_SHORTEST_SINGULAR = 2
_AMERICAN = [
    (re.compile(british), american)
    for british, american in [
        (r"(?<=\w\w)our", "or"),
        (r"(?<=[bt])re(?=s?$)", "er"),
        (r"(?<=\w\w[iy])s(?=e|ing|ation)", "z"),
        (r"(?<=\w\we)ll(?=e|ing|or)", "l"),
        (r"(?<=\w\w)ence(?=s?$)", "ense"),
    ]
]
_GERMAN_ADJECTIVE_ENDING = re.compile(r"(?<=\w{3})e[mnrs]?$")


def same_word(one: str, other: str, dictionary: Dictionary) -> bool:
    if dictionary.language.code == "en":
        one, other = _american(one, dictionary), _american(other, dictionary)
    return (
        same_letters(one, other)
        or _is_plural(one, other, dictionary)
        or _is_plural(other, one, dictionary)
    )


def same_adjective(one: str, other: str, dictionary: Dictionary) -> bool:
    """A German adjective follows its noun's number and article: roter Apfel, rote Äpfel."""
    if dictionary.language.code != "de":
        return False
    stem, other_stem = (_GERMAN_ADJECTIVE_ENDING.sub("", word) for word in (one, other))
    return same_letters(stem, other_stem) and dictionary.knows(stem + "em")


def forms_of(word: str, dictionary: Dictionary) -> set[str]:
    """The word, with the real words that are its plural or its regular singular."""
    shortened = (word[:-1], word[:-2], word[:-3] + "y")
    return {word} | {
        form
        for form in (*dictionary.language.plurals(word), *shortened)
        if form in dictionary.as_spelt and same_word(form, word, dictionary)
    }


def _is_plural(many: str, one: str, dictionary: Dictionary) -> bool:
    if len(one) < _SHORTEST_SINGULAR:
        return False
    forms = [form for form in dictionary.language.plurals(one) if same_letters(form, many)]
    if not forms:
        return False
    if many not in dictionary.as_spelt:
        return True
    # A real word is taken as spelt (Kuchen is not Küchen), and needs a real singular (not tenni).
    if one in dictionary.as_spelt:
        return many in forms and not _has_own_plural(many, dictionary)
    return dictionary.knows(one)


def _has_own_plural(word: str, dictionary: Dictionary) -> bool:
    """Whether a word that looks like a plural inflects like a singular, as Fischer does."""
    return (
        dictionary.language.code == "de"
        and word.endswith("er")
        and word + "s" in dictionary.as_spelt
    )


def _american(word: str, dictionary: Dictionary) -> str:
    """The English list is American: it would take color for another word than colour."""
    if not dictionary.knows(word):
        for british, american in _AMERICAN:
            respelt = british.sub(american, word)
            if respelt != word and dictionary.knows(respelt):
                return respelt
    return word
