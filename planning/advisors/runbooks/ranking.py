"""Weighs symptoms, releases, history and the operator's verdicts into one ranking of failure modes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from planning.advisors.runbooks.alert_words import is_a_guess_from_alerts
from planning.advisors.runbooks.index import Index, shipped_index
from planning.advisors.runbooks.learning import likeness_of
from planning.advisors.runbooks.releases import recent_releases, related_release, were_fetched
from planning.advisors.runbooks.sufficiency import AMPLE, FAINT, is_sufficient
from planning.advisors.runbooks.symptoms import Line, Match, match_symptoms, suits, symptom_lines, technologies_in
from planning.advisors.runbooks.team.applying import TeamPages
from planning.advisors.runbooks.team.catalog import catalog_of
from planning.core.facts import Fact, FactKind
from planning.core.observations import checks_of_a_cause
from planning.core.problems import detected_in, survey_in
from planning.core.questions import Question
from planning.core.stated_cause import statement_in
from planning.library.runbooks import Library, library, library_for_run

RELEASE, HISTORY, PASSED_CHECK = 4.0, 1.5, 4.0
# Puts likeness to the example reports on the scale of a runbook's signs.
LIKENESS = 12.0
# The share of its score that a runbook lends to those that it resembles.
RESEMBLANCE = 0.2
# What is left of a score after a failed check, or for a bad release when none was recent.
DOUBT = 0.4
_USUAL_SUSPECTS = ("release-regression", "config-change", "provider-outage")


@dataclass(frozen=True)
class Ranking:
    # The best runbook of each category, the likeliest first.
    causes: tuple[Match, ...]
    # The team's own pages that apply, on the firmest ground first.
    pages: tuple[Match, ...]
    # Those pages and every shipped runbook, by slug.
    matches: dict[str, Match]
    # Whether the facts say enough to name a cause.
    sufficient: bool
    technologies: frozenset[str]
    lines: tuple[Line, ...]
    # The ranking of a stated cause's words alone.
    of_statement: "Ranking | None" = None

    def best(self, count: int) -> list[Match]:
        """The runbooks that match well, whatever their category."""
        ordered = sorted(self.matches.values(), key=lambda match: -match.score)
        scored = (match for match in ordered if self.sufficient and match.score >= ordered[0].score / 2 > 0)
        return [*self.pages, *scored][:count]


def ranking_for(question: Question) -> Ranking:
    return rank(question.facts, question.service, question.runbooks, question.now, question.practice)


def rank(
    facts: Sequence[Fact], service: str, only: tuple[str, ...] = (), now: datetime | None = None, practice: bool = False
) -> Ranking:
    index, lines = shipped_index(), symptom_lines(facts)
    survey = survey_in(facts)
    technologies = technologies_in(lines, service).union(survey.technologies)
    matches = [match for match in match_symptoms(index, lines, service) if not only or match.runbook.slug in only]
    releases = recent_releases(facts, now)
    matches = [_with_release(match, releases, index, lines, service) for match in matches]
    likeness = likeness_of(tuple(line.text for line in lines))
    sufficient = is_sufficient(matches, lines, likeness)
    matches = _with_likeness(matches, likeness)
    sufficient = sufficient or any(match.score >= AMPLE for match in matches)
    if survey.healthy:
        # Against output that was read and found healthy, a title or a few shared words are not enough.
        fields = {fact.id for fact in facts if fact.kind is FactKind.INCIDENT}
        sufficient = sufficient and any(m.shows("decisive", "strong") and {*m.cites} - fields for m in matches)
    if were_fetched(facts) and not releases:
        matches = [_doubted(match, 1) if match.runbook.category == "bad_deploy" else match for match in matches]
    records = [fact for fact in facts if fact.kind in (FactKind.HISTORY, FactKind.OBSERVATION)]
    matches = [_with_record(match, records) if records else match for match in _with_resemblance(matches, technologies)]
    # An operator has looked, so a refuted cause goes behind every other that has any support.
    causes = sorted(
        (cause for cause in _by_category(matches, technologies) if cause.score > 0 and cause.cites),
        key=lambda cause: (_is_refuted(cause, records), -cause.score),
    )
    causes = [_with_evidence(cause, matches, facts) for cause in causes]
    if causes and not causes[0].seen and causes[0].score < FAINT:
        sufficient = False
    if causes and is_a_guess_from_alerts(causes[0], facts):
        sufficient = False
    in_force = library_for_run(now, practice) if now else library(practice=practice)
    pages = TeamPages(catalog_of(in_force), facts, lines, service, only).applying
    # Shared words are not enough for a team's page, even for one that stands in for a shipped runbook.
    causes = [cause for cause in _replaced(causes, in_force, service) if cause.runbook.shipped or cause.seen]
    by_slug = {match.runbook.slug: match for match in (*_replaced(matches, in_force, service), *pages)}
    statement = statement_in(facts)
    own = statement and rank([Fact(kind=FactKind.NOTE, text=statement.symptoms)], service, only, now, practice)
    return Ranking(tuple(causes), pages, by_slug, sufficient, technologies, lines, own)


def causes_shown(facts: Sequence[Fact], service: str) -> set[str]:
    """The categories that these facts show by themselves: in what was read, or by a firm sign of the likeliest."""
    ranking = rank(facts, service, practice=True)
    firm = (cause.runbook for cause in ranking.causes[:1] if ranking.sufficient and cause.shows("decisive", "strong"))
    return {each.category for each in firm} | {detection.category for detection, _ in detected_in(facts)}


def checks_on(match: Match, facts: Sequence[Fact], verdict: str) -> list[Fact]:
    """The operator's checks of this cause that ended with the verdict."""
    return [
        fact
        for fact in checks_of_a_cause(facts, verdict)
        if fact.data.get("runbook") == match.runbook.slug or fact.data.get("category") == match.runbook.category
    ]


def _replaced(matches: list[Match], in_force: Library, service: str) -> Iterator[Match]:
    """A team's page with a shipped runbook's slug is used wherever that one would have been."""
    for match in matches:
        page = in_force.pages[match.runbook.slug]
        if page.shipped:
            yield match
        elif not page.sections and (not page.services or service.lower() in page.services):
            category = match.runbook.category if page.category == "unknown" else page.category
            yield replace(match, runbook=page.model_copy(update={"category": category}))


def _with_release(match: Match, releases: list[Fact], index: Index, lines: tuple[Line, ...], service: str) -> Match:
    release = related_release(releases, match, index, lines, service) if match.score else None
    return _supported(match, RELEASE, [release]) if release else match


def _with_likeness(matches: list[Match], likeness: dict[str, float]) -> list[Match]:
    gains = {category: LIKENESS * max(value, 0) for category, value in likeness.items() if category != "unknown"}

    def gained(match: Match) -> Match:
        # The words around an exact error may not drown it out.
        assured = 0.5 if match.shows("decisive") else 0
        gain = max(gains.get(match.runbook.category, 0), assured * max(gains.values()))
        return replace(match, score=match.score + gain)

    return [gained(match) if match.score else match for match in matches]


def _with_resemblance(matches: list[Match], technologies: frozenset[str]) -> list[Match]:
    """What looks like the leading cause is worth a check, and more so than what only shares a few words."""
    leader = max(matches, key=lambda match: match.score, default=None)
    if not leader:
        return matches
    shares = dict.fromkeys(_USUAL_SUSPECTS, RESEMBLANCE / 4) | dict.fromkeys(leader.runbook.resembles, RESEMBLANCE)

    def lent(match: Match) -> Match:
        share = shares.get(match.runbook.slug, 0) if suits(match.runbook, technologies) else 0
        cites = leader.cites[:1] if share and not match.seen else match.cites
        return replace(match, score=match.score + (leader.score - match.score) * share, cites=cites)

    return [match if match is leader else lent(match) for match in matches]


def _with_record(match: Match, records: list[Fact]) -> Match:
    history = [f for f in records if f.kind is FactKind.HISTORY and f.data.get("category") == match.runbook.category]
    if history and match.score:
        match = _supported(match, HISTORY, history[:1])
    passed = [f for f in checks_on(match, records, "passed") if f.data.get("runbook") in (match.runbook.slug, "", None)]
    match = _supported(match, PASSED_CHECK * len(passed), passed)
    return _doubted(match, len(checks_on(match, records, "failed")))


def _with_evidence(cause: Match, matches: list[Match], facts: Sequence[Fact]) -> Match:
    """A fetched metric or log supports the cause, even if its sign is in another runbook of the same category."""
    alike = (match for match in matches if match.seen and match.runbook.category == cause.runbook.category)
    cited = {id for match in alike for id in match.cites}
    return _supported(cause, 0, [fact for fact in facts if fact.kind is FactKind.EVIDENCE and fact.id in cited][:1])


def _doubted(match: Match, times: int) -> Match:
    return replace(match, score=match.score * DOUBT**times)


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
    return [replace(_most_specific(group, technologies), score=group[0].score) for group in groups.values()]


def _most_specific(group: list[Match], technologies: frozenset[str]) -> Match:
    """Of a category's runbooks that come close to its best, the one that will give the most exact advice."""

    def specificity(match: Match) -> tuple[bool, ...]:
        runbook, decisive = match.runbook, match.shows("decisive")
        return suits(runbook, technologies), decisive, decisive and bool(runbook.technologies)

    return max((match for match in group if match.score >= group[0].score / 2), key=specificity)
