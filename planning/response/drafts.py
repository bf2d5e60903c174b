"""Reads a stakeholder update as it now stands.

A run's update starts with the specialist's text. An incident's own starts with a person's text, or with the all-clear.
Each later version, approval and sending is a timeline entry, whose `run` is empty for the incident's own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.utils import timezone

from incidents.models import EntryKind, Incident, Status, TimelineEntry
from planning.core.answers import Update
from planning.core.redaction import redact, redact_secrets
from planning.core.results import current_results, latest_results
from planning.core.specialists import COMMUNICATE
from planning.models import MessageState, Run
from planning.notify.outbox import delivery_of
from planning.response.freshness import SinceRun
from planning.response.news import News, Seen, news_since

Entries = Sequence[TimelineEntry]


@dataclass(frozen=True)
class Draft:
    version: int
    text: str
    written_at: datetime = field(default_factory=timezone.now)
    # None for the incident's own.
    run_id: int | None = None
    # Empty while the words are Sitrep's.
    edited_by: str = ""
    approved_by: str = ""
    sent_by: str = ""
    # A `MessageState`, if it was sent to Slack. One that failed counts as not sent.
    delivery: str = ""
    delivery_error: str = ""
    # Written while the incident was resolved.
    all_clear: bool = False
    # What its writer did not know.
    news: News = field(default_factory=News)

    @property
    def out_of_date(self) -> bool:
        return bool(self.news) and not self.sent_by

    @property
    def public_text(self) -> str:
        """What readers get. A person may give them an address to write to."""
        return redact_secrets(self.text) if self.edited_by else redact(self.text)


def draft_of(run: Run, since: SinceRun | None = None) -> Draft | None:
    steps = run.records()
    step = latest_results(run.setup.team, steps).get(COMMUNICATE)
    if step is None:
        return None
    entries = (since or SinceRun(run)).updates
    edits = [entry for entry in entries if entry.data["event"] == "edited"]
    # Every draft and every edit is a version of its own, so that approving one never approves another.
    version = sum(step.role == COMMUNICATE and step.done for step in steps) + len(edits)
    if edits and edits[-1].data["version"] == str(version):
        return _with_progress(_written(edits[-1], run.pk), entries)
    news = replace(
        news_since(run.incident_id, Seen(run.last_entry_id, run.pk)),
        superseded=COMMUNICATE not in current_results(run.setup.team, steps),
        # A specialist always writes of an open incident, even in a run that came after the resolution.
        resolved=bool(run.incident and run.incident.status == Status.RESOLVED),
    )
    text = Update.model_validate(step.output).as_text()
    return _with_progress(Draft(version, text, run.ended_at or timezone.now(), run.pk, news=news), entries)


def own_draft(incident: Incident) -> Draft | None:
    # What a merge brought has version numbers of its own.
    own = incident.timeline.filter(kind=EntryKind.UPDATE, data__run="", origin=None)
    latest = own.filter(data__event__in=("edited", "drafted")).last()
    return _with_progress(_written(latest, None), list(own.filter(pk__gt=latest.pk))) if latest else None


def newest_draft(incident: Incident, of_run: Draft | None, own: Draft | None) -> Draft | None:
    if own is None or of_run is None:
        return own or of_run
    is_spent = incident.status == Status.RESOLVED and not of_run.all_clear
    return own if is_spent or own.written_at > of_run.written_at else of_run


def public_text_of(entry: TimelineEntry) -> str:
    """Of any entry. An update keeps the addresses that it went out with."""
    return redact_secrets(entry.text) if entry.kind == EntryKind.UPDATE else redact(entry.text)


def _written(entry: TimelineEntry, run_id: int | None) -> Draft:
    data = entry.data
    # An edit from an earlier release counts from when it was saved.
    seen = Seen.parse(data["seen"]) if "seen" in data else Seen.at(entry)
    news = news_since(entry.incident_id, seen)
    return Draft(
        int(data["version"]), data["text"], entry.at, run_id, entry.actor, all_clear="all_clear" in data, news=news
    )


def _with_progress(draft: Draft, entries: Entries) -> Draft:
    events = {entry.data["event"]: entry for entry in entries if entry.data["version"] == str(draft.version)}
    draft = replace(draft, approved_by=events["approved"].actor if "approved" in events else "")
    if "sent" not in events:
        return draft
    state, error = delivery_of(events["sent"])
    sent_by = "" if state == MessageState.FAILED else events["sent"].actor
    return replace(draft, sent_by=sent_by, delivery=state, delivery_error=error)
