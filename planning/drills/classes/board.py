"""Where each trainee of a class has got to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from planning.drills.classes.facilitating import current_drills
from planning.drills.classes.joining import scenarios_of
from planning.drills.debrief.paths import key_looks
from planning.drills.debrief.scoring import Score, score_of
from planning.drills.scenarios.scenario import Scenario
from planning.models import Drill, DrillClass, DrillCommand, Trainee

STUCK_AFTER_SECONDS = 180
STUCK_AFTER_MISSES = 4


@dataclass(frozen=True)
class Row:
    trainee: Trainee
    drill: Drill | None = None
    # Each subject once, in the order of looking, and whether the good path looks there too.
    looks: tuple[tuple[str, bool], ...] = ()
    verdicts: tuple[str, ...] = ()
    recovered: bool = False
    named_the_culprit: bool = False
    # Why they seem to be stuck, if they do.
    stuck: str = ""
    score: Score | None = None


@dataclass(frozen=True)
class Table:
    digest: str
    scenario: Scenario
    rows: list[Row]

    @property
    def started(self) -> int:
        return sum(row.drill is not None for row in self.rows)

    @property
    def under_way(self) -> int:
        return sum(row.drill is not None and not row.drill.ended_at for row in self.rows)


def board_of(drill_class: DrillClass) -> list[Table]:
    trainees, drills = list(drill_class.trainees.all()), list(current_drills(drill_class))
    commands: dict[int, list[DrillCommand]] = defaultdict(list)
    for command in DrillCommand.objects.filter(drill__in=drills).defer("line", "output"):
        commands[command.drill_id].append(command)
    found = {(drill.owner, drill.scenario_id): (drill, commands[drill.pk]) for drill in drills}

    def row(trainee: Trainee, digest: str, scenario: Scenario) -> Row:
        work = found.get((trainee.person, digest))
        return _row(trainee, scenario, *work) if work else Row(trainee)

    return [
        Table(digest, scenario, [row(trainee, digest, scenario) for trainee in trainees])
        for digest, scenario in scenarios_of(drill_class).items()
    ]


def _row(trainee: Trainee, scenario: Scenario, drill: Drill, commands: Sequence[DrillCommand]) -> Row:
    subjects = dict.fromkeys(command.subject for command in commands if command.kind == "look")
    verdicts = {action.name: action.verdict for action in scenario.actions}
    recovered = scenario.state(drill.state).recovered
    return Row(
        trainee,
        drill,
        looks=tuple((subject, subject in key_looks(drill.scenario_id)) for subject in subjects),
        verdicts=tuple(verdicts[command.action] for command in commands if command.action),
        recovered=recovered,
        named_the_culprit=scenario.answer.is_named_in(drill.answer),
        stuck="" if recovered or drill.ended_at else _why_stuck(drill, commands),
        score=score_of(drill) if drill.has_debrief else None,
    )


def _why_stuck(drill: Drill, commands: Sequence[DrillCommand]) -> str:
    if [command.kind for command in commands[-STUCK_AFTER_MISSES:]] == ["not_recorded"] * STUCK_AFTER_MISSES:
        return f"The last {STUCK_AFTER_MISSES} commands were not recorded"
    tried = (command for command in reversed(commands) if command.kind in ("look", "action"))
    first_tries = {(command.subject, command.action): command.second for command in tried}
    idle = drill.seconds - max(first_tries.values(), default=0)
    return f"Nothing new for {idle // 60} min" if idle >= STUCK_AFTER_SECONDS else ""
