"""The plurals that a word could have, by the grammar of each language.

Without a word's gender or origin these rules offer too much (Hunde, Hunden, Hünde). That is
harmless unless the surplus is another word, which is what their conditions are there to avoid.
"""

import re
from collections.abc import Iterator


def _table(text: str) -> list[tuple[str, str]]:
    return [(one, many) for one, _, many in (pair.partition(":") for pair in text.split())]


# These replace endings, so they cover compounds too: snowmen, bookshelves, Kunstmuseen.
_ENGLISH = _table("""
    man:men child:children person:people foot:feet tooth:teeth goose:geese mouse:mice louse:lice
    ox:oxen penny:pence die:dice quiz:quizzes fez:fezzes bus:busses gas:gasses cherub:cherubim
    knife:knives wife:wives life:lives leaf:leaves loaf:loaves sheaf:sheaves thief:thieves
    elf:elves alf:alves wolf:wolves arf:arves hoof:hooves
    sis:ses axis:axes eau:eaux trix:trices ndix:ndices ndex:ndices rtex:rtices
    cactus:cacti fungus:fungi pus:pi amus:ami radius:radii cleus:clei ulus:uli alumnus:alumni
    syllabus:syllabi genus:genera corpus:corpora terion:teria menon:mena
    rium:ria dium:dia nnium:nnia ulum:ula datum:data stratum:strata
    larva:larvae alga:algae antenna:antennae ula:ulae vertebra:vertebrae pupa:pupae
""")
_ENGLISH_SINGULARS = {"news", "lens", "mars", "his", "yes"}  # They only look like plurals.
_GERMAN = _table("""
    eum:een ium:ien trum:tren album:alben datum:daten visum:visa ikum:ika ikon:ika ion:ien
    ismus:ismen thmus:thmen virus:viren globus:globen radius:radien kaktus:kakteen atlas:atlanten
    ma:men pizza:pizzen villa:villen konto:konten risiko:risiken ial:ialien il:ilien ral:ralien
    mann:leute saal:säle bau:bauten nachbar:nachbarn
""")
_FRENCH = _table("""
    al:aux ail:aux oeil:yeux œil:yeux ciel:cieux aïeul:aïeux
    monsieur:messieurs madame:mesdames mademoiselle:mesdemoiselles bonhomme:bonshommes
""")

_LAST_STRESSED_VOWEL = re.compile(r"(au|(?<![aeiouäöü])[aou])(?=[^aeiouäöü]*(e[lnr])?$)")
_UMLAUT = {"a": "ä", "o": "ö", "u": "ü", "au": "äu"}


def english(word: str) -> Iterator[str]:
    yield from _irregular(word, _ENGLISH)
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield word + "es"
    if not word.endswith(("s", "x", "z", "sh")) and word + "s" not in _ENGLISH_SINGULARS:
        yield word + "s"
    if re.search("([^aeiou]|qu)y$", word):
        yield word[:-1] + "ies"


def german(word: str) -> Iterator[str]:
    yield from _irregular(word, _GERMAN)
    umlauted = _LAST_STRESSED_VOWEL.sub(lambda vowel: _UMLAUT[vowel[1]], word)
    if not word.endswith(("s", "z", "x", "ei", "au")):
        yield word + "s"
    if word.endswith("e"):
        yield word + "n"
    elif re.search("[aeiouäöüy].*[^aeiouäöü]e[lnr]$|[ae]uer$", word):
        yield from (umlauted, word + "n", word + "e")
    elif not re.search("[^aeiou][aiouy]$", word):
        yield from (word + "e", word + "en", word + "er", umlauted + "e", umlauted + "er")
    if word.endswith("in"):
        yield word + "nen"
    if word.endswith(("is", "us", "as")):
        yield word + "se"


def french(word: str) -> Iterator[str]:
    yield from _irregular(word, _FRENCH)
    if word.endswith(("au", "eu", "œu", "ou")):
        yield word + "x"
    if not word.endswith(("s", "x", "z")):
        yield word + "s"


def _irregular(word: str, endings: list[tuple[str, str]]) -> Iterator[str]:
    for one, many in endings:
        if word.endswith(one):
            yield word.removesuffix(one) + many
