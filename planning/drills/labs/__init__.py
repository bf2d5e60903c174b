"""The labs of docs/workshop.md: a scenario of their own, and the runs that no other button can start."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from planning.drills.scenarios.files import load_scenario
from planning.drills.scenarios.scenario import Scenario
from planning.engine.start import start_recommendation
from planning.evidence.practice import ANSWERING, UNREACHABLE
from planning.models import Drill, Run


@dataclass(frozen=True)
class LabRun:
    label: str
    # The recorded advisor's replies to play. With none, the site's own advisor answers.
    recording: str = ""
    sources: tuple[str, ...] = ()


LAB_RUNS = {
    "rejected-plan": LabRun("A rejected plan", recording="rejected-plan"),
    "feedback": LabRun("Feedback and round 2", recording="feedback"),
    "three-rounds": LabRun("Three rounds", recording="three-rounds"),
    "source-down": LabRun("The source is down", sources=(UNREACHABLE,)),
    "source-up": LabRun("The source answers", sources=(ANSWERING,)),
}


@cache
def lab_scenario() -> Scenario:
    return load_scenario(Path(__file__).with_name("scenario.yaml").read_text("utf-8"))


def has_labs(scenario: Scenario) -> bool:
    return scenario.name == lab_scenario().name


def start_lab_run(drill: Drill, scenario: Scenario, name: str) -> Run:
    if not has_labs(scenario):
        raise Conflict(f'The labs run only in the drill "{lab_scenario().title}".')
    if (lab := LAB_RUNS.get(name)) is None:
        raise InvalidInput(f"There is no lab named {name[:40]!r}.")
    return start_recommendation(
        drill.incident,
        f"Started the lab: {lab.label}.",
        actor=drill.owner_name,
        automatic=True,
        clicked=True,
        recording=lab.recording,
        lab_sources=lab.sources,
    )
