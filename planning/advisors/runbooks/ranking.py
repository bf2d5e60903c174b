"""Weighs symptoms, releases, history and the operator's verdicts into one ranking of failure modes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from planning.advisors.runbooks.index import Index, index_of
from planning.advisors.runbooks.releases import recent_releases, related_release
from planning.advisors.runbooks.symptoms import Line, Match, match_symptoms, suits, symptom_lines, technologies_in
from planning.catalog.runbooks import runbooks
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question

# Below this score the facts are too vague for advice.
ENOUGH = 2.6
RELEASE, HISTORY, PASSED_CHECK = 2.5, 1.0, 2.5
# The share of its score that a runbook lends to those that it resembles, and to the best of its own category.
RESEMBLANCE, CORROBORATION = 0.08, 0.15
# What is left of a score after a failed check.
DOUBT = 0.4
_USUAL_SUSPECTS = ("release-regression", "config-change", "provider-outage")


@dataclass(frozen=True)
class Ranking:
    # The best runbook of each category, the likeliest first.
    causes: tuple[Match, ...]
    # Every runbook that applies, by slug.
    matches: dict[str, Match]
    # Whether the facts say enough to name a cause.
    sufficient: bool
    technologies: frozenset[str]
    lines: tuple[Line, ...]

    def best(self, count: int) -> list[Match]:
        """The runbooks that match well, whatever their category."""
        ordered = sorted(self.matches.values(), key=lambda match: -match.score)
        return [match for match in ordered[:count] if match.score >= ENOUGH]


def ranking_for(question: Question) -> Ranking:
    return rank(question.facts, question.runbooks, question.now)


def rank(facts: Sequence[Fact], only: tuple[str, ...] = (), now: datetime | None = None) -> Ranking:
    index, lines, service = index_of(runbooks()), symptom_lines(facts), service_in(facts)
    technologies = technologies_in(lines, service)
    matches = [match for match in match_symptoms(index, lines, service) if not only or match.runbook.slug in only]
    releases = recent_releases(facts, now)
    matches = [_with_release(match, releases, index, lines, service) for match in matches]
    sufficient = any(match.score >= ENOUGH for match in matches)
    records = [fact for fact in facts if fact.kind in (FactKind.HISTORY, FactKind.OBSERVATION)]
    matches = [_with_record(match, records) for match in _with_resemblance(matches, technologies)]
    # An operator has looked, so a refuted cause goes behind every other that has any support.
    causes = sorted(
        (cause for cause in _by_category(matches, technologies) if cause.score > 0 and cause.cites),
        key=lambda cause: (_is_refuted(cause, records), -cause.score),
    )
    return Ranking(tuple(causes), {m.runbook.slug: m for m in matches}, sufficient, technologies, lines)


def service_in(facts: Sequence[Fact]) -> str:
    named = (fact.text for fact in facts if fact.kind is FactKind.INCIDENT and fact.source == "service")
    return next(named, "").removeprefix("Service: ")


def checks_on(match: Match, facts: Sequence[Fact], verdict: str) -> list[Fact]:
    """The operator's checks of this cause that ended with the verdict."""
    return [
        fact
        for fact in facts
        if fact.kind is FactKind.OBSERVATION
        and (fact.data.get("item"), fact.data.get("verdict")) == ("check", verdict)
        and (fact.data.get("runbook") == match.runbook.slug or fact.data.get("category") == match.runbook.category)
    ]


def _with_release(match: Match, releases: list[Fact], index: Index, lines: tuple[Line, ...], service: str) -> Match:
    release = related_release(releases, match, index, lines, service) if match.score else None
    return _supported(match, RELEASE, [release]) if release else match


def _with_resemblance(matches: list[Match], technologies: frozenset[str]) -> list[Match]:
    """What looks like the leading cause is worth a check even when no fact points to it."""
    leader = max(matches, key=lambda match: match.score, default=None)
    if not leader:
        return matches
    shares = dict.fromkeys(_USUAL_SUSPECTS, RESEMBLANCE / 4) | dict.fromkeys(leader.runbook.resembles, RESEMBLANCE)
    return [
        replace(match, score=match.score + leader.score * share, cites=match.cites if match.seen else leader.cites[:1])
        if (share := shares.get(match.runbook.slug)) and match is not leader and suits(match.runbook, technologies)
        else match
        for match in matches
    ]


def _with_record(match: Match, records: list[Fact]) -> Match:
    history = [f for f in records if f.kind is FactKind.HISTORY and f.data.get("category") == match.runbook.category]
    if history and match.seen:
        match = _supported(match, HISTORY, history[:1])
    passed = [f for f in checks_on(match, records, "passed") if f.data.get("runbook") in (match.runbook.slug, "", None)]
    match = _supported(match, PASSED_CHECK * len(passed), passed)
    return replace(match, score=match.score * DOUBT ** len(checks_on(match, records, "failed")))


def _supported(match: Match, weight: float, facts: list[Fact]) -> Match:
    # New support is put near the front, so that it survives when only the first few citations are shown.
    cites = dict.fromkeys((*match.cites[:2], *(fact.id for fact in facts), *match.cites[2:]))
    return replace(match, score=match.score + weight, cites=tuple(cites))


def _is_refuted(match: Match, records: list[Fact]) -> bool:
    return len(checks_on(match, records, "failed")) >= max(len(checks_on(match, records, "passed")), 1)


def _by_category(matches: list[Match], technologies: frozenset[str]) -> list[Match]:
    groups: dict[str, list[Match]] = {}
    for match in sorted(matches, key=lambda match: -match.score):
        groups.setdefault(match.runbook.category, []).append(match)
    causes = []
    for best, *others in groups.values():
        close = (match for match in (best, *others) if match.score >= best.score / 2)
        chosen = next((match for match in close if suits(match.runbook, technologies)), best)
        causes.append(replace(chosen, score=best.score + CORROBORATION * sum(other.score for other in others[:1])))
    return causes
