"""Decides whether the facts say enough for advice, or only enough for a guess."""

from collections.abc import Sequence

from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.symptoms import Line, Match

# The score that is enough beside a telling sign, beside a lesser one, and from shared words alone.
TELLING, LESSER, WORDS_ALONE = 2.5, 3.6, 4.0
# A reporter who says that they know little is believed, unless they have given plenty all the same.
UNINFORMED = 2.2
_ADMISSIONS = (
    "no details|detail|specifics|info|information|screenshot|examples|idea|description|repro|pattern",
    "not looked|investigated|dug|collected|gathered",
    "not checked|reproduced|seen yet|anything|myself",
    "not sure|know|said|say|clear|tell which|what|where|whether|if|who|why",
    "cannot reproduce|tell",
    "cause unknown",
    "unclear|unknown which|what|whether|if|who",
    "nothing else yet|known|go",
    "no dashboard|logs|graphs|metrics access|yet|checked|attached",
    '"all know"',
    "someone|anyone|somebody take look",
)


def is_sufficient(matches: Sequence[Match], lines: Sequence[Line]) -> bool:
    scale = UNINFORMED if any(says(read(line.text), *_ADMISSIONS) for line in lines) else 1.0
    return any(match.score >= scale * _needed(match) for match in matches)


def _needed(match: Match) -> float:
    if match.shows("decisive", "strong"):
        return TELLING
    return LESSER if match.seen else WORDS_ALONE
