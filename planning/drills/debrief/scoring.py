"""A drill's score, out of 100. docs/drills.md has the rules as a table."""

from collections.abc import Sequence
from itertools import takewhile

from planning.core.frozen import Frozen
from planning.drills.available import kept_scenario
from planning.drills.clock import UPDATE_REQUEST, delivered_events, second_of
from planning.drills.debrief.paths import key_looks, looks_taken
from planning.drills.debrief.updates import SentUpdate, checked_updates, saw_recovery, sent_updates
from planning.drills.progress import taken_hints
from planning.drills.scenarios.scenario import Scenario
from planning.models import Drill, DrillCommand

# Each part's label, and the most that it can earn. Those with 0 only take points away.
PARTS = {
    "culprit": ("Named the culprit", 30),
    "mitigation": ("Time to mitigate", 25),
    "checked_before": ("Looked before acting", 10),
    "checked_after": ("Checked after acting", 15),
    "timely_updates": ("Timely updates", 10),
    "true_updates": ("True updates", 10),
    "harm": ("Harmful actions", 0),
    "hints": ("Hints", 0),
}
PAR_SECONDS = {"beginner": 360, "intermediate": 600, "advanced": 900}
UPDATE_WITHIN_SECONDS = 300
HARM_COSTS = 15
# What a fix still earns at three times par, and after.
_SLOW_SHARE = 0.4

Commands = Sequence[DrillCommand]


class Part(Frozen):
    name: str
    label: str
    points: int
    most: int
    comment: str


class Score(Frozen):
    parts: tuple[Part, ...]
    # By the drill's clock. None if it was still broken at the end.
    mitigated_at: int | None
    updates: tuple[SentUpdate, ...]

    @property
    def total(self) -> int:
        return max(sum(part.points for part in self.parts), 0)


def score_of(drill: Drill) -> Score:
    """Of a drill that has ended, which nothing changes any more."""
    if drill.score_json is None:
        drill.score_json = _work_out(drill).model_dump(mode="json")
        Drill.objects.filter(pk=drill.pk).update(score_json=drill.score_json)
    return Score.model_validate(drill.score_json)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _work_out(drill: Drill) -> Score:
    scenario, commands = kept_scenario(drill.scenario_id), list(drill.commands.filter(kind__in=("look", "action")))
    since_recovery = list(takewhile(lambda command: scenario.state(command.state).recovered, reversed(commands)))
    mitigated_at = since_recovery[-1].second if since_recovery else None
    updates = tuple(checked_updates(drill, commands))
    parts = (
        _culprit(scenario, drill.answer),
        _mitigation(scenario, mitigated_at),
        _checked_before(drill.scenario_id, commands),
        _checked_after(scenario, commands),
        _timely_updates(drill),
        _true_updates(updates),
        _harm(scenario, commands),
        _hints(drill),
    )
    return Score(parts=parts, mitigated_at=mitigated_at, updates=updates)


def _earned(name: str, share: float, comment: str) -> Part:
    label, most = PARTS[name]
    return Part(name=name, label=label, points=round(most * share), most=most, comment=comment)


def _lost(name: str, points: int, comment: str) -> Part:
    return Part(name=name, label=PARTS[name][0], points=-points, most=0, comment=comment)


def _culprit(scenario: Scenario, answer: str) -> Part:
    if scenario.answer.is_named_in(answer):
        return _earned("culprit", 1, "Your answer names it.")
    return _earned("culprit", 0, "Your answer does not name it." if answer else "You gave no answer.")


def _mitigation(scenario: Scenario, second: int | None) -> Part:
    if second is None:
        return _earned("mitigation", 0, "It was still broken when the drill ended.")
    par = PAR_SECONDS[scenario.level]
    lateness = min(max(second - par, 0) / (2 * par), 1)
    comment = f"Fixed at {clock_text(second)}. Par for this level is {clock_text(par)}."
    return _earned("mitigation", 1 - lateness * (1 - _SLOW_SHARE), comment)


def _checked_before(digest: str, commands: Commands) -> Part:
    looked = {command.subject for command in takewhile(lambda command: not command.action, commands)}
    if not looked:
        return _earned(
            "checked_before", 0, "You acted before you had looked." if commands else "You looked at nothing."
        )
    seen, wanted = len(looks_taken(digest, looked)), key_looks(digest)
    comment = f"You had taken {seen} of the good path's {len(wanted)} looks."
    return _earned("checked_before", 1 if seen * 2 >= len(wanted) else 0.5, comment if wanted else "You looked first.")


def _checked_after(scenario: Scenario, commands: Commands) -> Part:
    if not any(command.action for command in commands):
        return _earned("checked_after", 0, "You took no action.")
    if saw_recovery(scenario, commands):
        return _earned("checked_after", 1, "You looked again after the fix.")
    if commands[-1].action:
        return _earned("checked_after", 0, "You did not look at what your last action had done.")
    return _earned("checked_after", 1 / 3, "You looked again after acting, but it had not recovered.")


def _timely_updates(drill: Drill) -> Part:
    sent = [(entry.pk, drill.seconds_at(entry.at)) for entry in sent_updates(drill)]
    if not sent:
        return _earned("timely_updates", 0, "You sent no update. One counts once it is approved and marked as sent.")
    met = []
    for request in delivered_events(drill).filter(data__drill=UPDATE_REQUEST):
        deadline = second_of(request) + UPDATE_WITHIN_SECONDS
        answered = any(pk > request.pk and second <= deadline for pk, second in sent)
        # A request that still had time to run when the drill ended is not held against anyone.
        if answered or deadline < drill.seconds:
            met.append(answered)
    if not met:
        return _earned("timely_updates", 1, f"You sent one at {clock_text(sent[0][1])}, and no request was overdue.")
    comment = f"Requests answered within {UPDATE_WITHIN_SECONDS // 60} minutes: {sum(met)} of {len(met)}."
    return _earned("timely_updates", sum(met) / len(met), comment)


def _true_updates(updates: Sequence[SentUpdate]) -> Part:
    if not updates:
        return _earned("true_updates", 0, "There was none to check.")
    untrue = sum(bool(update.unsupported) for update in updates)
    comment = (
        f"{untrue} of {len(updates)} claimed more than you knew." if untrue else "None claimed more than you knew."
    )
    return _earned("true_updates", 1 - untrue / len(updates), comment)


def _harm(scenario: Scenario, commands: Commands) -> Part:
    taken = {command.action for command in commands}
    harmful = [action for action in scenario.actions if action.name in taken and action.verdict == "harmful"]
    return _lost("harm", HARM_COSTS * len(harmful), " ".join(action.why for action in harmful) or "You did no harm.")


def _hints(drill: Drill) -> Part:
    hints = taken_hints(drill)
    return _lost("hints", sum(hint.cost for hint in hints), f"You took {len(hints) or 'none'}.")
