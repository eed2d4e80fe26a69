"""The rules of judging, from the strictest to the most forgiving."""

import re
from collections.abc import Iterable, Iterator, Sequence

import regex

from tadawak.judge.dictionary import load
from tadawak.judge.folding import bare_emoji, pictures, split_words, unaccented
from tadawak.judge.language import Language, find_language
from tadawak.judge.likeness import LONGEST_FORGIVEN, are_alike, are_equal
from tadawak.judge.phrases import without_article
from tadawak.judge.sentences import COMMA, Sentence
from tadawak.judge.wording import Wording, wording_of
from tadawak.look_alikes import look_alikes

_BRACKETS = re.compile(r"\([^()]*\)")
_EMOJI = regex.compile(r"\X")
_MOST_WORDS = 16  # Of a sentence, which bounds the work that it can cause.


def accepts(guess: str, answers: Iterable[str], language: str) -> bool:
    """Whether a typed guess at a drawing counts as one of the answers.

    The languages that we know forgive articles, plurals, typos, fillers, a describing word and the
    thing's emoji. Any other forgives only case, accents, spaces, punctuation and an added emoji.
    """
    return _counts(guess, answers, find_language(language), may_describe=True)


def accepts_answer(
    guess: str, answers: Iterable[str], language: str, wrong: Iterable[str] = ()
) -> bool:
    """The same for a quiz question, whose answer takes no extra words but fillers.

    What could be one of the `wrong` choices must be spelt right to count.
    """
    known, answers, wrong = find_language(language), list(answers), list(wrong)
    if guess.strip() and guess.strip() in answers:  # Even if it is only a sign, such as &.
        return True
    if not _counts(guess, answers, known, may_describe=False):
        return False
    if not _counts(guess, wrong, known, may_describe=False):
        return True
    said = [split_words(guess)]
    if known:
        said = [known.words(guess), *_sentence(guess, known).without_fillers()]

    def is_said(texts: list[str]) -> bool:
        spelt = [known.words(text) if known else split_words(text) for text in texts]
        bare = [without_article(words, known) for words in spelt if known]
        return any(words in said for words in spelt + bare)

    return is_said(answers) and not is_said(wrong)


def prepare(language: str) -> None:
    """Load a language's words ahead of the first guess. Thread-safe and idempotent."""
    if known := find_language(language):
        load(known)
        wording_of(known)
        look_alikes("a")


def _counts(
    guess: str, answers: Iterable[str], language: Language | None, *, may_describe: bool
) -> bool:
    shown = pictures(guess)
    for answer in answers:
        if shown and (drawn := pictures(answer)):
            if shown != drawn:
                continue
            if not split_words(guess) and not split_words(answer):
                return True
        if language is None:
            if are_equal(split_words(guess), split_words(answer)):
                return True
        elif any(_names(guess, each, language, may_describe) for each in _wordings(answer)):
            return True
    return False


def _wordings(answer: str) -> list[str]:
    """What is in brackets may be left out: (tropical) rainforest."""
    return list(dict.fromkeys([answer, _BRACKETS.sub(" ", answer)]))


def _names(guess: str, answer: str, language: Language, may_describe: bool) -> bool:
    typed, meant = language.words(guess), language.words(answer)
    if are_alike(typed, meant, language):
        return True
    if not meant or len(guess) > LONGEST_FORGIVEN or len(typed) > _MOST_WORDS:
        return False
    wording = wording_of(language)
    tried, sentence = {(tuple(typed), tuple(meant))}, _sentence(guess, language)
    meant = [word for word in _sentence(answer, language).words if word != COMMA]
    if sentence.says_nothing and (names := _emoji_names(guess, wording)):
        readings = [(_sentence(name, language), True) for name in names]
    else:
        readings = [(sentence, may_describe)]
    said = {tuple(words) for each in readings for words in _things_said(*each, meant)}
    pairs = {(words, tuple(meant)) for words in said}
    pairs |= {(_spelt_out(words, wording), _spelt_out(meant, wording)) for words in said}
    return any(are_alike([*one], [*other], language) for one, other in pairs - tried)


def _things_said(sentence: Sentence, may_describe: bool, meant: list[str]) -> Iterator[list[str]]:
    wording, bare = sentence.wording, without_article(meant, sentence.wording.language)
    if not may_describe:
        yield from sentence.without_fillers()
        return
    for words in sentence.described(bare):
        yield words
        for prefix in wording.prefixes:
            rest = words[0].removeprefix(prefix)
            if rest and rest != words[0] and not wording.is_another_thing([prefix, *bare]):
                yield [rest, *words[1:]]


def _sentence(text: str, language: Language) -> Sentence:
    wording = wording_of(language)
    return Sentence(text.replace("&", f" {wording.ampersand} "), wording, load(language))


def _emoji_names(guess: str, wording: Wording) -> list[str]:
    """None unless there is just one, however often: two would be a list."""
    shown = {bare_emoji(each) for each in _EMOJI.findall(guess) if pictures(each)}
    return wording.emoji.get(shown.pop(), []) if len(shown) == 1 else []


def _spelt_out(words: Sequence[str], wording: Wording) -> tuple[str, ...]:
    """By itself, M is a letter."""
    if len(words) == len(words[0]) == 1:
        return tuple(words)
    return tuple(wording.abbreviations.get(unaccented(word), word) for word in words)
