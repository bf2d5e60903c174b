"""Decides whether the facts say enough for advice, or only enough for a guess."""

from collections.abc import Sequence

from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.symptoms import Line, Match

# The score that is enough beside a telling sign, beside a lesser one, and from shared words alone.
TELLING, LESSER, WORDS_ALONE = 2.5, 3.2, 3.6
# A long report is full of particulars even when it names no sign, and needs less.
DETAILED_TERMS, DETAILED = 50, 0.6
# A reporter who says that they know little is believed.
UNINFORMED = 1.7
_ADMISSIONS = (
    "no details|detail|specifics|info|information|screenshot|screenshots|examples|idea|description|repro",
    "not looked|investigated|checked|reproduced|dug|seen yet|anything|myself",
    "not sure|know|said|say|clear which|what|where|whether|if|who",
    "not looked",
    "cannot reproduce",
    "nothing else known|go",
    "no more|other|further details|information|info|context",
    "no dashboard|dashboards|logs|graphs|metrics access|yet|checked",
)


def is_sufficient(matches: Sequence[Match], lines: Sequence[Line]) -> bool:
    readings = [read(line.text) for line in lines]
    scale = 1.0
    if any(says(reading, *_ADMISSIONS) for reading in readings):
        scale = UNINFORMED
    elif sum(len(reading.wording) for reading in readings) >= DETAILED_TERMS:
        scale = DETAILED
    return any(match.score >= scale * _needed(match) for match in matches)


def _needed(match: Match) -> float:
    if match.shows("decisive", "strong") or not match.runbook.shipped:
        return TELLING
    return LESSER if match.seen else WORDS_ALONE
