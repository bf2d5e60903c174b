"""Tells which words would give an incident's cause away. It goes by wording, so a person must still read the draft."""

import re
from dataclasses import dataclass
from typing import Self

from incidents.terms import terms_of, weight

# Whoever writes these is explaining or mending, whatever their other words.
_EXPLAINS = re.compile(
    r"\b(?:because|caus(?:e|ed|es|ing)|culprit|due to|turn(?:s|ed) out|found (?:it|the)|suspect\w*|i think|looks like"
    r"|fix(?:ed|es|ing)?|roll(?:ed|ing)? ?back|revert\w*|mitigat\w+|resolved|recover\w+)\b",
    re.IGNORECASE,
)
# A time, a log's level, columns, a field or markup: no sentence of a person's has these.
_MACHINE = re.compile(
    r"\d:\d\d:\d\d|\b(?:ERROR|FATAL|WARN|INFO|PANIC)|\w(?:Error|Exception)\b|\S {2,}\S|^\s|[={}\[\]|\t]"
)


@dataclass(frozen=True)
class Spoilers:
    terms: frozenset[str]

    @classmethod
    def of(cls, answer: str, *, known: str) -> Self:
        """`known` is what a trainee is told anyway."""
        return cls(frozenset(terms_of(answer)).difference(terms_of(known)))

    def are_in(self, text: str) -> bool:
        """One word for a mechanism of failure is enough, or two other words of the answer."""
        shared = self.terms.intersection(terms_of(text))
        return bool(_EXPLAINS.search(text)) or sum(map(weight, shared)) >= 1


def is_a_remark(line: str) -> bool:
    """Whether a line reads as a person's own words, and not as a program's."""
    return len(line) < 2_000 and len(line.split()) >= 3 and not _MACHINE.search(line)
