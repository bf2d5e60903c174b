"""A run's stakeholder update, from draft to sent. Version 1 is the specialist's, and the timeline holds the rest."""

from dataclasses import dataclass, replace

from django.conf import settings
from django.db import transaction

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import parse_text
from incidents.models import EntryKind, Incident, TimelineEntry
from planning.core.answers import Update
from planning.core.results import current_results, latest_results
from planning.core.specialists import COMMUNICATE
from planning.engine.advance import queue_notification
from planning.freshness import facts_since, has_newer_run
from planning.models import Run

# What fits in one Slack section.
MAX_UPDATE_CHARACTERS = 2_800


@dataclass(frozen=True)
class Draft:
    version: int
    text: str
    edited_by: str = ""
    approved_by: str = ""
    sent_by: str = ""
    out_of_date: bool = False


def draft_of(run: Run) -> Draft | None:
    steps = run.records()
    step = latest_results(run.setup.team, steps).get(COMMUNICATE)
    if step is None:
        return None
    # Each round's draft is a version of its own, so that approving one never approves another.
    draft = Draft(_drafts_written(run), Update.model_validate(step.output).as_text())
    written_after = run.last_entry_id
    superseded = COMMUNICATE not in current_results(run.setup.team, steps)
    entries = TimelineEntry.objects.filter(incident=run.incident_id, kind=EntryKind.UPDATE)
    for entry in entries.filter(data__draft=f"{run.pk}:{draft.version}"):
        if entry.data["event"] == "edited":
            # Whoever edits it has the newer facts on the same page.
            draft, written_after, superseded = (
                Draft(draft.version + 1, entry.data["text"], entry.actor),
                entry.pk,
                False,
            )
        elif entry.data["event"] == "approved":
            draft = replace(draft, approved_by=entry.actor)
        else:
            draft = replace(draft, sent_by=entry.actor)
    stale = superseded or has_newer_run(run) or facts_since(run.incident_id, written_after).exists()
    return replace(draft, out_of_date=stale and not draft.sent_by)


@transaction.atomic
def edit_update(run: Run, version: int, text: str, *, actor: str) -> None:
    text = parse_text(text, "update", MAX_UPDATE_CHARACTERS)
    incident, draft = _locked_draft(run, version)
    if text != draft.text or draft.out_of_date:
        _record(incident, run, "edited", f"Update edited: version {version + 1}", text, actor)


@transaction.atomic
def approve_update(run: Run, version: int, *, actor: str) -> None:
    incident, draft = _locked_draft(run, version)
    _refuse_if_stale(draft)
    if not draft.approved_by:
        _record(incident, run, "approved", f"Update approved: version {version}", draft.text, actor)


@transaction.atomic
def send_update(run: Run, version: int, *, actor: str) -> None:
    """Post the approved version to Slack. Without Slack, record that the person has sent it some other way."""
    incident, draft = _locked_draft(run, version)
    _refuse_if_stale(draft)
    if not draft.approved_by:
        raise Conflict(f"Version {version} has not been approved.")
    if draft.sent_by:
        return
    _record(incident, run, "sent", f"Update sent: version {version}\n{draft.text}", draft.text, actor)
    if settings.SLACK_WEBHOOK_URL:
        queue_notification(incident, f"{incident.priority} {incident}\n{draft.text}", actor=actor)


def _locked_draft(run: Run, version: int) -> tuple[Incident, Draft]:
    incident = lock_incident(run.incident_id or 0)
    draft = draft_of(run)
    if draft is None:
        raise Conflict(f"Run {run.pk} wrote no update.")
    if not run.ended:
        raise Conflict(f"Run {run.pk} has not ended, and may still rewrite the update.")
    if draft.version != version:
        raise Conflict(f"The update is now at version {draft.version}, not {version}. Read that one first.")
    return incident, draft


def _refuse_if_stale(draft: Draft) -> None:
    if draft.out_of_date:
        raise Conflict("This update is out of date: more has become known since it was written. Edit it, or run again.")


def _record(incident: Incident, run: Run, event: str, line: str, text: str, actor: str) -> None:
    data = {"draft": f"{run.pk}:{_drafts_written(run)}", "event": event, "text": text}
    record(incident, EntryKind.UPDATE, line, actor=actor, data=data)


def _drafts_written(run: Run) -> int:
    return sum(step.role == COMMUNICATE and step.done for step in run.records())
