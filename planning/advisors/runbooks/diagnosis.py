"""Names the likeliest cause and its rivals."""

import re
from collections.abc import Sequence
from typing import Literal

from planning.advisors.runbooks.index import shipped_index
from planning.advisors.runbooks.lead import Lead, lead_for
from planning.advisors.runbooks.ranking import Ranking, checks_on
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.releases import cited_release, suspicion_of, were_fetched
from planning.advisors.runbooks.symptoms import Ground, Match, match_symptoms, symptom_lines
from planning.advisors.runbooks.vocabulary import stem
from planning.advisors.runbooks.wording import first_sentence, lower_first, naming, prose
from planning.core.answers import MAX_HEADLINE, Alternative, CategoryName, Diagnosis
from planning.core.detections import Detection
from planning.core.facts import Fact, FactKind
from planning.core.observations import failed_checks
from planning.core.problems import detected_in
from planning.core.questions import Question
from planning.core.stated_cause import STATED_CAUSE, Statement

MAX_CITES = 5
_GROUNDS: dict[Ground | None, str] = {
    "alert": "This alert belongs to",
    "message": "The facts hold a message that is listed in",
    "title": "The report says the same as the title of",
}
_TIME = re.compile(r"\d:\d\d|\d ?[ap]m\b|midnight|noon|overnight|morning|yesterday", re.IGNORECASE)


def diagnose(question: Question) -> Diagnosis:
    lead, facts = lead_for(question), question.facts
    if not lead:
        return Diagnosis(cause="The facts match no runbook.", category="unknown", confidence="low")
    if lead.statement:
        return _as_stated(lead, lead.statement, facts)
    category, slug = _category_and_slug(lead)
    cites = {*_support(lead, facts), *(failure.id for failure in failed_checks(category, slug, facts))}
    cited = [fact for fact in facts if fact.id in cites]
    headline, detail = _wording(lead, question.service)
    confidence = confidence_in(lead, facts)
    # What output proves needs no list of guesses beside it.
    is_proven = lead.detection is not None and lead.detection.basis == "state" and confidence == "high"
    # Nor does an alert that has its page, unless the facts say enough to name another cause.
    is_bound = lead.match is not None and lead.match.ground == "alert" and not lead.ranking.sufficient
    return Diagnosis(
        cites=tuple(fact.id for fact in cited),
        culprit=lead.detection.culprit if lead.detection else None,
        headline=headline,
        cause=" ".join(filter(None, (headline, detail, *(_context(fact, question) for fact in cited)))),
        category=category,
        confidence=confidence,
        alternatives=() if is_proven or is_bound else _alternatives(lead.ranking, category),
        unknowns=() if is_proven else _unknowns(lead.ranking, question),
        runbook=slug,
    )


def _as_stated(lead: Lead, statement: Statement, facts: Sequence[Fact]) -> Diagnosis:
    category, slug = _category_and_slug(lead)
    failures = [failure.id for failure in failed_checks(category, slug, facts)]
    support, release = _other_support(lead, facts), cited_release(_support(lead, facts), facts)
    cites = {statement.id, *support, *failures, release.id if release else ""}
    fits = len(statement.sentence) <= MAX_HEADLINE
    return Diagnosis(
        cites=tuple(fact.id for fact in facts if fact.id in cites),
        culprit=lead.detection.culprit if lead.detection else None,
        headline=statement.sentence if fits else f"{statement.by} stated the cause.",
        cause=f"{statement.sentence} {_standing(lead, statement, bool(support), failures)}".strip(),
        category=category,
        confidence=confidence_in(lead, facts),
        runbook=slug,
    )


def _other_support(lead: Lead, facts: Sequence[Fact]) -> list[str]:
    """What shows the stated cause, besides the statement."""
    if not lead.detected and not (lead.match and (lead.match.seen or lead.match.ground)):
        return []
    if not lead.detected and lead.runbook and lead.runbook.shipped and not _others_show(lead.runbook.slug, facts):
        return []
    cited = (fact for fact in facts if fact.id in _support(lead, facts))
    return [fact.id for fact in cited if fact.source != STATED_CAUSE and fact.kind is not FactKind.DEPLOYMENT]


def _others_show(slug: str, facts: Sequence[Fact]) -> bool:
    """By a telling sign, since a lesser one, such as a restart, fits almost any statement."""
    lines = symptom_lines(fact for fact in facts if fact.source != STATED_CAUSE)
    matches = match_symptoms(shipped_index(), lines, "")
    return any(match.runbook.slug == slug and match.shows("decisive", "strong") for match in matches)


def _standing(lead: Lead, statement: Statement, is_shown: bool, failures: Sequence[str]) -> str:
    if failures:
        return f"A check of it failed ({', '.join(failures)}), so look at it again."
    if lead.detection:
        is_its_own = lead.detection.headline == statement.text
        return lead.detection.detail if is_its_own else f"The facts also show: {lead.detection.headline}"
    if not lead.runbook:
        return "No runbook matches those words, so it rests on their word alone."
    basis = "Other facts fit it too." if is_shown else "So far it rests on their word alone."
    return f'The advice follows the runbook "{lead.runbook.title}". {basis}'


def confidence_in(lead: Lead, facts: Sequence[Fact]) -> Literal["low", "medium", "high"]:
    """Shared words alone are a guess, however many there are."""
    if lead.statement:
        is_sure = _other_support(lead, facts) and not failed_checks(*_category_and_slug(lead), facts)
        return "high" if is_sure else "medium"
    if failed_checks(*_category_and_slug(lead), facts):
        return "medium" if lead.detection and lead.detection.confidence == "high" else "low"
    if lead.detection and lead.detection.confidence != "low":
        return "medium" if _is_contested(lead.detection, facts) else lead.detection.confidence
    match = lead.match
    if not match or not (match.ground or match.seen):
        return "low"
    borne_out = (
        match.ground not in (None, "title") or checks_on(match, facts, "passed") or cited_release(match.cites, facts)
    )
    return "medium" if borne_out else "low"


def _is_contested(detection: Detection, facts: Sequence[Fact]) -> bool:
    """Of two known errors with different causes, nothing says which one brought the incident about."""
    rivals = (other for other, _ in detected_in(facts) if other.category != detection.category)
    return detection.basis == "signature" and any(rival.depth <= detection.depth for rival in rivals)


def _category_and_slug(lead: Lead) -> tuple[CategoryName, str]:
    source = lead.detection or lead.runbook
    return source.category if source else "unknown", lead.runbook.slug if lead.runbook else ""


def _support(lead: Lead, facts: Sequence[Fact]) -> Sequence[str]:
    if not lead.detected:
        return lead.match.cites[:MAX_CITES] if lead.match else ()
    # The excerpts already show the report's lines. A release, a metric, a passed check or history adds to them.
    repeated = {fact.id for fact in facts if fact.kind in (FactKind.REPORT, FactKind.INCIDENT)}
    alike = (cause for cause in lead.ranking.causes if cause.runbook.category == lead.detected.detection.category)
    by_words = (id for match in (lead.match, *alike) if match and match.seen for id in match.cites[:MAX_CITES])
    return (*lead.detected.cites, *(id for id in by_words if id not in repeated))


def _wording(lead: Lead, service: str) -> tuple[str, str]:
    """The headline, and what follows it."""
    if lead.detection:
        return lead.detection.headline, lead.detection.detail
    if lead.runbook and lead.runbook.shipped:
        summary = f"Possibly {naming(service, lower_first(prose(lead.runbook.summary)))}"
        headline = first_sentence(summary)
        return headline, summary.removeprefix(headline).strip()
    ground = lead.match.ground if lead.match else None
    return f'{_GROUNDS.get(ground, "The facts match")} your runbook "{lead.runbook.title if lead.runbook else ""}".', ""


def _context(fact: Fact, question: Question) -> str:
    if fact.kind is FactKind.DEPLOYMENT:
        change = fact.data.get("change", "").rstrip(".")
        quoted = f': "{change}"' if change else ""
        return f"{suspicion_of(fact, question.facts)}{quoted} ({fact.id})."
    if fact.kind is FactKind.HISTORY:
        return f"A similar earlier incident had this kind of cause ({fact.id}); that is history, not proof."
    return ""


def _alternatives(ranking: Ranking, category: CategoryName) -> tuple[Alternative, ...]:
    rivals = [cause for cause in ranking.causes if cause.runbook.category != category][:3]
    shown = (rival for place, rival in enumerate(rivals) if place < 2 or rival.score > ranking.causes[0].score / 2)
    return tuple(map(_alternative, shown))


def _alternative(match: Match) -> Alternative:
    runbook = match.runbook
    check = f'Read the runbook "{runbook.title}".'
    if runbook.checks:
        first = runbook.checks[0]
        check = prose(
            f"{first.text} If this is the cause: {lower_first(first.expected)}" if first.expected else first.text
        )
    cause = f"Possibly {lower_first(first_sentence(runbook.summary))}" if runbook.shipped else runbook.title
    return Alternative(cites=match.cites[:2], cause=cause, category=runbook.category, check=check)


def _unknowns(ranking: Ranking, question: Question) -> tuple[str, ...]:
    terms = {term for line in ranking.lines for term in read(line.text).places}
    timed = any(_TIME.search(line.text) for line in ranking.lines)
    gaps = {
        "What changed shortly before this began.": not were_fetched(question.facts)
        and terms.isdisjoint(map(stem, ("deploy", "change"))),
        "When it began.": not timed and stem("after") not in terms,
        "How many users are affected.": terms.isdisjoint(map(stem, ("user", "customer", "everyone", "people"))),
    }
    return tuple(gap for gap, is_open in gaps.items() if is_open)
