"""A team's own scenarios. Their files hold the answers, so even reading one takes a responder."""

from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from ninja.errors import HttpError

from incidents.models import Incident
from planning.drills.authoring import storing
from planning.drills.authoring.drafting import Draft, draft_from
from planning.models import StoredScenario
from planning.views.drills.scenario_files import readable_file
from sitrep.accounts.api_auth import RESPONDER_AUTH, actor_of, caller_of

router = Router(tags=["Scenario files"], auth=RESPONDER_AUTH)


class ListedFile(Schema):
    name: str
    title: str
    version: str
    saved_by: str
    saved_at: datetime


class ScenarioFiles(Schema):
    items: list[ListedFile]


class ScenarioFile(ListedFile):
    text: str


class NewScenarioFile(Schema):
    text: str = Field(description="YAML, as docs/scenarios.md describes it.")


class EditedScenarioFile(NewScenarioFile):
    version: str = Field(description="The one that the edit began from. If it is no longer the newest, 409.")


class ScenarioDraft(NewScenarioFile):
    to_check: list[str]
    left_out: list[str]
    replaced: dict[str, str]


@router.get("/incidents/{int:incident_id}/scenario-draft", response=ScenarioDraft)
def draft_scenario(request: HttpRequest, incident_id: int) -> Draft:
    """Saves nothing. 409 unless the incident is resolved with a cause."""
    return draft_from(get_object_or_404(Incident, pk=incident_id))


@router.get("/scenario-files", response=ScenarioFiles)
def list_scenario_files(request: HttpRequest) -> dict[str, object]:
    return {"items": StoredScenario.objects.defer("text")}


@router.post("/scenario-files", response={201: ScenarioFile})
def import_scenario_file(request: HttpRequest, body: NewScenarioFile) -> Status[StoredScenario]:
    return Status(201, storing.add_scenario(body.text, actor=actor_of(request)))


@router.get("/scenario-files/{name}", response=ScenarioFile)
def export_scenario_file(request: HttpRequest, name: str) -> StoredScenario:
    try:
        return readable_file(caller_of(request), name)
    except PermissionDenied as refusal:
        raise HttpError(403, str(refusal)) from None


@router.put("/scenario-files/{name}", response=ScenarioFile)
def edit_scenario_file(request: HttpRequest, name: str, body: EditedScenarioFile) -> StoredScenario:
    stored = export_scenario_file(request, name)
    return storing.replace_scenario(stored, body.text, version=body.version, actor=actor_of(request))


@router.delete("/scenario-files/{name}", response={204: None})
def delete_scenario_file(request: HttpRequest, name: str) -> Status[None]:
    storing.delete_scenario(export_scenario_file(request, name), actor=actor_of(request))
    return Status(204, None)
