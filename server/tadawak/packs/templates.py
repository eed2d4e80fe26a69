"""The wording of the template in each language, with a few cards to show the idea."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tadawak.packs.findings import Form, Item, question, word


@dataclass(frozen=True, slots=True)
class Template:
    separator: str  # The one that Excel expects where the language is spoken.
    yes: str
    headings: Mapping[Form, Sequence[str]]
    cards: Mapping[Form, Sequence[Item]]


TEMPLATES = {
    "en": Template(
        separator=",",
        yes="yes",
        headings={
            "words": ["Word", "Also accepted"],
            "questions": ["Question", "Answer", "Several right", "Also accepted"],
        },
        cards={
            "words": [word("garden gnome", ["gnome"]), word("paddling pool", [])],
            "questions": [
                question("What do you call a baby goose?", ["A gosling"]),
                question("Name a card suit.", ["Hearts", "Spades", "Clubs"], examples=True),
            ],
        },
    ),
    "de": Template(
        separator=";",
        yes="ja",
        headings={
            "words": ["Wort", "Auch richtig"],
            "questions": ["Frage", "Antwort", "Mehrere richtig", "Auch richtig"],
        },
        cards={
            "words": [word("Gartenzwerg", ["Zwerg"]), word("Planschbecken", [])],
            "questions": [
                question("Wie heißt ein junges Wildschwein?", ["Frischling"]),
                question("Nenne eine Spielkartenfarbe.", ["Herz", "Pik", "Karo"], examples=True),
            ],
        },
    ),
    "fr": Template(
        separator=";",
        yes="oui",
        headings={
            "words": ["Mot", "Aussi accepté"],
            "questions": ["Question", "Réponse", "Plusieurs possibles", "Aussi accepté"],
        },
        cards={
            "words": [word("nain de jardin", ["nain"]), word("pataugeoire", [])],
            "questions": [
                question("Comment appelle-t-on le petit du sanglier ?", ["Le marcassin"]),
                question("Cite une couleur aux cartes.", ["Cœur", "Pique"], examples=True),
            ],
        },
    ),
}
