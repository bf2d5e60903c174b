"""Following a lead, as saved steps: an answer that asks for lookups, a fetch of them, and the next answer.

    1:DIAGNOSE -> 1:DIAGNOSE:fetch -> 1:DIAGNOSE:turn2 -> 1:DIAGNOSE:turn2:fetch -> 1:DIAGNOSE:turn3

Every answer is a whole one, so the one that asks for nothing ends the chain and costs no further call.
"""

from collections.abc import Iterable, Iterator

from planning.core.evidence import Evidence
from planning.core.frozen import Frozen
from planning.core.lookups import AnyLookup, Look, Lookup
from planning.core.progress import StepRecord, Steps, find_step
from planning.core.questions import StepRole

# For DIAGNOSE in all the rounds of a run, or for one message.
MAX_TURNS = 3
MAX_LOOKUPS_A_TURN = 3

FETCH, _TURN = ":fetch", ":turn"


class Asked(Frozen):
    """The part of a step's output that says what it wants fetched."""

    lookups: tuple[AnyLookup, ...] = ()


def is_fetch(step: StepRecord) -> bool:
    return step.key.endswith(FETCH)


def asks_for_lookups(step: StepRecord) -> bool:
    return bool(step.output.get("lookups"))


def asker_of(fetch: StepRecord, steps: Steps) -> StepRecord:
    return next(step for step in steps if step.key == fetch.key.removesuffix(FETCH))


def lookups_of(step: StepRecord) -> tuple[Lookup, ...]:
    return Asked.model_validate(step.output).lookups


def pending_turn(steps: Steps, first: StepRecord) -> StepRecord | None:
    """The step, saved or still to add, that the chain from `first` waits for. None once the chain is over."""
    wanted: StepRecord | None = first
    while wanted:
        saved = find_step(steps, wanted.key)
        if not (saved and saved.done):
            return saved or wanted
        wanted = _after(saved, steps)
    return None


def has_turns_left(role: str, steps: Steps) -> bool:
    return sum(step.role == role and asks_for_lookups(step) for step in steps) < MAX_TURNS


def new_lookups(wanted: Iterable[Lookup], steps: Steps) -> tuple[Lookup, ...]:
    """The first few that this run has not already made."""
    seen = {lookup.what.casefold() for step in steps for lookup in lookups_of(step)}
    seen |= {look.what.casefold() for step, _, look in looks_in(steps) if not look.failed and not is_fetch(step)}
    new: dict[str, Lookup] = {}
    for lookup in wanted:
        if (what := lookup.what.casefold()) not in seen:
            new.setdefault(what, lookup)
    return tuple(new.values())[:MAX_LOOKUPS_A_TURN]


def looks_in(steps: Steps) -> Iterator[tuple[StepRecord, str, Look]]:
    """The run's trail, in order: each look, with the step that took it and the name of its source."""
    for step in steps:
        if step.done and step.role in (StepRole.EVIDENCE, StepRole.QUERY):
            for report in Evidence.model_validate(step.output).sources:
                yield from ((step, report.name, look) for look in report.trail)


def _after(step: StepRecord, steps: Steps) -> StepRecord | None:
    if asks_for_lookups(step):
        return StepRecord(key=step.key + FETCH, role=StepRole.QUERY, round=step.round)
    # A team's specialist chooses its sources in a step of its own, and has one turn.
    if not is_fetch(step) or (asker := asker_of(step, steps)).role == StepRole.QUERY:
        return None
    first, _, turn = asker.key.partition(_TURN)
    return StepRecord(key=f"{first}{_TURN}{int(turn or 1) + 1}", role=asker.role, round=asker.round, task=asker.task)
