"""Whether two spellings are forms of one word: singular and plural, or British and American."""

from collections.abc import Set
from functools import lru_cache

from tadawak.judge.dictionary import Dictionary
from tadawak.judge.folding import same_letters, spellings

_SHORTEST_SINGULAR = 2


def same_word(one: str, other: str, dictionary: Dictionary) -> bool:
    respell = dictionary.language.respell
    respelt = respell(one, dictionary.common), respell(other, dictionary.common)
    return any(
        same_letters(a, b) or _is_plural(a, b, dictionary) or _is_plural(b, a, dictionary)
        for a, b in {(one, other), respelt}
    )


@lru_cache(maxsize=1024)  # A whole room guesses at the same word.
def forms_of(word: str, dictionary: Dictionary) -> Set[str]:
    """The word, with the real words that are its plural, regular singular or American form."""
    respelt = dictionary.language.respell(word, dictionary.common)
    others = (word[:-1], word[:-2], word[:-3] + "y", respelt)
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
    return many in forms and not dictionary.language.only_looks_plural(
        many, one, dictionary.as_spelt
    )
