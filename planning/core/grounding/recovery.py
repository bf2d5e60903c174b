"""Claims that the incident is over or that its cause is confirmed. Only a person can record either."""

import re
from collections.abc import Iterator

from planning.core.facts import FactKind
from planning.core.grounding.record import Record, topic, vouches
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, whole_words

_ADVERBS = (
    r"(?: (?:now|fully|already|since|all|successfully|completely|largely|mostly|been|being|effectively|considered))*"
)
_NORMAL = any_of("normal baseline healthy (?:normal|usual|expected|pre-incident|previous)_\\w+ full_\\w+")
_OVER = re.compile(
    rf"(?:\b(?:is|are|was|were|has|have|now)|'s|'ve|\bwe|\bincident|\bissue|\bservice|^\W*|status:){_ADVERBS} ?\b"
    r"(?P<ended>resolved(?! (?:to|by (?:the )?dns))|fixed(?! at)|mitigated|remediated|restored|recovered|contained|over(?=[.,;]|$| and)|closed(?=\.|$))\b"
    r"|\b(?:resolved|fixed|solved|mitigated|cured|cleared|stopped|eliminated|restored) (?:the (?:[\w-]+ )?(?:issue|problem|incident|outage|errors|failures)|it|service)\b"
    rf"|\b(?:back (?:to|at|within)|returned to|returning to|(?:dropped|fallen|fell|settled) (?:back )?to)(?: its| their| the)? {_NORMAL}\b"
    r"|\b(?:is|are|came|come)(?: now)? back (?:up|online|in service)\b|\b(?:recovered|recovering|stabili[sz]ed|normali[sz]ed|subsided)\b"
    r"|\b(?:healthy|stable|operational|working|available|succeeding|flowing|normal|normally|successfully) (?:again|now)\b"
    r"|\b(?:is|are) (?:now|again|once again|fully) (?:healthy|stable|operational|working|available|succeeding|normal|(?:\w+ ){1,2}normally)\b"
    r"|\b(?:errors?|failures|alerts?|timeouts|crashes|restarts|backlog|impact|outage|5xx|50\ds)(?: (?:have|has|are|is))?(?: now)? (?:stopped|ceased|cleared|gone|ended|drained|disappeared)\b"
    r"|\bno longer (?:\w+ )?(?:failing|affected|impacted|occurring|crashing|erroring|errors|firing|timing out|degraded)\b"
    r"|\b(?:fix|mitigation|rollback|restart|change|failover) (?:has )?(?:worked|helped|was effective|is working|is holding)\b"
    r"|\b(?:can (?:now|once again) \w+|all clear|all systems (?:are )?operational|recovery is complete|normal (?:service|operations?) (?:has |have )?resumed)"
)
_CONFIRMED = re.compile(
    r"\b(?:confirmed|verified|proven|definitively|conclusively)\b"
    r"|\b(?:confirms?|proves?)(?: that)? (?:the |our |this )?(?:root cause|cause|diagnosis|hypothesis|fix|recovery)\b"
    r"|(?<=\bcan )confirm\b"
)
_RECOVERY_WORDS = re.compile(
    _OVER.pattern
    + r"|\b(?:resolved(?! to)|fixed|back to|back up|all good|looks? (?:good|fine|healthy)|went away|gone)\b"
)
_RELAPSE = re.compile(
    r"\b(?:(?:errors?|it|they|problem|alerts?)(?: is| are|'s)? (?:came back|back(?! (?:to|up|at|on)))|(?:failing|down|firing|broken|crashing) again|still (?:failing|down|broken))\b"
)
_ASSURANCE = whole_words("confirm(?:ed|s)? verified proven")
_NAME_LOOKUP = whole_words("dns hostnames? names? domains? lookups?")
_WHOLE_INCIDENT = whole_words("incident outage issue problem everything")


def unrecorded_recovery(sentence: Sentence, record: Record) -> Iterator[Claim]:
    for claim in _OVER.finditer(sentence.lower):
        if _is_claimed(sentence, claim) and not _recovery_is_recorded(sentence, claim, record):
            yield "claimed_resolved", claim
    for claim in _CONFIRMED.finditer(sentence.lower):
        if _is_claimed(sentence, claim) and not _confirmation_is_recorded(sentence, claim, record):
            yield "claimed_resolved", claim


def _is_claimed(sentence: Sentence, claim: re.Match[str]) -> bool:
    position = claim.start() + len(claim[0]) - len(claim[0].lstrip(" :"))
    before, after = sentence.clause(position)
    if sentence.stance in {Stance.EXPECTED, Stance.SUPPOSED} and not re.search(
        r"\b(?:already|we have|we've)\b", before + claim[0]
    ):
        return False
    if claim[0] == "confirm":
        return before.endswith(("i can ", "we can ")) and not re.search(
            r"\b(?:by|with|if|whether|once|before)\b", sentence.lower
        )
    if sentence.is_unreal(position) or sentence.is_denied(position) or sentence.is_conditional(position):
        return False
    if re.search(r"\b(?:once|when|until|before)\b", before) or (
        claim[0].endswith("resolved") and _NAME_LOOKUP.search(before[-25:]) and not _WHOLE_INCIDENT.search(before)
    ):
        return False
    # "Confirmed: no" and "what is confirmed is only the symptom" confirm nothing.
    return not re.match(r"\w+: (?:no|none|nothing)\b", after) and not before.endswith(("what is ", "only "))


def _recovery_is_recorded(sentence: Sentence, claim: re.Match[str], record: Record) -> bool:
    clause = "".join(sentence.clause(claim.end() - 1))
    if record.view(_person_recorded_recovery):
        return True
    if "alert" in clause and any(fact.kind is FactKind.ALERT and "resolved" in text for fact, text in record.entries):
        return True
    # A passed check shows that what it measured is well, but not that the incident is over.
    passed = [text for _, text in record.verdicts("passed")]
    return not _WHOLE_INCIDENT.search(clause) and any(topic(clause) & topic(text) for text in passed)


def _person_recorded_recovery(record: Record) -> bool:
    recovered = False
    for fact, text in record.entries:
        if fact.kind is FactKind.HISTORY or (
            fact.kind is FactKind.INCIDENT and fact.source == "status" and "resolved" in text
        ):
            return True
    for said in record.testimony:
        recovered = (recovered or vouches(said, _RECOVERY_WORDS)) and not _RELAPSE.search(said.lower)
    return recovered


def _confirmation_is_recorded(sentence: Sentence, claim: re.Match[str], record: Record) -> bool:
    clause = "".join(sentence.clause(claim.start()))
    about = topic(clause) - {"root", "cause", "diagn", "hypot"}
    sources = [text for _, text in record.verdicts("passed")]
    sources += (said.lower for said in record.testimony if vouches(said, _ASSURANCE))
    if re.search(r"\brecover|\bresol", clause) and record.view(_person_recorded_recovery):
        return True
    return any(not about or about & topic(text) for text in sources)
