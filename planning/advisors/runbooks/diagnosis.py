"""Names the likeliest cause and its rivals."""

import re
from typing import Literal

from planning.advisors.runbooks.ranking import Ranking, checks_on, ranking_for
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.releases import suspicion_of, were_fetched
from planning.advisors.runbooks.symptoms import Match
from planning.advisors.runbooks.vocabulary import stem
from planning.advisors.runbooks.wording import first_sentence, lower_first, naming, prose
from planning.core.answers import Alternative, Diagnosis
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question
from planning.core.runbooks import Runbook

MAX_CITES = 5
# The score that each confidence needs, and how many times the nearest rival's score that must be.
HIGH, MEDIUM = (15.0, 2.0), (8.0, 1.25)
_TIME = re.compile(r"\d:\d\d|\d ?[ap]m\b|midnight|noon|overnight|morning|yesterday", re.IGNORECASE)


def diagnose(question: Question) -> Diagnosis:
    ranking = ranking_for(question)
    if not ranking.sufficient or not ranking.causes:
        return Diagnosis(cause="The facts match no runbook.", category="unknown", confidence="low")
    leader, *rivals = ranking.causes
    cited = [fact for fact in question.facts if fact.id in leader.cites[:MAX_CITES]]
    shown = [rival for place, rival in enumerate(rivals[:3]) if place < 2 or rival.score > leader.score / 2]
    context = (_context(fact, question) for fact in cited)
    return Diagnosis(
        cites=tuple(fact.id for fact in cited),
        cause=" ".join((_cause(leader.runbook, question.service), *filter(None, context))),
        category=leader.runbook.category,
        confidence=_confidence(leader, rivals, question),
        alternatives=tuple(map(_alternative, shown)),
        unknowns=_unknowns(ranking, question),
        runbook=leader.runbook.slug,
    )


def _cause(runbook: Runbook, service: str) -> str:
    if runbook.shipped:
        return f"Most likely {naming(service, lower_first(prose(runbook.summary)))}"
    return f'The facts match your runbook "{runbook.title}".'


def _context(fact: Fact, question: Question) -> str:
    if fact.kind is FactKind.DEPLOYMENT:
        change = fact.data.get("change", "").rstrip(".")
        return f'{suspicion_of(fact, question.facts)}: "{change}" ({fact.id}).'
    if fact.kind is FactKind.HISTORY:
        return f"A similar earlier incident had this kind of cause ({fact.id}); that is history, not proof."
    return ""


def _confidence(leader: Match, rivals: list[Match], question: Question) -> Literal["low", "medium", "high"]:
    if (leader.runbook.shipped and not leader.shows("decisive", "strong", "moderate")) or checks_on(
        leader, question.facts, "failed"
    ):
        return "low"
    nearest = rivals[0].score if rivals else 0.0
    high, medium = (leader.score >= max(score, lead * nearest) for score, lead in (HIGH, MEDIUM))
    contested = any(rival.shows("decisive") for rival in rivals) and not checks_on(leader, question.facts, "passed")
    high = high and leader.shows("decisive", "strong") and not contested
    return "high" if high else "medium" if medium else "low"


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
