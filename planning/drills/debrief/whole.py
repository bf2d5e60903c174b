"""The debrief, as the page and the API both give it."""

from incidents.changes import Conflict
from planning.core.frozen import Frozen
from planning.drills.available import kept_scenario
from planning.drills.debrief.advisor_path import advisor_path
from planning.drills.debrief.paths import PathStep, good_path, trainee_path
from planning.drills.debrief.scoring import Part, score_of
from planning.drills.debrief.updates import SentUpdate
from planning.models import Drill


class Debrief(Frozen):
    score: int
    parts: tuple[Part, ...]
    seconds: int
    seconds_to_mitigate: int | None
    answer: str
    culprit: str
    explanation: str
    red_herrings: tuple[str, ...]
    staged: str
    updates: tuple[SentUpdate, ...]
    trainee_path: tuple[PathStep, ...]
    good_path: tuple[PathStep, ...]
    sitrep_path: tuple[PathStep, ...]


def debrief_of(drill: Drill) -> Debrief:
    if not drill.has_debrief:
        raise Conflict("A drill that was reset has no debrief." if drill.ended_at else "Finish the drill first.")
    scenario, score = kept_scenario(drill.scenario_id), score_of(drill)
    arrived = [event for event in scenario.events if event.after_seconds <= drill.seconds]
    return Debrief(
        score=score.total,
        parts=score.parts,
        seconds=drill.seconds,
        seconds_to_mitigate=score.mitigated_at,
        answer=drill.answer,
        culprit=scenario.answer.culprit,
        explanation=scenario.answer.explanation,
        red_herrings=[event.text for event in arrived if event.kind == "red_herring"],
        staged=scenario.staged,
        updates=score.updates,
        trainee_path=trainee_path(drill),
        good_path=good_path(drill.scenario_id),
        sitrep_path=advisor_path(drill.scenario_id),
    )
