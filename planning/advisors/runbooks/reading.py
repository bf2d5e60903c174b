"""Reads a line as an engineer would: what it says, what it rules out, and what it only guesses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from planning.advisors.runbooks.measurements import spell_out
from planning.advisors.runbooks.vocabulary import FILLERS, commonplace, glossary, stem, workings

MAX_LINE_CHARACTERS = 8_000
# How far apart punctuation puts two words, so that "CPU high, memory fine" never reads as "memory high".
CLAUSE_GAP, SENTENCE_GAP = 4, 50

NEGATORS = frozenset(map(stem, ("no", "not", "never", "without", "nothing", "none", "nobody", "neither", "nor")))
_TOKEN = re.compile(r"[^\W_]+|[.!?](?=\s|$)|[,;\n]|\s[-\u2013\u2014]\s")
_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_INABILITY = re.compile(r"\b(?:can|couldn|won)['\u2019]?t\b|\b(?:can|could|will) not\b", re.IGNORECASE)
_CONTRACTION = re.compile(r"\b(is|are|was|were|do|does|did|has|have|had)n['\u2019]?t\b", re.IGNORECASE)
_TURNS = frozenset(("but", "though", "although", "however", "while", "whereas", "yet", "except"))
_GUESSES = frozenset(
    map(
        stem,
        """maybe perhaps possible probably suspect think thought guess wonder blame theory assume whether tempted obvious
        want said suggest convinced insist must""".split(),  # noqa: SIM905
    )
)
_APPEARANCES = frozenset(("looks", "looked", "smells", "seems", "seemed", "sounds", "feels"))
# "The disk is not the problem" and "the config has not changed" rule out what came before.
_DISMISSALS = frozenset(map(stem, ("problem", "cause", "issue", "culprit", "changed", "touched")))
# "We doubled the memory, no change" tells of a remedy that failed, not of a symptom.
_RESULTS = frozenset(map(stem, ("change", "effect", "difference", "help", "improvement", "luck", "better")))
# After these, "healthy" or "normal" describes what follows, or what used to be.
_NOT_A_VERDICT = frozenset(map(stem, ("than", "above", "x", "times", "vs", "from", "over", "below", "stopped", "of")))
_COMPARISONS = frozenset(map(stem, ("normally", "usually", "baseline", "successfully")))
_TROUBLE = frozenset(map(stem, ("high", "full", "fail", "slow", "stuck", "crash", "timeout", "oom", "expire")))


@dataclass(slots=True)
class Word:
    text: str
    # Its stem, and the concepts that it stands for.
    terms: set[str]
    position: int = 0
    denied: bool = False
    guessed: bool = False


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
        _interpret(sentence)
        for word in sentence:
            stems.append(stem(word.text))
            position += CLAUSE_GAP if _is_pause(word) else word.text not in FILLERS
            word.position = position
            for term in word.terms:
                places.setdefault(term, []).append(word)
            if word.text not in FILLERS:
                stated.append("" if word.denied or word.guessed or _is_pause(word) else stems[-1])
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
            if token == "?":
                _doubt(list(takewhile(lambda word: not _is_pause(word), reversed(sentence))))
            yield sentence
            sentence = []
            continue
        lower = token.lower() if token.isalnum() else ","
        sentence.append(Word(lower, set() if lower in FILLERS else {stem(lower)}))
        if len(humps := _HUMP.findall(token)) > 1 and token.isalpha() and len(token) > 8:
            # An alert or exception name is also read as the words that it is made of.
            sentence[-1].terms |= _terms([hump.lower() for hump in humps])
    yield sentence


def _terms(words: list[str]) -> set[str]:
    stems = [stem(word) for word in words]
    return {*stems, *(stem(name) for *_, name in glossary("concepts").find(stems))}


def _interpret(sentence: list[Word]) -> None:
    for start, length, name in glossary("concepts").find([stem(word.text) for word in sentence]):
        words = sentence[start : start + length]
        next((word for word in words if word.text not in FILLERS), words[0]).terms.add(stem(name))
    guessing = False
    for at, word in enumerate(sentence):
        hedge = stem(word.text) in _GUESSES or (word.text == "like" and sentence[at - 1].text in _APPEARANCES)
        guessing = hedge or (guessing and word.text not in _TURNS)
        word.guessed = word.guessed or guessing
        if stem(word.text) in NEGATORS:
            word.terms.add("not")
            _negate(word, sentence[at + 1 : at + 16])
            if word.text == "not" and any(word.terms & _DISMISSALS for word in sentence[at + 1 : at + 3]):
                _deny(list(takewhile(lambda word: not _is_pause(word), reversed(sentence[max(at - 4, 0) : at]))))
            if any(word.terms & _RESULTS for word in sentence[at + 1 : at + 3]) and _follows_attempt(sentence[:at]):
                _doubt(sentence[max(at - 8, 0) : at])
        elif word.text == "ruled":
            _deny([*sentence[max(at - 3, 0) : at], *sentence[at + 1 : at + 5]])
        elif "fine" in word.terms and not word.denied:
            _clear(word, sentence[max(at - 12, 0) : at])


def _negate(negator: Word, following: list[Word]) -> None:
    """ "No deploys" denies the deploys, but "not responding" reports a failure."""
    content = [word for word in following if word.text not in FILLERS and word.text != "longer"]
    if content and stem(content[0].text) in workings() and negator.text != "nothing":
        negator.terms.add("fail")
        content[0].terms.discard("fine")
        return
    listing = any(word.text in ("or", "nor") for word in content[:8])
    allowance = 3
    for word in content:
        if word.text in ("or", "nor") or (word.text == "," and listing):
            allowance, listing = 3, listing and word.text == ","
        elif _is_pause(word) or word.text in ("and", "since", "after", "because", "when") or not allowance:
            return
        else:
            word.denied = True
            allowance -= 1


def _clear(verdict: Word, before: list[Word]) -> None:
    """ "CPU, memory and disk look fine" rules out all three."""
    if any(stem(word.text) in _NOT_A_VERDICT or "high" in word.terms for word in before[-2:]):
        verdict.terms.discard("fine")
        return
    if verdict.text.endswith("ly") and stem(verdict.text) in _COMPARISONS:
        return
    subjects: list[Word] = []
    listing = False
    for word in reversed(before):
        listing = listing or word.text == "and"
        if word.terms & _TROUBLE or (_is_pause(word) and not (listing and word.text == ",")):
            # What stands before an "and" belongs to the trouble: "disk is full and CPU is fine".
            if word.terms & _TROUBLE and listing:
                subjects = subjects[: [subject.text for subject in subjects].index("and")]
            break
        subjects.append(word)
    _deny(subjects)


def _follows_attempt(before: list[Word]) -> bool:
    return any(word.text.endswith(("ed", "ing")) for word in before[-8:])


def _doubt(words: list[Word]) -> None:
    for word in words:
        word.guessed = True


def _deny(words: list[Word]) -> None:
    for word in words:
        word.denied = True


def _is_pause(word: Word) -> bool:
    return word.text == "," or word.text in _TURNS
