"""Chooses what the advice rests on: a detection, a team's page, or the runbook that shares most words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from planning.advisors.runbooks.ranking import Ranking, ranking_for
from planning.advisors.runbooks.releases import recent_releases
from planning.advisors.runbooks.stated import fit_of
from planning.advisors.runbooks.symptoms import Match
from planning.core.answers import Diagnosis
from planning.core.detections import Depth, Detection
from planning.core.facts import Fact
from planning.core.observations import checks_of_a_cause, failed_checks
from planning.core.problems import Detected, detected_in
from planning.core.questions import Question
from planning.core.specialists import DIAGNOSE
from planning.core.stated_cause import Statement, statement_in
from planning.library.runbook_format import Runbook


@dataclass(frozen=True)
class Lead:
    ranking: Ranking
    detected: Detected | None = None
    # The runbook: a team's page that applies, the detection's, or on its own a guess from words.
    match: Match | None = None
    # Whether a team's page is followed in place of the detection's own advice, and not after it.
    page_first: bool = False
    # With one, the detection and the runbook are those that fit it, and there may be neither.
    statement: Statement | None = None

    def __bool__(self) -> bool:
        return bool(self.detected or self.match or self.statement)

    @property
    def detection(self) -> Detection | None:
        return self.detected.detection if self.detected else None

    @property
    def runbook(self) -> Runbook | None:
        return self.match.runbook if self.match else None


def lead_for(question: Question) -> Lead:
    return lead_in(ranking_for(question), question.facts)


def lead_in(ranking: Ranking, facts: Sequence[Fact]) -> Lead:
    if statement := statement_in(facts):
        return _stated_lead(statement, ranking, facts)
    guess = ranking.causes[0] if ranking.sufficient and ranking.causes else None
    pages = [page for page in ranking.pages if page.ground == "alert" or not _has_failed_a_check(page, facts)]
    for detected in detected_in(facts):
        # Timing alone is no reason to suspect a dependency's change when this service has just changed too.
        if detected.detection.fault == "dependency-change" and recent_releases(facts, None):
            continue
        page = _page_for(detected, pages, facts)
        lead = _lead(ranking, detected, page or ranking.matches.get(detected.detection.runbook), facts)
        rival = None if page else next(iter(pages), guess)
        if not _is_ruled_out(lead, facts) and not (rival and _gives_way(detected.detection, rival)):
            return lead
    return Lead(ranking, match=next(iter(pages), guess))


def diagnosed_lead(question: Question) -> Lead:
    """What the current diagnosis rested on. If its runbook has gone since, another of its category stands in."""
    ranking, diagnosis = ranking_for(question), question.results.get(DIAGNOSE)
    if statement := statement_in(question.facts):
        return _stated_lead(statement, ranking, question.facts)
    if not isinstance(diagnosis, Diagnosis):
        return Lead(ranking)
    named = (each for each in detected_in(question.facts) if each.detection.headline == diagnosis.headline)
    if detected := next(named, None):
        return _lead(ranking, detected, ranking.matches.get(diagnosis.runbook), question.facts)
    same_kind = (cause for cause in ranking.causes if cause.runbook.category == diagnosis.category != "unknown")
    return Lead(ranking, match=ranking.matches.get(diagnosis.runbook) or next(same_kind, None))


def _stated_lead(statement: Statement, ranking: Ranking, facts: Sequence[Fact]) -> Lead:
    detected, match = fit_of(statement, ranking, facts)
    lead = _lead(ranking, detected, match, facts) if detected else Lead(ranking, match=match)
    return replace(lead, statement=statement)


def _lead(ranking: Ranking, detected: Detected, match: Match | None, facts: Sequence[Fact]) -> Lead:
    """A fix that was worked out from state comes first. An alert's or a known error's knows less than the team."""
    is_theirs = match is not None and not match.runbook.shipped and _is_about(match, detected, facts)
    return Lead(ranking, detected, match, page_first=is_theirs and detected.detection.basis != "state")


def _page_for(detected: Detected, pages: Sequence[Match], facts: Sequence[Fact]) -> Match | None:
    """An alert's page also goes with the cause that pasted output shows, but not with another alert."""
    beside = (page for page in pages if page.ground == "alert" and detected.detection.basis != "alert")
    return next((page for page in pages if _is_about(page, detected, facts)), next(beside, None))


def _is_about(page: Match, detected: Detected, facts: Sequence[Fact]) -> bool:
    if page.ground != "alert":
        return page.runbook.category == detected.detection.category or page.cites == detected.cites
    excerpts = [fact.text for fact in facts if fact.id in detected.cites]
    return any(excerpt in fact.text for fact in facts if fact.id in page.cites for excerpt in excerpts)


def _has_failed_a_check(page: Match, facts: Sequence[Fact]) -> bool:
    failed, passed = (
        sum(check.data.get("runbook") == page.runbook.slug for check in checks_of_a_cause(facts, verdict))
        for verdict in ("failed", "passed")
    )
    return failed >= max(passed, 1)


def _is_ruled_out(lead: Lead, facts: Sequence[Fact]) -> bool:
    """A failed check rules out what an error only suggested. It cannot undo state that was read."""
    if not lead.detection or lead.detection.basis == "state":
        return False
    return bool(failed_checks(lead.detection.category, lead.runbook.slug if lead.runbook else "", facts))


def _gives_way(detection: Detection, guess: Match) -> bool:
    if detection.basis == "state" and detection.depth < Depth.SYMPTOM:
        return False
    if guess.ground:
        return guess.ground == "message" or detection.depth >= (
            Depth.FAILURE if guess.ground == "alert" else Depth.SYMPTOM
        )
    if detection.basis == "alert":
        # An alert says that something is wrong, and other facts may say why.
        says_more = guess.runbook.category != detection.category and guess.shows("decisive", "strong")
        return detection.depth >= Depth.SYMPTOM and says_more
    if detection.depth is Depth.WARNING and detection.category == guess.runbook.category:
        # The words are the warning's own, and would tell of it as having happened.
        return False
    # A timeout or a warning says less than a person's account of the failure.
    says_little = detection.depth >= (Depth.SYMPTOM if detection.basis in ("signature", "timing") else Depth.WARNING)
    return says_little and detection.runbook != guess.runbook.slug and guess.shows("decisive", "strong")
