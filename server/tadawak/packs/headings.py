"""The names that people give their columns, in English, German and French."""

import re
import unicodedata
from typing import Literal

Role = Literal[
    "question",
    "clue",
    "word",
    "front",
    "correct",
    "answer",
    "back",
    "choice",
    "alias",
    "examples",
    "label",
]

_NAMES: dict[Role, str] = {
    "question": "question, questions, question text, q, frage, fragen, fragetext, quizfrage, "
    "fragestellung, enonce, intitule",
    "clue": "clue, clues, prompt, riddle, hinweis, ratsel, aufgabe, indice, devinette",
    "word": "word, words, term, terms, wort, worter, woerter, begriff, begriffe, mot, mots, "
    "terme, termes",
    "front": "front, vorderseite, recto",
    "correct": "correct, correct answer, correct answers, right answer, correct option, "
    "answer key, richtig, richtige antwort, richtige antworten, korrekte antwort, "
    "bonne reponse, bonnes reponses, reponse correcte, reponses correctes",
    "answer": "answer, answers, answer text, solution, solutions, antwort, antworten, losung, "
    "losungen, loesung, reponse, reponses",
    "back": "back, definition, meaning, translation, ruckseite, bedeutung, ubersetzung, verso, "
    "traduction",
    "choice": "option, choice, answer option, auswahl, antwortmoglichkeit, choix, proposition",
    "alias": "also accepted, accepted, accepted answers, alias, aliases, alternative, "
    "alternatives, alternative answer, alternative answers, other answers, synonym, synonyms, "
    "auch richtig, alternativen, synonyme, aussi accepte, synonymes, variantes, autres reponses",
    "examples": "several right, examples, mehrere richtig, beispiele, "
    "plusieurs possibles, exemples",
    "label": "category, topic, level, difficulty, tags, notes, id, no, nr, points, time limit, "
    "kategorie, thema, schwierigkeit, punkte, categorie, theme, niveau, difficulte",
}
_ROLES = {
    name.replace(" ", ""): role for role, names in _NAMES.items() for name in names.split(",")
}
_REMARK = re.compile(r"\s[-\u2013]\s.*|\(.*?\)|\[.*?\]", re.DOTALL)  # "Question - max 120 …"
_LONGEST = 120


def role(heading: str) -> Role | None:
    name = _bare(heading)
    if name in _ROLES:
        return _ROLES[name]
    if re.fullmatch("[a-f]", name):
        return "choice"
    # "Answer 2" and "Option B" are choices, while "Alias 2" is one more alias.
    match _ROLES.get(re.sub(r"(\d+|[a-f])$", "", name)):
        case "answer" | "choice":
            return "choice"
        case "alias":
            return "alias"
        case _:
            return None


def _bare(heading: str) -> str:
    if len(heading) > _LONGEST or heading.endswith(("#", "?")):  # "Question #" counts them.
        return ""
    letters = unicodedata.normalize("NFKD", _REMARK.sub("", heading).casefold())
    return "".join(filter(str.isalnum, letters))
