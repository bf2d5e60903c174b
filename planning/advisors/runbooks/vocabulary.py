"""Stems words, and knows which concepts and technologies they name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import snowballstemmer
import yaml

from planning.core.front_matter import listed

FILLERS = frozenset(
    """a an the is are was were be been being am has have had do does did of to in on at by for with as it its this that
    these those we our us i my you your they them there here also very really still now currently about around
    approximately roughly looks look looking seems seem appears any some so then than from into which who will would can
    could should s""".split()  # noqa: SIM905
)
_PLURAL_STATUS = re.compile(r"([1-5](?:\d\d|xx))s")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if distinct := {word, word.removesuffix("s"), word.replace("ies", "y")} & _distinct():
        return f"{max(distinct, key=len)}*"
    if status := _PLURAL_STATUS.fullmatch(word):
        return status[1]
    # A stemmer holds the word that it is working on, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word)) if word.isalpha() and len(word) < 40 else word


class Glossary:
    """Finds expressions of one or more words, and says what each stands for."""

    def __init__(self, entries: Mapping[str, str], *, named: bool = True) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        for name, expressions in entries.items():
            for expression in (*listed(expressions), *([name] if named else [])):
                stems = [stem(word) for word in expression.split()]
                self._by_first_word[stems[0]].append((stems, name))

    def find(self, stems: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Where each expression starts, how many words it has, and its name."""
        for start, first in enumerate(stems):
            for expression, name in self._by_first_word.get(first, ()):
                if stems[start : start + len(expression)] == expression:
                    yield start, len(expression), name


@cache
def glossary(section: str) -> Glossary:
    return Glossary(_sections()[section], named=section != "changes")


@cache
def workings() -> frozenset[str]:
    return frozenset(map(stem, listed(_sections()["workings"])))


@cache
def commonplace() -> frozenset[str]:
    return frozenset(map(stem, _sections()["commonplace"].split()))


@cache
def _distinct() -> frozenset[str]:
    return frozenset(listed(_sections()["distinct"]))


@cache
def _sections() -> dict[str, Any]:
    source = Path(__file__).with_name("vocabulary.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(source, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
