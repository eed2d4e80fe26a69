"""Lines up the words of a guess with those of an answer, wherever the spaces fell."""

from tadawak.judge.folding import spellings, unaccented
from tadawak.judge.language import Language
from tadawak.judge.numbers import is_numeral

_FRONT, _BACK = 0, -1


def without_article(words: list[str], language: Language) -> list[str]:
    for article in map(str.split, language.articles.split(",")):
        if words[: len(article)] == article and len(words) > len(article):
            return words[len(article) :]
    return words


def line_up(typed: list[str], meant: list[str]) -> list[tuple[str, str]] | None:
    """Pairs of a typed word and the word it stands for, or None if a word has no partner.

    Compounds are cut where the other side has a space, so that `firetrunk` is judged as
    trunk for truck, and not as one wrong letter in nine.
    """
    if len(typed) == len(meant):
        return list(zip(typed, meant, strict=True))
    for end in (_FRONT, _BACK):
        if (cut := _cut(typed, meant, end)) is None:
            continue
        shared, typed_rest, meant_rest = cut
        if (rest := line_up(typed_rest, meant_rest)) is None:
            return None
        return [(shared, shared), *rest] if end == _FRONT else [*rest, (shared, shared)]
    # Joined to a neighbour, a wrong number would pass for a typo.
    if not typed or not meant or any(map(is_numeral, typed + meant)):
        return None
    return [("".join(typed), "".join(meant))]


def _cut(typed: list[str], meant: list[str], end: int) -> tuple[str, list[str], list[str]] | None:
    """The word that both sides have at one end, and what each has left."""
    if not typed or not meant:
        return None
    for word in (typed[end], meant[end]):
        for shared in sorted({word, *spellings(word)}):
            typed_rest, meant_rest = _without(typed, shared, end), _without(meant, shared, end)
            if typed_rest is not None and meant_rest is not None:
                return shared, typed_rest, meant_rest
    return None


def _without(words: list[str], shared: str, end: int) -> list[str] | None:
    word, others = (words[0], words[1:]) if end == _FRONT else (words[-1], words[:-1])
    if shared == word or shared in spellings(word):
        return others
    if is_numeral(word):
        return None  # Cut up, II would be I and I.
    for spelling in (word, unaccented(word)):
        if end == _FRONT and spelling.startswith(shared):
            return [spelling.removeprefix(shared), *others]
        if end == _BACK and spelling.endswith(shared):
            return [*others, spelling.removesuffix(shared)]
    return None
