"""Finds the detection and the runbook that fit the cause a person stated. Often none does."""

from collections.abc import Sequence

from planning.advisors.runbooks.bare_cause import general_runbook
from planning.advisors.runbooks.blame import blamed_release
from planning.advisors.runbooks.index import content_stems
from planning.advisors.runbooks.ranking import Ranking
from planning.advisors.runbooks.symptoms import Match
from planning.advisors.runbooks.vocabulary import commonplace
from planning.core.facts import Fact
from planning.core.problems import Detected, detected_in
from planning.core.stated_cause import Statement

_BAD_RELEASE = "release-regression"

Fit = tuple[Detected | None, Match | None]


def fit_of(statement: Statement, ranking: Ranking, facts: Sequence[Fact]) -> Fit:
    if statement.category:
        return _confirmed(statement, ranking, facts)
    if general := ranking.matches.get(general_runbook(statement)):
        return _of_the_same_kind(general, ranking, facts)
    is_a_release = blamed_release(statement, facts) is not None
    match = _described(ranking, is_a_release)
    detected = next((each for each in detected_in(facts) if _agrees(each, match, statement, is_a_release)), None)
    if detected and not (match and not match.runbook.shipped):
        match = ranking.matches.get(detected.detection.runbook)
    return detected, match or (ranking.matches.get(_BAD_RELEASE) if is_a_release else None)


def _confirmed(statement: Statement, ranking: Ranking, facts: Sequence[Fact]) -> Fit:
    """A model's diagnosis has a category but no runbook, and a headline of its own."""
    alike = [each for each in detected_in(facts) if each.detection.category == statement.category]
    same = (each for each in alike if each.detection.headline == statement.text)
    detected = next(same, None) or next((e for e in alike if statement.runbook in ("", e.detection.runbook)), None)
    if detected or statement.runbook:
        return detected, ranking.matches.get(statement.runbook or (detected.detection.runbook if detected else ""))
    causes = (cause for cause in ranking.causes if cause.runbook.category == statement.category)
    return None, next((cause for cause in causes if cause.shows("decisive", "strong")), None)


def _of_the_same_kind(general: Match, ranking: Ranking, facts: Sequence[Fact]) -> Fit:
    """The other facts may say which failure of that kind it is."""
    category = general.runbook.category
    if detected := next((each for each in detected_in(facts) if each.detection.category == category), None):
        return detected, ranking.matches.get(detected.detection.runbook)
    alike = (cause for cause in ranking.causes if cause.runbook.category == category)
    return None, next((cause for cause in alike if cause.shows("decisive", "strong")), general)


def _described(ranking: Ranking, is_a_release: bool) -> Match | None:
    """By the statement's own words, since the other facts may be what the person is correcting."""
    own = ranking.of_statement
    if own is None:
        return None
    # What a release did says more than that there was one.
    causes = [cause for cause in own.causes if not (is_a_release and cause.runbook.category == "bad_deploy")]
    telling = (cause for cause in causes[:1] if cause.shows("decisive", "strong") or _is_borne_out(cause, ranking))
    found = next(iter(own.pages), None) or next(telling, None)
    return found and ranking.matches.get(found.runbook.slug)


def _is_borne_out(cause: Match, ranking: Ranking) -> bool:
    """A lesser sign in the statement is enough beside a telling one in the other facts."""
    whole = ranking.matches.get(cause.runbook.slug)
    return bool(cause.seen and whole and whole.shows("decisive", "strong"))


def _agrees(detected: Detected, match: Match | None, statement: Statement, is_a_release: bool) -> bool:
    detection = detected.detection
    if match and match.runbook.shipped:
        return detection.runbook == match.runbook.slug
    if match:
        return detection.category == match.runbook.category
    shared = content_stems(statement.text) & content_stems(detection.headline)
    if is_a_release:
        # The release is the cause, and this is what it did to something that the statement names.
        return any(word.isalpha() and word not in commonplace() for word in shared)
    # Naming the culprit is not enough, since the person may be saying that something else is wrong with it.
    culprit = content_stems(detection.culprit.name) if detection.culprit else frozenset()
    return bool(culprit) and culprit <= shared and len(shared - culprit) >= 2
