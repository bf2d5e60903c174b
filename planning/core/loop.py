"""Plan, Validate, Execute, Review: from the steps so far to the next ones, or to an outcome."""

from collections.abc import Iterator

from planning.core.answers import Plan, PlanStep, Review
from planning.core.progress import (
    Decision,
    Outcome,
    RoundRecord,
    StepRecord,
    Steps,
    StepStatus,
    ensure_done,
    find_step,
)
from planning.core.questions import StepRole
from planning.core.results import current_results, readiness_gaps
from planning.core.setup import RunConfig
from planning.core.specialists import Team, upstream
from planning.core.turns import asks_for_lookups, pending_turn
from planning.core.validation import plan_problems

MAX_ROUNDS = 3
_REPAIR = "repair"


def decide_loop(setup: RunConfig, steps: Steps) -> Decision:
    rounds: tuple[RoundRecord, ...] = ()
    for number in range(1, MAX_ROUNDS + 1):
        so_far = [step for step in steps if step.round is not None and step.round <= number]
        record, decision = _decide_round(setup, so_far, number)
        rounds += (record,) if record else ()
        if decision:
            return decision.model_copy(update={"rounds": rounds})
    return Decision(outcome=Outcome.NEEDS_OPERATOR_REVIEW, rounds=rounds)


def _decide_round(setup: RunConfig, steps: Steps, number: int) -> tuple[RoundRecord | None, Decision | None]:
    """The round as far as it has come, and a decision unless it is over and calls for another."""
    planning = _step(number, StepRole.PLAN)
    if pending := ensure_done(steps, planning):
        return None, pending

    plan = Plan.model_validate(_output(steps, planning))
    held = current_results(setup.team, [step for step in steps if step.round != number])
    problems = plan_problems(plan, setup.team, held)
    record = RoundRecord(number=number, problems=problems, feedback="\n".join(problems), **dict(plan))
    if problems:
        return record, None
    if not plan.steps:
        return record, Decision(outcome=Outcome.NEEDS_INFORMATION)

    added = _startable_steps(setup, plan, steps, number)
    executing = [step for step in (*steps, *added) if step.round == number and step.role != StepRole.REVIEW]
    if not all(step.settled for step in executing):
        return record, Decision(steps=added)

    reviewing = _step(number, StepRole.REVIEW)
    if pending := ensure_done(steps, reviewing):
        return record, Decision(steps=added + pending.steps)

    review = Review.model_validate(_output(steps, reviewing))
    gaps = [f"{step.role}: {step.error}" for step in executing if not step.done] + readiness_gaps(setup, steps)
    verdict = {
        "reviewer_ready": review.ready,
        "ready": review.ready and not gaps,
        "feedback": "\n".join(filter(None, [review.feedback.strip(), *gaps])),
    }
    return record.model_copy(update=verdict), Decision(outcome=Outcome.READY) if verdict["ready"] else None


def _startable_steps(setup: RunConfig, plan: Plan, steps: Steps, number: int) -> tuple[StepRecord, ...]:
    """The plan's steps that can start now, and those that can now be seen never to."""
    team, planned = setup.team, {step.specialist for step in plan.steps}
    known = {step.key: step for step in steps}
    for name in (item.specialist for item in plan.steps):
        if (first := known.get(_key(number, name))) and (turn := pending_turn(steps, first)):
            known.setdefault(turn.key, turn)
    # The runbooks would only give the same answer again.
    for repair in _repairs(team, steps, number) if setup.advisor == "model" else ():
        known.setdefault(repair.key, repair)
    busy = {specialist_of(step) for step in known.values() if step.round == number and not step.settled}
    # Upstream first, so that one skip is seen by the steps that it skips in turn.
    for item in sorted(plan.steps, key=lambda item: len(upstream(item.specialist, team))):
        sources = {name: known.get(_key(number, name)) for name in upstream(item.specialist, team) & planned}
        if busy.isdisjoint(sources) and all(source and source.settled for source in sources.values()):
            lost = [name for name in team[item.specialist].requires if (s := sources.get(name)) and not s.done]
            step = _next_for(team, item, steps, number, lost)
            known.setdefault(step.key, step)
    return tuple(known.values())[len(steps) :]


def _repairs(team: Team, steps: Steps, number: int) -> Iterator[StepRecord]:
    """A result with a finding goes back once to its own specialist, unless something has already read it."""
    this_round = [step for step in steps if step.round == number]
    for step in this_round:
        if step.role in team and step.done and step.findings and not is_repair(step) and not asks_for_lookups(step):
            readers = (other for other in this_round if other.role in team and step.role in upstream(other.role, team))
            if not any(readers) and not find_step(this_round, _key(number, StepRole.REVIEW)):
                yield StepRecord(key=f"{step.key}:{_REPAIR}", role=step.role, round=number, task=step.task)


def is_repair(step: StepRecord) -> bool:
    return step.key.endswith(f":{_REPAIR}")


def _next_for(team: Team, item: PlanStep, steps: Steps, number: int, lost: list[str]) -> StepRecord:
    name = item.specialist
    step = StepRecord(key=_key(number, name), role=name, round=number, task=item.task)
    if lost:
        return step.model_copy(update={"status": StepStatus.SKIPPED, "error": f"Skipped: it requires {lost[0]}."})
    if team[name].tools:
        query = StepRecord(key=f"{step.key}:{StepRole.QUERY}", role=StepRole.QUERY, round=number, task=item.task)
        return pending_turn(steps, query) or step
    return step


def specialist_of(step: StepRecord) -> str:
    """Whom a step of a round works for: a fetch, a later turn and a repair all extend that one's key."""
    return step.key.split(":")[1]


def _key(number: int, role: str) -> str:
    return f"{number}:{role}"


def _step(number: int, role: StepRole) -> StepRecord:
    return StepRecord(key=_key(number, role), role=role, round=number)


def _output(steps: Steps, wanted: StepRecord) -> object:
    step = find_step(steps, wanted.key)
    return step.output if step else None
