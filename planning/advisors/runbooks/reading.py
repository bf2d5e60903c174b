"""Reads a line into its words, their places, and the concepts and technologies that they name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from planning.advisors.runbooks.measurements import spell_out
from planning.advisors.runbooks.stance import Word, interpret, is_pause
from planning.advisors.runbooks.vocabulary import FILLERS, commonplace, glossary, stem

MAX_LINE_CHARACTERS = 8_000
# How far apart punctuation puts two words, so that "CPU high, memory fine" never reads as "memory high".
CLAUSE_GAP, SENTENCE_GAP = 4, 50

_TOKEN = re.compile(r"[^\W_]+|[.!?](?=\s|$)|[,;\n]|\s[-\u2013\u2014]\s")
_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_INABILITY = re.compile(r"\b(?:can|couldn|won)['\u2019]?t\b|\b(?:can|could|will) not\b", re.IGNORECASE)
_CONTRACTION = re.compile(r"\b(is|are|was|were|do|does|did|has|have|had)n['\u2019]?t\b", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Reading:
    places: dict[str, list[Word]]
    # The stems of what it states, and each pair of neighbours among them, without the commonplace.
    wording: frozenset[str]
    technologies: frozenset[str]
    # Categories of failure that a change with this description could cause.
    touches: frozenset[str]


def words_of(text: str) -> list[str]:
    plain = _CONTRACTION.sub(r"\1 not", _INABILITY.sub("cannot", text))
    return _TOKEN.findall(plain)


@lru_cache(maxsize=4096)
def read(text: str) -> Reading:
    places: dict[str, list[Word]] = {}
    stems: list[str] = []
    stated: list[str] = []
    position = 0
    for sentence in _sentences(spell_out(text[:MAX_LINE_CHARACTERS])):
        for word in sentence:
            stems.append(stem(word.text))
            position += CLAUSE_GAP if is_pause(word) else word.text not in FILLERS
            word.position = position
            for term in word.terms:
                places.setdefault(term, []).append(word)
            if word.text not in FILLERS:
                stated.append("" if word.denied or word.guessed or is_pause(word) else stems[-1])
        stated.append("")
        position += SENTENCE_GAP
    named = {part: frozenset(name for *_, name in glossary(part).find(stems)) for part in ("technologies", "changes")}
    touches = named["changes"] | {name for term in places for *_, name in glossary("changes").find([term])}
    return Reading(places, frozenset(_wording(stated)), named["technologies"], touches)


def terms_of(text: str) -> set[str]:
    """A runbook's wording. Unlike a report, it is taken as it stands."""
    return _wording([stem(word) if word.isalnum() else "" for word in words_of(text.lower()) if word not in FILLERS])


def _wording(stems: list[str]) -> set[str]:
    """An empty stem is a break, which no pair crosses."""
    pairs = {" ".join(sorted(pair)) for pair in pairwise(stems) if all(pair) and not commonplace().issuperset(pair)}
    return {word for word in stems if len(word) > (2 if word.isdigit() else 1)} - commonplace() | pairs


def _sentences(text: str) -> Iterator[list[Word]]:
    sentence: list[Word] = []
    for token in words_of(text):
        if token in ".!?;\n":
            interpret(sentence, is_question=token == "?")
            yield sentence
            sentence = []
            continue
        lower = token.lower() if token.isalnum() else ","
        sentence.append(Word(lower, set() if lower in FILLERS else {stem(lower)}))
        if len(humps := _HUMP.findall(token)) > 1 and token.isalpha() and len(token) > 8:
            # An alert or exception name is also read as the words that it is made of.
            sentence[-1].terms |= _terms([hump.lower() for hump in humps])
    interpret(sentence)
    yield sentence


def _terms(words: list[str]) -> set[str]:
    stems = [stem(word) for word in words]
    return {*stems, *(stem(name) for *_, name in glossary("concepts").find(stems))}
