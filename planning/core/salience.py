"""Which lines of a long text matter most: a person's own words, failures, and whatever is unlike the rest."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum
from heapq import nsmallest


class Tier(IntEnum):
    """A kind of line. Its value is its number of turns when the tiers share the room."""

    ROUTINE = 1
    WARNING = 2
    ERROR = 4
    FATAL = 8
    PROSE = 12


# The gravest come first. These are searched for in lower case, inside words too, as in OutOfMemoryError.
SIGNS = {
    Tier.FATAL: (
        *("fatal", "panic", "emerg", "critical", "[crit]", "segfault", "sigsegv", "sigkill", "oomkill", "oom-kill"),
        *("out of memory", "outofmemory", "killed process", "no space left", "core dump", "corrupt", "deadlock"),
    ),
    Tier.ERROR: (
        *("caused by", "exception", "traceback", "refused", "denied", "expired", "exhausted", "exceeded", "too many"),
        *("timed out", "timeout", "unable to", "cannot", "could not", "unavailable", "unreachable", "crash", "fail"),
        *("error", "status 5"),
    ),
    Tier.WARNING: ("warn", "retry", "slow", "throttl", "evict", "restart", "deploy", "rollout", "status 4"),
}

_CODE = re.compile(
    r"""(?:" |(?:status|code|http|returned)(?:_code)?"?[ =:]{1,3}"?|\b(?:get|post|put|delete) /\S{0,200} (?:-> )?)"""
    r"([1-5]\d\d)\b(?![.:]\d| ?ms)"
)
_VARIABLE = re.compile(
    r"(?<![a-z0-9])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[a-z]*+\d[a-z0-9]*+|[a-f]{6,}\b"
    r"|(?<=-)[b-df-hj-np-tv-xz]{5}\b|(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\b)"
    r"[-.:,/ ]*+"
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_LOG_START = re.compile(r"\s|[\[{<]|\W{0,2}(?:\d{4}|[A-Z]\d{4}|[A-Z][a-z]{2} +\d|\d+\.\d+\.|[A-Z]{4,}\b|[\w.]{1,40}=)")
_SPEECH = re.compile(r"\b(?:i|we|our|my|us|the|is|are|since|after|seems?|think|customers|users|please|any|this|it)\b")


def shape(line: str) -> str:
    """What repeats have in common: the line without its numbers, ids and times. Status and exit codes stay."""
    lower = line.lower()
    code = _CODE.search(lower)
    return _VARIABLE.sub("", lower).strip() + (f" status {code[1]}" if code else "")


def tier_of(line: str, line_shape: str) -> Tier:
    if not _LOG_START.match(line) and len(line) < 10_000 and _SPEECH.search(line_shape):
        return Tier.PROSE
    return severity(line_shape)


def severity(lower: str) -> Tier:
    for tier, signs in SIGNS.items():
        for sign in signs:
            if sign in lower:
                return tier
    return Tier.ROUTINE


def most_salient(lines: Sequence[str], shapes: Sequence[str], limit: int) -> list[int]:
    """The positions of up to `limit` lines, the most telling first.

    Tiers take turns, so that a flood of one kind cannot hide the only line of another. Within a tier, lines made of
    rare words lead. The first and last lines lead all, since that is where people write and where programs die.
    """
    words = [frozenset(_WORD.findall(line_shape)) for line_shape in shapes]
    counts = Counter(word for line_words in words for word in line_words)
    weight = {word: math.log(count) for word, count in counts.items()}
    tiers: dict[tuple[Tier, Tier], list[tuple[float, int]]] = defaultdict(list)
    for position, (line, line_shape) in enumerate(zip(lines, shapes, strict=True)):
        tier = tier_of(line, line_shape)
        commonness = sum(weight[word] for word in words[position]) / len(words[position]) if words[position] else 99
        tiers[tier, severity(line_shape) if tier is Tier.PROSE else tier].append((commonness, position))
    turns = [
        (rank / tier, -grade, position)
        for (tier, grade), members in tiers.items()
        for rank, (_, position) in enumerate(nsmallest(limit, members))
    ]
    turns += [(0.01, 0, position) for position in (0, len(lines) - 1) if lines]
    return list(dict.fromkeys(position for *_, position in sorted(turns)))[:limit]


def focus(line: str) -> int:
    """Where the gravest sign in the line is, the rarest of its tier, or 0."""
    lower = line.replace("\u0130", "I").lower()
    for signs in SIGNS.values():
        if present := [sign for sign in signs if sign in lower]:
            return lower.find(min(present, key=lower.count))
    return 0
