"""A trainee's own moves beside the console: taking a hint, giving an answer, and ending the drill."""

from django.db import transaction
from django.utils import timezone

from incidents.changes import Conflict, change_incident, record
from incidents.inputs import parse_text
from incidents.models import EntryKind, Status
from incidents.text import clean_line, shorten
from planning.drills.available import kept_scenario
from planning.drills.clock import lock_drill, lock_running, refuse_if_full
from planning.drills.scenarios.scenario import Hint
from planning.engine.control import cancel_advice
from planning.models import Drill, Ending

# Room to name one thing and say what is wrong with it, and not to list every suspect.
MAX_ANSWER_CHARACTERS = 200
_ENDINGS: dict[str, str] = {
    Ending.FINISHED: "The drill was finished",
    Ending.REVEALED: "The drill ended, as its answer was revealed",
    Ending.RESET: "The drill was reset",
}


def taken_hints(drill: Drill) -> tuple[Hint, ...]:
    return kept_scenario(drill.scenario_id).hints[: drill.hints_taken]


def next_hint_cost(drill: Drill) -> int | None:
    return next((hint.cost for hint in kept_scenario(drill.scenario_id).hints[drill.hints_taken :]), None)


@transaction.atomic
def take_hint(drill: Drill, number: int | None = None) -> Hint:
    """The next one. With the `number` that was offered, asking twice costs once."""
    drill = lock_running(drill)
    if number and 0 < number <= drill.hints_taken:
        return taken_hints(drill)[number - 1]
    if (cost := next_hint_cost(drill)) is None:
        raise Conflict("There are no more hints.")
    drill.hints_taken += 1
    drill.save(update_fields=["hints_taken"])
    text = f"Took hint {drill.hints_taken}, for {cost} points"
    record(drill.incident, EntryKind.CHANGE, text, actor=drill.owner_name, data={"drill": "hint"})
    return taken_hints(drill)[-1]


@transaction.atomic
def give_answer(drill: Drill, typed: str) -> Drill:
    """Nothing says whether it is right until the drill ends."""
    text, drill = parse_text(clean_line(typed), "answer", MAX_ANSWER_CHARACTERS), lock_running(drill)
    if text == drill.answer:
        return drill
    if answer_is_final(drill):
        raise Conflict("Your answer is final, since you have asked for Sitrep's advice.")
    refuse_if_full(drill)
    drill.answer = text
    drill.save(update_fields=["answer"])
    record(drill.incident, EntryKind.CHANGE, f"Answered: {text}", actor=drill.owner_name, data={"drill": "answer"})
    return drill


def answer_is_final(drill: Drill) -> bool:
    """Holding the advice back would mean nothing if any word unlocked it, and the answer could then be copied."""
    held = drill.drill_class is not None and drill.drill_class.holds_advice
    return held and bool(drill.answer) and drill.incident.runs.exists()


@transaction.atomic
def end_drill(drill: Drill, ending: Ending, *, actor: str) -> Drill:
    """The first ending counts, except that any drill can be reset."""
    drill = lock_drill(drill)
    if drill.ending == ending or (drill.ended_at and ending != Ending.RESET):
        return drill
    drill.ending, drill.ended_at = ending, drill.ended_at or timezone.now()
    drill.answer = drill.answer or shorten(drill.incident.stated_cause, MAX_ANSWER_CHARACTERS)
    # A class gives one try, unless the facilitator resets it.
    if ending == Ending.RESET or not drill.drill_class_id:
        drill.start_key = None
    drill.save(update_fields=["ending", "ended_at", "answer", "start_key"])
    cancel_advice(drill.incident, "Cancelled, since the drill ended.")
    record(drill.incident, EntryKind.CHANGE, _ENDINGS[ending], actor=actor)
    if drill.has_debrief and kept_scenario(drill.scenario_id).state(drill.state).recovered:
        change_incident(drill.pk, {"status": Status.RESOLVED}, actor=actor)
    return drill
