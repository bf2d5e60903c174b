"""Marks what a sentence rules out and what it only guesses."""

from dataclasses import dataclass
from itertools import takewhile

from planning.advisors.runbooks.vocabulary import FILLERS, glossary, stem, workings

NEGATORS = frozenset(map(stem, ("no", "not", "never", "without", "nothing", "none", "nobody", "neither", "nor")))
_TURNS = frozenset(("but", "though", "although", "however", "while", "whereas", "yet", "except"))
_GUESSES = frozenset(
    map(
        stem,
        """maybe perhaps possible probably suspect think thought guess wonder blame theory assume whether tempted
        obvious want said suggest convinced insist must""".split(),  # noqa: SIM905
    )
)
_APPEARANCES = frozenset(("looks", "looked", "smells", "seems", "seemed", "sounds", "feels"))
# "The disk is not the problem" and "the config has not changed" rule out what came before.
_DISMISSALS = frozenset(map(stem, ("problem", "cause", "issue", "culprit", "changed", "touched")))
# "We doubled the memory, no change" tells of a remedy that failed, not of a symptom.
_OUTCOMES = frozenset(map(stem, ("effect", "difference", "help", "improvement", "luck", "better", "fix")))
FUTILE = stem("futile")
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


def interpret(sentence: list[Word], *, is_question: bool = False) -> None:
    _name_concepts(sentence)
    if is_question:
        _doubt(_last_clause(sentence))
    guessing = False
    for at, word in enumerate(sentence):
        before, after = sentence[max(at - 12, 0) : at], sentence[at + 1 : at + 16]
        hedge = stem(word.text) in _GUESSES or (word.text == "like" and sentence[at - 1].text in _APPEARANCES)
        guessing = hedge or (guessing and word.text not in _TURNS)
        word.guessed = word.guessed or guessing
        if stem(word.text) in NEGATORS:
            word.terms.add("not")
            _negate(word, after)
            _look_back(word, before, after)
        elif word.text == "ruled":
            _deny([*before[-3:], *after[:4]])
        elif "fine" in word.terms and "full" not in word.terms and not word.denied:
            _clear(word, before)


def _name_concepts(sentence: list[Word]) -> None:
    for start, length, name in glossary("concepts").find([stem(word.text) for word in sentence]):
        words = sentence[start : start + length]
        next((word for word in words if word.text not in FILLERS), words[0]).terms.add(stem(name))
        if name == "timeout":
            # Nobody who writes "timed out" is talking about the time.
            words[0].terms.discard("time")


def _look_back(negator: Word, before: list[Word], after: list[Word]) -> None:
    """Some negations are about what came before them."""
    denied = {stem(word.text) for word in after[:2]}
    if negator.text == "not" and denied & _DISMISSALS:
        _deny(_last_clause(before)[:4])
    # "No change" reports an outcome only when it stands alone: "no change in traffic" does not.
    alone = len(after) == 1 or (len(after) > 1 and is_pause(after[1]))
    if denied & _OUTCOMES or (alone and after[0].text == "change"):
        _doubt(before[-8:])
        for word in before[-8:]:
            word.terms.add(FUTILE)


def _last_clause(words: list[Word]) -> list[Word]:
    return list(takewhile(lambda word: not is_pause(word), reversed(words)))


def _negate(negator: Word, following: list[Word]) -> None:
    """The words "no deploys" deny the deploys, but "not responding" reports a failure."""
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
        elif is_pause(word) or word.text in ("and", "since", "after", "because", "when") or not allowance:
            return
        else:
            word.denied = True
            allowance -= 1


def _clear(verdict: Word, before: list[Word]) -> None:
    """The words "CPU, memory and disk look fine" rule out all three."""
    if any(stem(word.text) in _NOT_A_VERDICT or "high" in word.terms for word in before[-2:]):
        verdict.terms.discard("fine")
        return
    if verdict.text.endswith("ly") and stem(verdict.text) in _COMPARISONS:
        return
    subjects: list[Word] = []
    listing = False
    for word in reversed(before):
        listing = listing or word.text == "and"
        if word.terms & _TROUBLE or (is_pause(word) and not (listing and word.text == ",")):
            # What stands before an "and" belongs to the trouble: "disk is full and CPU is fine".
            if word.terms & _TROUBLE and listing:
                subjects = subjects[: [subject.text for subject in subjects].index("and")]
            break
        subjects.append(word)
    _deny(subjects)


def _doubt(words: list[Word]) -> None:
    for word in words:
        word.guessed = True


def _deny(words: list[Word]) -> None:
    for word in words:
        word.denied = True


def is_pause(word: Word) -> bool:
    return word.text == "," or word.text in _TURNS
