"""Tries a version of a prompt beside the active one, on past incidents, and sums up how each did."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db import transaction
from django.db.models import Prefetch, Q, QuerySet

from incidents.changes import Conflict
from planning.core.asking import prompt_name
from planning.core.facts import Finding
from planning.core.loop import MAX_ROUNDS
from planning.core.progress import Outcome
from planning.core.questions import StepRole
from planning.core.specialists import BUILT_IN, DIAGNOSE
from planning.core.workflows import Kind
from planning.engine.control import cancel_run
from planning.library.current import current_library
from planning.library.prompt_changes import audit_prompt, lock_prompt
from planning.library.prompts import RolePrompt
from planning.models import ModelCall, PromptVersion, Run, RunStatus
from planning.models.replays import Replay, ReplayCase
from planning.trials.past_runs import rerun_of_past

MAX_CASES = 25
# The fields that give each role's answer in one line.
_GIST = {
    DIAGNOSE: ("cause",),
    StepRole.VOTE: ("action", "reason"),
    StepRole.TRIAGE: ("priority", "service", "reason"),
    StepRole.ROUTE: ("profile", "reason"),
    StepRole.MESSAGE: ("text",),
}


class Calls(NamedTuple):
    """For both versions together, without retries. At most, every specialist repairs its result in every round."""

    usual: int
    most: int


@dataclass(frozen=True)
class Side:
    """How one version did on one incident."""

    run: Run
    gist: str
    # What the step that took the prompt answered. Empty if no step did.
    answer: str
    # None when no category was confirmed, or the run is unfinished or cancelled. A failed run is not right.
    right: bool | None
    findings: list[Finding]
    tokens: int
    seconds: float


@dataclass(frozen=True)
class Comparison:
    past: Run
    sides: tuple[Side, Side]


@dataclass(frozen=True)
class Totals:
    runs: int
    failed: int
    right: int
    scored: int
    ready: int
    findings: int
    rounds: int
    tokens: int
    seconds: float


def expected_calls(prompt: RolePrompt, cases: int) -> Calls:
    if not prompt.in_loop:
        return Calls(2 * cases, 2 * cases)
    overseers = len((StepRole.PLAN, StepRole.REVIEW))
    usual_round = overseers + len(BUILT_IN) + prompt.is_custom
    fullest_round = overseers + 2 * len(current_library().specialists)
    return Calls(2 * cases * usual_round, 2 * cases * fullest_round * MAX_ROUNDS)


@transaction.atomic
def start_comparison(prompt: RolePrompt, version: PromptVersion | None, runs: Sequence[Run], *, actor: str) -> Replay:
    """Raises Conflict while another replay of the prompt is running, so that a double click is paid for once."""
    setting = lock_prompt(prompt)
    if unfinished_cases().filter(replay__prompt=setting).exists():
        raise Conflict(f"A replay of {prompt.name} is still running. Wait for it, or cancel it.")
    texts = prompt.at(setting.active), prompt.at(version)
    replay = setting.replays.create(baseline=texts[0].version, candidate=texts[1].version, author=actor)
    for past in runs:
        rerun = rerun_of_past(past, prompt)
        baseline, candidate = (rerun.with_prompt(prompt.name, text).start(actor=actor) for text in texts)
        replay.cases.create(past=past, baseline=baseline, candidate=candidate)
    audit_prompt(actor, f"Started replay {replay.pk}: {replay}.")
    return replay


def cancel_comparison(replay: Replay, *, actor: str) -> None:
    cases = list(unfinished_cases().filter(replay=replay).select_related("baseline", "candidate"))
    for case in cases:
        cancel_run(case.baseline, actor=actor)
        cancel_run(case.candidate, actor=actor)
    if cases:
        audit_prompt(actor, f"Cancelled replay {replay.pk}: {replay}.")


def unfinished_cases() -> QuerySet[ReplayCase]:
    return ReplayCase.objects.exclude(Q(baseline__status=RunStatus.ENDED) & Q(candidate__status=RunStatus.ENDED))


def comparisons(replay: Replay) -> list[Comparison]:
    runs = Run.objects.defer("report", "setup_json", "facts_json")
    worked = runs.prefetch_related(Prefetch("steps__calls", ModelCall.objects.defer("request", "reply")))
    cases = replay.cases.prefetch_related(
        Prefetch("past", runs.select_related("incident")), Prefetch("baseline", worked), Prefetch("candidate", worked)
    )
    name = replay.prompt.name
    return [
        Comparison(case.past, (_side(case.baseline, case.past, name), _side(case.candidate, case.past, name)))
        for case in cases
    ]


def totals(pairs: Sequence[Comparison]) -> list[Totals]:
    """For each version, over the incidents on which both have ended. A failure counts against its own side."""
    both = [pair.sides for pair in pairs if all(_ran_its_course(side.run) for side in pair.sides)]
    return [_totals(sides) for sides in zip(*both, strict=True)]


def _totals(sides: Sequence[Side]) -> Totals:
    return Totals(
        runs=len(sides),
        failed=sum(side.run.outcome == Outcome.FAILED for side in sides),
        right=sum(side.right is True for side in sides),
        scored=sum(side.right is not None for side in sides),
        ready=sum(side.run.outcome == Outcome.READY for side in sides),
        findings=sum(len(side.findings) for side in sides),
        rounds=sum(side.run.iterations for side in sides),
        tokens=sum(side.tokens for side in sides),
        seconds=sum(side.seconds for side in sides),
    )


def _side(run: Run, past: Run, prompt: str) -> Side:
    done = [step.record for step in run.steps.all() if step.record.done]
    calls = [call for step in run.steps.all() for call in step.calls.all()]
    gists = [" · ".join(step.output[field] for field in _GIST[step.role]) for step in done if step.role in _GIST]
    answers = [step.output for step in done if prompt_name(step) == prompt]
    failed = run.outcome == Outcome.FAILED
    scored = run.kind == Kind.TRIAL and _ran_its_course(run)
    confirmed = past.incident.category if past.incident and scored else ""
    return Side(
        run=run,
        gist=gists[-1] if gists else "",
        answer=json.dumps(answers[-1], indent=2, ensure_ascii=False) if answers else "",
        right=(run.category == confirmed and not failed) if confirmed else None,
        findings=[finding for step in done for finding in step.findings],
        tokens=sum(call.prompt_tokens + call.completion_tokens for call in calls),
        seconds=sum(call.seconds for call in calls),
    )


def _ran_its_course(run: Run) -> bool:
    return run.ended and run.outcome != Outcome.CANCELLED
