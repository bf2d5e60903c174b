"""A run as the API, `--json` and "View original saved result" all give it."""

from typing import Any

from planning.core.answers import Culprit, MissingInformation
from planning.core.asking import prompt_name
from planning.core.facts import SavedFact, SavedFinding
from planning.core.frozen import Frozen
from planning.core.problems import detected_in
from planning.core.progress import Outcome, Steps, find_step
from planning.core.questions import StepRole
from planning.core.results import current_results
from planning.core.setup import RunAdvisor, RunConfig
from planning.core.turns import is_fetch
from planning.core.workflows import effective_config, fetched_evidence, waived_by
from planning.models import ModelCall, Round, Run
from planning.reports.trail import SavedLook, trail_of


class SavedRound(Frozen):
    number: int
    steps: list[str]
    rationale: str
    accepted: bool
    problems: list[str]
    ready: bool
    feedback: str


class FirstLook(Frozen):
    """What the readers found, which is known as soon as the run is accepted."""

    headline: str
    culprit: Culprit | None


class Usage(Frozen):
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    seconds: float | None


class SavedResult(Frozen):
    id: int
    incident: int | None
    advisor: RunAdvisor
    # Why the runbooks advised although a model is set, when nobody chose that.
    advisor_note: str | None
    first_look: FirstLook | None
    iterations: int
    error: str | None
    outcome: Outcome | None
    evidence: dict[str, Any]
    trail: list[SavedLook]
    rounds: list[SavedRound]
    results: dict[str, dict[str, Any]]
    missing_information: list[MissingInformation]
    findings: list[SavedFinding]
    warnings: list[SavedFinding]
    facts: list[SavedFact]
    prompts: dict[str, str]
    route: dict[str, str] | None
    usage: Usage


def saved_result(run: Run) -> SavedResult:
    steps, rounds = run.records(), list(run.rounds.all())
    current = current_results(run.setup.team, steps)
    facts = run.facts
    looks = (FirstLook(headline=found.headline, culprit=found.culprit) for found, _ in detected_in(facts))
    route = find_step(steps, StepRole.ROUTE)
    return SavedResult(
        id=run.pk,
        incident=run.incident_id,
        advisor=run.setup.advisor,
        advisor_note=run.setup.advisor_note or None,
        first_look=next(looks, None),
        iterations=len(rounds),
        error=run.error or None,
        outcome=Outcome(run.outcome) if run.outcome else None,
        evidence=_evidence(run.setup, steps),
        trail=trail_of(steps),
        rounds=[_saved_round(saved) for saved in rounds],
        results={name: step.output for name, step in current.items()},
        missing_information=_open_questions(rounds),
        findings=[finding for step in current.values() for finding in step.findings],
        warnings=[warning for step in current.values() for warning in step.warnings],
        facts=list(facts),
        prompts=_prompt_versions(effective_config(run.setup, steps), steps),
        route=route.output if route and route.done else None,
        usage=usage_of(run),
    )


def usage_of(run: Run) -> Usage:
    calls = list(ModelCall.objects.filter(step__run=run).values_list("prompt_tokens", "completion_tokens", "cost"))
    costs = [cost for *_, cost in calls if cost is not None]
    return Usage(
        calls=len(calls),
        prompt_tokens=sum(call[0] for call in calls),
        completion_tokens=sum(call[1] for call in calls),
        cost=sum(costs) if costs else None,
        seconds=(run.ended_at - run.created_at).total_seconds() if run.ended_at else None,
    )


def _evidence(setup: RunConfig, steps: Steps) -> dict[str, Any]:
    evidence = fetched_evidence(steps)
    return {
        "status": evidence.status,
        "reason": evidence.blocking_reason or None,
        "waived_by": waived_by(setup, steps) or None,
        **evidence.model_dump(mode="json"),
    }


def _saved_round(saved: Round) -> SavedRound:
    fields = {name: getattr(saved, name) for name in SavedRound.model_fields}
    return SavedRound(**fields | {"steps": [step["specialist"] for step in saved.steps]})


def _open_questions(rounds: list[Round]) -> list[MissingInformation]:
    """The questions of the last accepted plan that had any. A later plan that only adds an update answers none."""
    asked = [saved.missing_information for saved in rounds if saved.accepted and saved.missing_information]
    return [MissingInformation.model_validate(question) for question in asked[-1]] if asked else []


def _prompt_versions(setup: RunConfig, steps: Steps) -> dict[str, str]:
    used = dict.fromkeys(prompt_name(step) for step in steps if not is_fetch(step))
    return {name: setup.prompts[name].version for name in used if name in setup.prompts and setup.advisor == "model"}
