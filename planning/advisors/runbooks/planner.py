"""Plans the work that is unfinished, and reviews what came back."""

import re
from collections.abc import Iterator

from planning.advisors.runbooks.diagnosis import confidence_in
from planning.advisors.runbooks.lead import Lead, lead_for
from planning.advisors.runbooks.passages import concerns
from planning.advisors.runbooks.questions import missing_information
from planning.advisors.runbooks.ranking import Ranking
from planning.core.answers import Diagnosis, Mitigation, Plan, PlanStep, Review, Update, Verification
from planning.core.frozen import Frozen
from planning.core.problems import survey_in
from planning.core.questions import Question
from planning.core.specialists import COMMUNICATE, DIAGNOSE, MITIGATE, VERIFY, Team, upstream

_NOTHING_FOUND = "The facts do not point to any runbook, and a guess could send you the wrong way."
_BASES = {
    "state": "The output shows",
    "signature": "A known error",
    "alert": "A known alert",
    "timing": "The timing suggests",
}
_TASKS = {
    DIAGNOSE: "Name the likeliest cause, and the checks that separate it from its rivals.",
    MITIGATE: "Propose actions in order, each with its risk and how to undo it.",
    VERIFY: "List read-only checks, each with its expected result.",
    COMMUNICATE: "Draft an update for stakeholders.",
}


def plan(question: Question) -> Plan:
    lead, healthy = lead_for(question), survey_in(question.facts).healthy
    ranking = lead.ranking
    if not lead:
        found = f"Nothing that was read is broken. {' '.join(healthy)}" if healthy else _NOTHING_FOUND
        return Plan(
            goal=f"Learn enough about {question.service} to name a cause.",
            steps=(),
            rationale=found,
            missing_information=missing_information(ranking, question),
        )
    team = {specialist.name: specialist for specialist in question.specialists}
    names = _in_order(_with_consequences(_wanted(question, ranking, team), question, team), team)
    held = [name for name in question.results if name not in names]
    rationale = _grounds(lead)
    return Plan(
        goal=f"Find what is wrong with {question.service}, and a safe way to relieve it.",
        steps=tuple(PlanStep(specialist=name, task=_TASKS.get(name, team[name].description)) for name in names),
        rationale=f"{rationale} The results of {', '.join(held)} still hold." if held else rationale,
        missing_information=missing_information(ranking, question) if _is_a_guess(lead, question) else (),
    )


def _grounds(lead: Lead) -> str:
    if lead.statement:
        return lead.statement.sentence
    if lead.detection:
        return f"{_BASES[lead.detection.basis]}: {lead.detection.headline}"
    return f'The facts best match the runbook "{lead.runbook.title if lead.runbook else ""}".'


def _is_a_guess(lead: Lead, question: Question) -> bool:
    # A known alert's own check asks for what would help.
    is_an_alert = lead.detection is not None and lead.detection.basis == "alert"
    return not is_an_alert and confidence_in(lead, question.facts) == "low"


def _wanted(question: Question, ranking: Ranking, team: Team) -> set[str]:
    faulted = {finding.specialist for finding in question.findings} | set(re.findall(r"[\w-]+", question.feedback))
    relevant = {name for name in team if name not in _TASKS and concerns(team[name], ranking)}
    wanted = (({*question.needed} | relevant) - {*question.results} | faulted) & {*team}
    # An empty plan would be rejected, so feedback that names nobody starts again from the top.
    return wanted or {*question.needed} & {*team} or {*team}


def _with_consequences(wanted: set[str], question: Question, team: Team) -> set[str]:
    """Add missing prerequisites, and the held results that the new ones will supersede."""
    while True:
        superseded = {name for name in question.results if name in team and upstream(name, team) & wanted}
        absent = {need for name in wanted for need in team[name].requires if need not in question.results}
        if not (more := (superseded | absent & {*team}) - wanted):
            return wanted
        wanted = wanted | more


def _in_order(names: set[str], team: Team) -> list[str]:
    # A specialist has more upstream of it than any of its inputs has.
    return sorted((name for name in team if name in names), key=lambda name: len(upstream(name, team)))


def review(question: Question) -> Review:
    faults = [f"{name} has no current result." for name in question.needed if name not in question.results]
    faults += [f"{finding.specialist}: {finding.text}" for finding in question.findings]
    ids = {fact.id for fact in question.facts}
    faults += [f"{name} {fault}." for name, result in question.results.items() for fault in _faults(result, ids)]
    return Review(feedback=" ".join(faults), ready=not faults)


def _faults(result: Frozen, ids: set[str]) -> Iterator[str]:
    match result:
        case Diagnosis(cites=cites, alternatives=alternatives):
            if not cites:
                yield "cites no fact"
            if unknown := {*cites, *(id for rival in alternatives for id in rival.cites)} - ids:
                yield f"cites {', '.join(sorted(unknown))}, which the run does not have"
            if not all(rival.check for rival in alternatives):
                yield "has an alternative with no check to separate it"
        case Mitigation(actions=actions) if not actions or not all(a.risk and a.undo for a in actions):
            yield "must propose actions, each with its risk and its undo"
        case Verification(checks=checks) if not checks or not all(check.expected for check in checks):
            yield "must list checks, each with its expected result"
        case Update(impact=""):
            yield "must state the impact"
