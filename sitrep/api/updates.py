"""The stakeholder update: a run's, or the incident's own, which is written by hand or is the all-clear."""

from typing import Any

from django.http import Http404, HttpRequest
from ninja import Field, Router, Schema

from planning.models import Run
from planning.response.drafts import draft_of, own_draft
from planning.response.news import Seen
from planning.response.updates import Subject, approve_update, edit_update, send_update
from planning.views.lookups import find_advice, find_survivor
from sitrep.accounts.api_auth import actor_of
from sitrep.api.follow_up import Entry
from sitrep.api.masking import Published

router = Router(tags=["Updates"])


class Version(Schema):
    version: int


class Edit(Version):
    text: str
    seen: str = Field("", description="As it came with the update that you edited. Without it, freshness starts now.")


class UpdateOut(Version):
    text: Published
    edited_by: str
    approved_by: str
    sent_by: str
    delivery: str = Field(description="To Slack: sending, sent or failed. Empty if it has not been sent there.")
    delivery_error: str
    out_of_date: bool
    all_clear: bool
    news: list[Entry] = Field(description="The latest entries that its writer did not know of.")
    seen: str = Field(description="Send this back with an edit.")


@router.get("/runs/{int:run_id}/update", response=UpdateOut)
def read_update(request: HttpRequest, run_id: int) -> dict[str, Any]:
    return _read(find_advice(run_id))


@router.patch("/runs/{int:run_id}/update", response=UpdateOut)
def edit(request: HttpRequest, run_id: int, body: Edit) -> dict[str, Any]:
    """`version` is the one that you edited. If it is no longer the latest, the answer is 409."""
    return _edit(request, find_advice(run_id), body)


@router.post("/runs/{int:run_id}/update/approve", response=UpdateOut)
def approve(request: HttpRequest, run_id: int, body: Version) -> dict[str, Any]:
    approve_update(find_advice(run_id), body.version, actor=actor_of(request))
    return read_update(request, run_id)


@router.post("/runs/{int:run_id}/update/send", response=UpdateOut)
def send(request: HttpRequest, run_id: int, body: Version) -> dict[str, Any]:
    """Posts the approved version to Slack. Without Slack, records that you have sent it yourself."""
    send_update(find_advice(run_id), body.version, actor=actor_of(request))
    return read_update(request, run_id)


@router.get("/incidents/{int:incident_id}/update", response=UpdateOut)
def read_own_update(request: HttpRequest, incident_id: int) -> dict[str, Any]:
    """The update that was last written by hand, or the all-clear."""
    return _read(find_survivor(incident_id))


@router.patch("/incidents/{int:incident_id}/update", response=UpdateOut)
def write_own_update(request: HttpRequest, incident_id: int, body: Edit) -> dict[str, Any]:
    """Needs no run. `version` is the one that this replaces, or 0 for the first."""
    return _edit(request, find_survivor(incident_id), body)


@router.post("/incidents/{int:incident_id}/update/approve", response=UpdateOut)
def approve_own_update(request: HttpRequest, incident_id: int, body: Version) -> dict[str, Any]:
    approve_update(find_survivor(incident_id), body.version, actor=actor_of(request))
    return read_own_update(request, incident_id)


@router.post("/incidents/{int:incident_id}/update/send", response=UpdateOut)
def send_own_update(request: HttpRequest, incident_id: int, body: Version) -> dict[str, Any]:
    send_update(find_survivor(incident_id), body.version, actor=actor_of(request))
    return read_own_update(request, incident_id)


def _edit(request: HttpRequest, subject: Subject, body: Edit) -> dict[str, Any]:
    seen = Seen.parse(body.seen) if body.seen else None
    edit_update(subject, body.version, body.text, actor=actor_of(request), seen=seen)
    return _read(subject)


def _read(subject: Subject) -> dict[str, Any]:
    # Taken first, so that whatever comes in between counts as news.
    seen = Seen.now(subject.incident_id if isinstance(subject, Run) else subject.pk)
    draft = draft_of(subject) if isinstance(subject, Run) else own_draft(subject)
    if draft is None:
        raise Http404
    return vars(draft) | {"out_of_date": draft.out_of_date, "news": draft.news.entries, "seen": str(seen)}
