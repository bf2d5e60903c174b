"""Writes an incident's situation from its record. No model is asked, and every text is redacted."""

from collections.abc import Sequence
from itertools import takewhile

from django.db.models import QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Left
from django.utils import timezone

from incidents.categories import category_label
from incidents.models import Alert, EntryKind, Incident, Status
from incidents.text import clean_line, shorten
from planning.core.answers import Diagnosis, Update
from planning.core.redaction import redact
from planning.core.results import current_results, latest_results
from planning.core.situation import Attempt, Cause, Note, Situation
from planning.core.specialists import COMMUNICATE, DIAGNOSE
from planning.models import Run
from planning.readers.blocks import holds_a_command
from planning.reports.current_advice import RunState, advice_runs, caveat_on, current_run
from planning.reports.next_step import next_step
from planning.response.checklist import verdict_label
from planning.response.update_due import update_due_at

_ATTEMPTS_SHOWN = 4
_MARKS_READ = 200
# Redaction needs a secret's surroundings, so more is read than is shown.
_ADVISORS = {"model": "the model", "runbooks": "the runbooks", "recorded": "a recorded, model-written advisor"}
_CHARACTERS_READ = 4_000
_START_OF_OUTPUT = Left(KT("data__output"), _CHARACTERS_READ)


def situation_of(incident: Incident, runs: Sequence[Run] | None = None, shown: RunState | None = None) -> Situation:
    """A page passes the incident's advice runs, newest first, and the one that it has already read."""
    runs = advice_runs(incident.pk) if runs is None else runs
    latest = current_run(runs)
    advice = _advice(runs, latest, shown)
    resolved = incident.status == Status.RESOLVED
    attempts = _attempts(incident)
    firing = Alert.objects.shown_on(incident).firing()
    alerts_firing = firing.count()
    return Situation(
        incident=incident.pk,
        title=redact(incident.title),
        service=redact(incident.service),
        priority=incident.priority,
        status=incident.status,
        as_of=timezone.now(),
        started_at=incident.started_at,
        resolved_at=incident.resolved_at,
        impact=_impact(incident, advice) or (_first_summary(firing) if alerts_firing else ""),
        alerts_firing=alerts_firing,
        lead=incident.assignee.get_username() if incident.assignee else "",
        acknowledged_by=incident.acknowledged_by,
        cause=persons_cause(incident) or (_advised_cause(advice.run) if advice and not resolved else None),
        fix=_excerpt(incident.fix, 400) if resolved else "",
        tried=tuple(attempts[-_ATTEMPTS_SHOWN:]),
        tried_earlier=len(attempts[:-_ATTEMPTS_SHOWN]),
        next_step=None if resolved else next_step(latest, advice),
        latest_note=_latest_note(incident),
        update_due_at=update_due_at(incident),
    )


def _advice(runs: Sequence[Run], latest: Run | None, shown: RunState | None) -> RunState | None:
    """The last run to have answered. One that is still working, or that broke, leaves the earlier advice standing."""
    answered = [run for run in runs if run.ended and run.answered]
    run = current_run(answered) or latest
    if run is None:
        return None
    if shown and shown.run.pk == run.pk:
        return shown
    return RunState(Run.objects.defer("report", "facts_json").prefetch_related("steps").get(pk=run.pk))


def _impact(incident: Incident, advice: RunState | None) -> str:
    """A model sums it up from all the reports. The runbooks cannot, so then it is the description's own words."""
    run = advice.run if advice and advice.run.advisor == "model" else None
    step = current_results(run.setup.team, run.records()).get(COMMUNICATE) if run else None
    impact = Update.model_validate(step.output).impact if step else ""
    if run and step and impact and not caveat_on(run, step, impact):
        return _excerpt(impact, 280)
    lines = incident.description[:_CHARACTERS_READ].split("\n")
    prose = takewhile(lambda line: not holds_a_command(line), filter(str.strip, lines))
    return _excerpt("\n".join(prose), 280)


def _first_summary(alerts: QuerySet[Alert]) -> str:
    return _excerpt(alerts.exclude(summary="").order_by("id").values_list("summary", flat=True).first() or "", 280)


def persons_cause(incident: Incident) -> Cause | None:
    if incident.status == Status.RESOLVED and (incident.cause or incident.category):
        return Cause(text=_excerpt(incident.cause, 600) or category_label(incident.category), basis="confirmed")
    if incident.stated_cause:
        return Cause(text=_excerpt(incident.stated_cause, 600), basis="stated", believed_by=incident.stated_by)
    return None


def _advised_cause(run: Run) -> Cause | None:
    step = latest_results(run.setup.team, run.records()).get(DIAGNOSE)
    if step is None:
        return None
    diagnosis = Diagnosis.model_validate(step.output)
    text = diagnosis.headline or diagnosis.cause
    return Cause(
        text=_excerpt(text, 280),
        basis="advised",
        believed_by=_ADVISORS[run.advisor],
        run=run.pk,
        confidence=diagnosis.confidence,
        caveat=caveat_on(run, step, text),
    )


def _attempts(incident: Incident) -> list[Attempt]:
    """Of every run, oldest first. A thing that was marked twice counts as it was marked last."""
    marks = incident.timeline.filter(kind=EntryKind.CHECK, data__has_key="verdict").order_by("-id")
    latest: dict[str, Attempt] = {}
    rows = marks.values_list("data__text", "data__item", "data__verdict", _START_OF_OUTPUT, "actor", "at")
    for text, kind, verdict, output, actor, at in rows[:_MARKS_READ]:
        if text not in latest:
            line, result = clean_line(_excerpt(str(text), 160)), verdict_label(kind, verdict)
            seen = " ".join(_excerpt(output or "", 120).split())
            latest[text] = Attempt(text=line, kind=kind, verdict=verdict, result=result, output=seen, by=actor, at=at)
    return [attempt for attempt in reversed(latest.values()) if attempt.verdict != "skipped"]


def _latest_note(incident: Incident) -> Note | None:
    notes = incident.timeline.filter(kind=EntryKind.NOTE).exclude(data__has_key="drill")
    row = notes.values_list(Left("text", _CHARACTERS_READ), "actor", "at").last()
    return Note(text=_excerpt(row[0], 400), by=row[1], at=row[2]) if row else None


def _excerpt(text: str, limit: int) -> str:
    return shorten(redact(text[:_CHARACTERS_READ]).strip(), limit)
