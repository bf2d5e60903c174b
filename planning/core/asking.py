"""What each step is allowed to see."""

from collections.abc import Iterable, Sequence
from typing import Any

from planning.core.answers import RESULT_SCHEMAS, Ballot, Plan, Queries, Reply, Review, Route, Triage
from planning.core.facts import Fact
from planning.core.frozen import Frozen
from planning.core.loop import decide_loop, specialist_of
from planning.core.progress import StepRecord, Steps
from planning.core.questions import Question, StepRole
from planning.core.results import current_results, latest_results, needed_results, result_of
from planning.core.setup import DEFAULT_PROFILE, Prompt, RunConfig
from planning.core.specialists import Specialist

_ANSWER_TYPES: dict[str, type[Frozen]] = {
    StepRole.PLAN: Plan,
    StepRole.REVIEW: Review,
    StepRole.QUERY: Queries,
    StepRole.ROUTE: Route,
    StepRole.TRIAGE: Triage,
    StepRole.VOTE: Ballot,
    StepRole.MESSAGE: Reply,
}
_NO_PROMPT = Prompt(text="", version="none")


def prompt_name(step: StepRecord) -> str:
    return f"vote_{step.task}" if step.role == StepRole.VOTE else step.role.lower()


def question_for(step: StepRecord, setup: RunConfig, facts: Sequence[Fact], steps: Steps) -> Question:
    specialist = setup.team.get(step.role)
    fields: dict[str, Any] = {
        "role": step.role,
        "answer_type": RESULT_SCHEMAS[specialist.result] if specialist else _ANSWER_TYPES[step.role],
        "prompt": setup.prompts.get(prompt_name(step), _NO_PROMPT),
        "title": setup.title,
        "service": setup.service,
        "priority": setup.priority,
        "now": setup.accepted_at,
        "facts": facts,
        "task": step.task,
        "runbooks": setup.runbooks,
        "practice": setup.practice,
        "situation": setup.situation,
        "recording": setup.recording,
        "round": step.round or 0,
    }
    if specialist:
        fields |= _for_specialist(specialist, setup, steps)
    elif step.role == StepRole.QUERY:
        fields["results"] = _results(setup, steps, setup.team[specialist_of(step)].inputs)
    elif step.role in (StepRole.PLAN, StepRole.REVIEW):
        fields |= _for_overseer(setup, steps)
    elif step.role == StepRole.ROUTE:
        descriptions = {profile.name: profile.description for profile in setup.profiles}
        fields["choices"] = {DEFAULT_PROFILE: "Any incident that no other profile describes."} | descriptions
    return Question(**fields)


def _for_specialist(specialist: Specialist, setup: RunConfig, steps: Steps) -> dict[str, Any]:
    fields: dict[str, Any] = {"results": _results(setup, steps, specialist.inputs), "specialists": (specialist,)}
    if previous := latest_results(setup.team, steps).get(specialist.name):
        fields |= {
            "previous": result_of(setup.team, previous),
            "findings": previous.findings,
            "warnings": previous.warnings,
            "feedback": _open_feedback(setup, steps),
        }
    return fields


def _for_overseer(setup: RunConfig, steps: Steps) -> dict[str, Any]:
    return {
        "results": _results(setup, steps, setup.team),
        "findings": [finding for step in current_results(setup.team, steps).values() for finding in step.findings],
        "warnings": [warning for step in current_results(setup.team, steps).values() for warning in step.warnings],
        "feedback": _open_feedback(setup, steps),
        "specialists": setup.specialists,
        "needed": needed_results(setup),
    }


def _results(setup: RunConfig, steps: Steps, names: Iterable[str]) -> dict[str, Frozen]:
    current = current_results(setup.team, steps)
    return {name: result_of(setup.team, current[name]) for name in names if name in current}


def _open_feedback(setup: RunConfig, steps: Steps) -> str:
    """The last review's feedback, which a rejected plan does nothing to answer, and that plan's problems."""
    feedback: list[str] = []
    for record in decide_loop(setup, steps).rounds:
        if record.reviewer_ready is not None:
            feedback.clear()
        feedback.append(record.feedback)
    return "\n".join(filter(None, feedback))
