"""Drills. Each belongs to the token or the user that started it, and a viewer may have them too."""

from typing import Any

from django.http import HttpRequest
from ninja import Field, Router, Schema, Status

from planning.drills import progress
from planning.drills.available import available_scenarios, find_scenario, kept_scenario
from planning.drills.checking_again import check_again
from planning.drills.clock import delivered_events, second_of, set_own_pause
from planning.drills.commands import add_to_facts, run_command
from planning.drills.debrief.whole import Debrief, debrief_of
from planning.drills.responding import ask_for_advice, send_own_update
from planning.drills.scenarios.scenario import Hint
from planning.drills.starting import start_drill
from planning.models import Drill, DrillCommand, Ending, Run
from planning.views.drills.access import admitted_drill
from planning.views.lookups import find_advice
from sitrep.accounts.api_auth import PRACTICE_AUTH, caller_of
from sitrep.api.runs import Accepted

router = Router(tags=["Drills"], auth=PRACTICE_AUTH)


class ScenarioOut(Schema):
    name: str
    title: str
    level: str


class Scenarios(Schema):
    items: list[ScenarioOut]


class NewDrill(Schema):
    scenario: str


class DrillEvent(Schema):
    second: int
    sender: str
    text: str


class DrillOut(Schema):
    id: int = Field(description="Also the number of its page, /incidents/{id}.")
    scenario: ScenarioOut
    briefing: str
    status: str = Field(description="running, paused, finished, revealed or reset.")
    seconds: int
    events: list[DrillEvent] = Field(description="Those that have arrived. The first is the opening alert.")
    hints: list[Hint] = Field(description="Those that were taken.")
    next_hint_cost: int | None
    answer: str


class TypedLine(Schema):
    command: str


class ConsoleEntry(Schema):
    id: int
    second: int
    command: str = Field(alias="line")
    kind: str = Field(description="look, action, help or not_recorded.")
    output: str
    in_facts: bool


class Transcript(Schema):
    items: list[ConsoleEntry]


class DrillText(Schema):
    text: str


class Pause(Schema):
    paused: bool


@router.get("/scenarios", response=Scenarios)
def list_scenarios(request: HttpRequest) -> dict[str, object]:
    return {"items": list(available_scenarios().values())}


@router.post("/drills", response={201: DrillOut})
def create_drill(request: HttpRequest, body: NewDrill) -> Status[dict[str, Any]]:
    return Status(201, _shown(start_drill(caller_of(request), find_scenario(body.scenario))))


@router.get("/drills/{int:drill_id}", response=DrillOut)
def read_drill(request: HttpRequest, drill_id: int) -> dict[str, Any]:
    return _shown(admitted_drill(request))


@router.post("/drills/{int:drill_id}/commands", response=ConsoleEntry)
def type_command(request: HttpRequest, drill_id: int, body: TypedLine) -> DrillCommand:
    """Nothing is executed: the output is a recording's."""
    return run_command(admitted_drill(request), body.command)


@router.get("/drills/{int:drill_id}/commands", response=Transcript)
def list_typed_commands(request: HttpRequest, drill_id: int) -> dict[str, object]:
    return {"items": admitted_drill(request).commands.all()}


@router.post("/drills/{int:drill_id}/commands/{int:command_id}/add-to-facts", response=ConsoleEntry)
def add_output_to_facts(request: HttpRequest, drill_id: int, command_id: int) -> DrillCommand:
    return add_to_facts(admitted_drill(request), command_id)


@router.post("/drills/{int:drill_id}/runs", response={202: Accepted})
def advise_on_drill(request: HttpRequest, drill_id: int) -> Status[Run]:
    """Generates a recommendation from the drill's facts. `GET /runs/{id}` reads it."""
    return Status(202, ask_for_advice(admitted_drill(request)))


@router.post("/drills/{int:drill_id}/runs/{int:run_id}/rechecks", response={202: Accepted})
def check_drill_again(request: HttpRequest, drill_id: int, run_id: int) -> Status[Run]:
    """Types the commands that the run rested on again. `GET /rechecks/{id}` says what is still there."""
    return Status(202, check_again(admitted_drill(request), find_advice(run_id))[0])


@router.post("/drills/{int:drill_id}/hints", response=Hint)
def take_hint(request: HttpRequest, drill_id: int) -> Hint:
    """The next one, at its cost."""
    return progress.take_hint(admitted_drill(request))


@router.post("/drills/{int:drill_id}/updates", response={204: None})
def send_drill_update(request: HttpRequest, drill_id: int, body: DrillText) -> Status[None]:
    """Writes a stakeholder update and marks it as sent. It goes nowhere, and is scored."""
    send_own_update(admitted_drill(request), body.text)
    return Status(204, None)


@router.post("/drills/{int:drill_id}/answer", response=DrillOut)
def give_answer(request: HttpRequest, drill_id: int, body: DrillText) -> dict[str, Any]:
    return _shown(progress.give_answer(admitted_drill(request), body.text))


@router.post("/drills/{int:drill_id}/pause", response=DrillOut)
def pause_drill(request: HttpRequest, drill_id: int, body: Pause) -> dict[str, Any]:
    return _shown(set_own_pause(admitted_drill(request), body.paused))


@router.post("/drills/{int:drill_id}/finish", response=Debrief)
def finish_drill(request: HttpRequest, drill_id: int) -> Debrief:
    drill = admitted_drill(request)
    return debrief_of(progress.end_drill(drill, Ending.FINISHED, actor=drill.owner_name))


@router.get("/drills/{int:drill_id}/debrief", response=Debrief)
def read_debrief(request: HttpRequest, drill_id: int) -> Debrief:
    """409 until the drill has ended."""
    return debrief_of(admitted_drill(request))


def _shown(drill: Drill) -> dict[str, Any]:
    scenario, events = kept_scenario(drill.scenario_id), delivered_events(drill)
    return {
        "id": drill.pk,
        "scenario": scenario.model_dump(include=set(ScenarioOut.model_fields)),
        "briefing": scenario.briefing,
        "status": drill.status,
        "seconds": drill.seconds,
        "events": [{"second": second_of(event), "sender": event.actor, "text": event.text} for event in events],
        "hints": list(progress.taken_hints(drill)),
        "next_hint_cost": progress.next_hint_cost(drill),
        "answer": drill.answer,
    }
