"""Each kind of run, as a pure function from its steps so far to a decision."""

from collections.abc import Callable
from enum import StrEnum

from planning.core.evidence import Evidence
from planning.core.loop import decide_loop
from planning.core.progress import Decision, Outcome, StepRecord, Steps, StepStatus, ensure_done, find_step
from planning.core.questions import StepRole
from planning.core.rechecks import Recheck
from planning.core.setup import RunConfig
from planning.core.specialists import DIAGNOSE
from planning.core.turns import pending_turn
from planning.core.vote import decide_vote


class Kind(StrEnum):
    RECOMMENDATION = "recommendation"
    EVENT = "event"  # Triage, then a recommendation.
    MESSAGE = "message"
    VOTE = "vote"
    RECHECK = "recheck"  # "Check again": the sources afresh, beside an earlier run's detections.
    NOTIFICATION = "notification"
    TRIAL = "trial"  # The loop on no incident, for an evaluation or a prompt replay.
    SINGLE_CALL = "single_call"  # A diagnosis alone, to compare the loop with.


# The kinds that advise on a live incident.
ADVICE = (Kind.RECOMMENDATION, Kind.EVENT)


def decide(kind: Kind, setup: RunConfig, steps: Steps) -> Decision:
    decision = _WORKFLOWS[kind](effective_config(setup, steps), steps)
    failed = next((step for step in steps if step.status == StepStatus.FAILED), None)
    # A vote treats a failed step as a missing ballot.
    if failed is None or kind == Kind.VOTE:
        return decision
    # Steps that are under way may finish, so that a resumed run does not pay for them again.
    outcome = Outcome.FAILED if all(step.settled for step in steps) else None
    return Decision(outcome=outcome, error=failed.error, rounds=decision.rounds)


def effective_config(setup: RunConfig, steps: Steps) -> RunConfig:
    """The setup as triage and routing have left it."""
    if (triage := find_step(steps, StepRole.TRIAGE)) and triage.done:
        if setup.classified:
            setup = setup.changed(priority=min(setup.priority, triage.output["priority"]))
        else:
            setup = setup.changed(service=triage.output["service"], priority=triage.output["priority"])
    route = find_step(steps, StepRole.ROUTE)
    profile = setup.profile_named(route.output["profile"]) if route and route.done else setup.profile_by_rule()
    return setup.within(profile) if profile else setup


def waived_by(setup: RunConfig, steps: Steps) -> str:
    """Who chose to go on without required evidence, if the run really did."""
    return setup.evidence_waived_by if setup.evidence_waived_by and fetched_evidence(steps).blocking_reason else ""


def fetched_evidence(steps: Steps) -> Evidence:
    step = find_step(steps, StepRole.EVIDENCE)
    return Evidence.model_validate(step.output if step else {})


def rechecked(steps: Steps) -> Recheck | None:
    step = find_step(steps, StepRole.RECHECK)
    return Recheck.model_validate(step.output) if step and step.done else None


def _only(role: str) -> StepRecord:
    return StepRecord(key=role, role=role)


def _evidence_gate(setup: RunConfig, steps: Steps) -> Decision | None:
    if not setup.sources:
        return None
    if pending := ensure_done(steps, _only(StepRole.EVIDENCE)):
        return pending
    reason = "" if setup.evidence_waived_by else fetched_evidence(steps).blocking_reason
    return Decision(outcome=Outcome.EVIDENCE_UNAVAILABLE, error=reason) if reason else None


def _decide_recommendation(setup: RunConfig, steps: Steps) -> Decision:
    return (
        _evidence_gate(setup, steps)
        or (ensure_done(steps, _only(StepRole.ROUTE)) if setup.profiles else None)
        or decide_loop(setup, steps)
    )


def _decide_event(setup: RunConfig, steps: Steps) -> Decision:
    return ensure_done(steps, _only(StepRole.TRIAGE)) or _decide_recommendation(setup, steps)


def _decide_message(setup: RunConfig, steps: Steps) -> Decision:
    turn = pending_turn(steps, _only(StepRole.MESSAGE))
    return (turn and ensure_done(steps, turn)) or Decision(outcome=Outcome.COMPLETED)


def _one_step(role: str) -> Callable[[RunConfig, Steps], Decision]:
    return lambda setup, steps: ensure_done(steps, _only(role)) or Decision(outcome=Outcome.COMPLETED)


_WORKFLOWS: dict[Kind, Callable[[RunConfig, Steps], Decision]] = {
    Kind.RECOMMENDATION: _decide_recommendation,
    Kind.EVENT: _decide_event,
    Kind.MESSAGE: _decide_message,
    Kind.VOTE: decide_vote,
    Kind.RECHECK: _one_step(StepRole.RECHECK),
    Kind.NOTIFICATION: _one_step(StepRole.SLACK),
    Kind.TRIAL: _decide_recommendation,
    Kind.SINGLE_CALL: _one_step(DIAGNOSE),
}
