"""Takes a stakeholder update from draft to sent: a run's, or with an incident for `subject`, the incident's own."""

from django.db import transaction

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import parse_text
from incidents.models import EntryKind, Incident, Status, TimelineEntry
from planning.models import Run
from planning.notify.outbox import queue_update
from planning.response.all_clear import all_clear_text
from planning.response.drafts import Draft, draft_of, own_draft
from planning.response.news import Seen

# What fits in one Slack section.
MAX_UPDATE_CHARACTERS = 2_800

Subject = Run | Incident


@transaction.atomic
def edit_update(subject: Subject, version: int, text: str, *, actor: str, seen: Seen | None = None) -> None:
    """`version` is the one that is replaced, or 0 for none. `seen` is what was known when the writing began."""
    text = parse_text(text, "update", MAX_UPDATE_CHARACTERS)
    incident, draft = _locked(subject)
    if draft and (draft.version, draft.text, draft.edited_by) == (version + 1, text, actor):
        return
    _refuse_other_version(draft, version)
    if draft is None or text != draft.text or draft.out_of_date or draft.sent_by:
        now = Seen.now(incident.pk)
        _record_version(incident, draft, "edited", text, actor, (seen or now).at_most(now))


def draft_all_clear(incident: Incident) -> None:
    """Under the incident's lock. An all-clear that a person has rewritten or sent is left as it is."""
    draft, text = own_draft(incident), all_clear_text(incident)
    since_resolved = draft and incident.resolved_at and draft.written_at >= incident.resolved_at
    if draft and since_resolved and (draft.edited_by or draft.sent_by or draft.text == text):
        return
    _record_version(incident, draft, "drafted", text, "", Seen.now(incident.pk))


@transaction.atomic
def approve_update(subject: Subject, version: int, *, actor: str) -> None:
    incident, draft = _locked_and_fresh(subject, version)
    if not draft.approved_by:
        _record(incident, draft, "approved", actor)


@transaction.atomic
def send_update(subject: Subject, version: int, *, actor: str) -> None:
    """Post the approved version to Slack. Without Slack, record that the person has sent it some other way."""
    incident, draft = _locked_and_fresh(subject, version)
    if not draft.approved_by:
        raise Conflict(f"Version {version} has not been approved.")
    if draft.sent_by:
        return
    queue_update(_record(incident, draft, "sent", actor), draft.public_text)


def _locked(subject: Subject) -> tuple[Incident, Draft | None]:
    if isinstance(subject, Incident):
        incident = lock_incident(subject.pk)
        return incident, own_draft(incident)
    # The draft is judged by the incident as it is under the lock.
    subject.incident = incident = lock_incident(subject.incident_id or 0)
    draft = draft_of(subject)
    if draft is None:
        raise Conflict(f"Run {subject.pk} wrote no update.")
    if not subject.ended:
        raise Conflict(f"Run {subject.pk} has not ended, and may still rewrite the update.")
    return incident, draft


def _locked_and_fresh(subject: Subject, version: int) -> tuple[Incident, Draft]:
    incident, draft = _locked(subject)
    if draft is None:
        raise Conflict("No update has been written yet.")
    _refuse_other_version(draft, version)
    if draft.out_of_date and incident.status == Status.RESOLVED and not draft.all_clear:
        raise Conflict("This update is out of date: the incident has been resolved. Send the all-clear instead.")
    if draft.out_of_date:
        raise Conflict("This update is out of date: more has become known since it was written. Edit it, or run again.")
    return incident, draft


def _refuse_other_version(draft: Draft | None, version: int) -> None:
    if (latest := draft.version if draft else 0) != version:
        raise Conflict(f"The update is now at version {latest}, not {version}. Read that one first.")


def _record_version(incident: Incident, last: Draft | None, event: str, text: str, actor: str, seen: Seen) -> None:
    version, run_id = (last.version + 1, last.run_id) if last else (1, None)
    all_clear = incident.status == Status.RESOLVED
    _record(incident, Draft(version, text, run_id=run_id, all_clear=all_clear), event, actor, seen=str(seen))


def _record(incident: Incident, draft: Draft, event: str, actor: str, **more: str) -> TimelineEntry:
    verb = "written" if (event, draft.version) == ("edited", 1) else event
    line = f"{'All-clear' if draft.all_clear else 'Update'} {verb}: version {draft.version}"
    line += "" if event in ("approved", "drafted") else f"\n{draft.text}"
    data = {"run": f"#{draft.run_id}" if draft.run_id else "", "event": event, "version": str(draft.version)}
    data |= {"text": draft.text, **more} | ({"all_clear": "yes"} if draft.all_clear else {})
    return record(incident, EntryKind.UPDATE, line, actor=actor, data=data)
