"""Decides whether the facts say enough for advice, or only enough for a guess."""

from collections.abc import Sequence

from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.symptoms import Line, Match

# The score that is enough beside a telling sign, beside a lesser one, and from shared words alone.
TELLING, LESSER, WORDS_ALONE = 2.5, 3.2, 3.6
# A long report is full of particulars even when it names no sign, and needs less.
DETAILED_TERMS, DETAILED = 50, 0.8
# A reporter who says that they know little is believed, unless they have given a telling sign all the same.
UNINFORMED = 2.2
_ADMISSIONS = (
    "no details|detail|specifics|info|information|screenshot|examples|idea|description|repro|pattern",
    "not looked|investigated|dug|collected|gathered",
    "not checked|reproduced|seen yet|anything|myself",
    "not sure|know|said|say|clear|tell which|what|where|whether|if|who|why",
    "cannot reproduce|tell",
    "unclear|unknown which|what|whether|if|who",
    "nothing else yet|known|go",
    "no dashboard|logs|graphs|metrics access|yet|checked|attached",
    '"all know"',
    "someone|anyone|somebody take look",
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
    if match.shows("decisive", "strong"):
        return TELLING
    return LESSER if match.seen else WORDS_ALONE
