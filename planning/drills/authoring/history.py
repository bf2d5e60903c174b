"""Reads from an incident's rows all that a scenario is made of, masked."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from incidents.models import EntryKind, Incident
from planning.core.answers import Diagnosis
from planning.core.evidence import Evidence
from planning.core.progress import StepStatus
from planning.core.questions import StepRole
from planning.core.specialists import DIAGNOSE
from planning.drills.authoring.masking import Masker
from planning.drills.authoring.outputs import Output, pasted_outputs, source_outputs
from planning.drills.scenarios.scenario import Alert, EventKind
from planning.engine.standing_reports import MAX_REPORTS, standing_reports
from planning.models import Step
from planning.readers.blocks import holds_a_command

_MAX_ENTRIES = 1_000
_MAX_FETCHES = 50


class Happening(NamedTuple):
    at: datetime
    kind: EventKind
    text: str


class Tried(NamedTuple):
    at: datetime
    command: str
    # As it was marked: passed, done or failed.
    verdict: str


@dataclass(frozen=True)
class History:
    title: str
    alert: Alert
    cause: str
    fix: str
    category: str
    # What the last diagnosis blamed, which a person may or may not have agreed with.
    blamed: str
    opened_at: datetime
    # Each of these is oldest first.
    happenings: list[Happening]
    outputs: list[Output]
    tried: list[Tried]


def history_of(incident: Incident, masker: Masker) -> History:
    return History(
        title=masker.mask_prose(incident.title),
        alert=_opening_alert(incident, masker),
        cause=masker.mask_prose(incident.cause).strip(),
        fix=masker.mask_prose(incident.fix).strip(),
        category=incident.category or "unknown",
        blamed=masker.mask(_blamed(incident)),
        opened_at=incident.created_at,
        happenings=sorted(_happenings(incident, masker)),
        outputs=sorted([*_pasted(incident, masker), *_fetched(incident, masker)], key=lambda output: output.at),
        tried=list(_tried(incident, masker)),
    )


def _opening_alert(incident: Incident, masker: Masker) -> Alert:
    first = incident.alerts.filter(is_test=False).order_by("started_at", "pk").first()
    name, summary = (first.name, first.summary) if first else ("IncidentOpened", "")
    service = masker.mask(incident.service)[:100]
    summary = masker.mask_prose(summary)[:1_000]
    return Alert(name=masker.mask(name)[:200], service=service, priority=incident.priority, summary=summary)


def _happenings(incident: Incident, masker: Masker) -> Iterator[Happening]:
    for alert in incident.alerts.filter(is_test=False).order_by("started_at", "pk")[1:_MAX_ENTRIES]:
        yield Happening(
            alert.started_at, "alert", masker.mask_prose(f"{alert.name}: {alert.summary}".removesuffix(": "))
        )
    for note in incident.timeline.filter(kind=EntryKind.NOTE).exclude(data__has_key="merged")[:_MAX_ENTRIES]:
        if not holds_a_command(note.text):
            yield Happening(note.at, "note", masker.mask_prose(note.text))
    for update in incident.timeline.filter(kind=EntryKind.UPDATE, data__event="sent")[:_MAX_ENTRIES]:
        if "all_clear" not in update.data:
            yield Happening(update.at, "update_request", "Stakeholders ask for an update.")


def _pasted(incident: Incident, masker: Masker) -> Iterator[Output]:
    texts = [(incident.description, incident.created_at)]
    texts += reversed(standing_reports(incident.pk).values_list("report", "created_at")[:MAX_REPORTS])
    for entry in incident.timeline.filter(kind__in=(EntryKind.NOTE, EntryKind.CHECK))[:_MAX_ENTRIES]:
        command, output = entry.data.get("command"), entry.data.get("output", "")
        if entry.kind == EntryKind.NOTE and holds_a_command(entry.text):
            texts.append((entry.text, entry.at))
        elif output and entry.data.get("item") == "check":
            texts.append((f"$ {command}\n{output}" if command and not holds_a_command(output) else output, entry.at))
    for text, at in texts:
        yield from pasted_outputs(masker.mask(text), at)


def _fetched(incident: Incident, masker: Masker) -> Iterator[Output]:
    roles = (StepRole.EVIDENCE, StepRole.QUERY, StepRole.RECHECK)
    steps = Step.objects.filter(run__incident=incident, role__in=roles, status=StepStatus.DONE)
    for step in steps.order_by("pk")[:_MAX_FETCHES]:
        # A report with no time asked no source.
        for report in Evidence.model_validate(step.output).sources:
            for output in source_outputs(report, report.fetched_at) if report.fetched_at else ():
                yield output._replace(command=masker.mask(output.command), text=masker.mask(output.text))


def _tried(incident: Incident, masker: Masker) -> Iterator[Tried]:
    marks = incident.timeline.filter(kind=EntryKind.CHECK, data__item="action", is_fact=True)
    for mark in marks.exclude(data__verdict="skipped")[:_MAX_ENTRIES]:
        if command := mark.data.get("command"):
            yield Tried(mark.at, masker.mask(command), mark.data["verdict"])


def _blamed(incident: Incident) -> str:
    step = Step.objects.filter(run__incident=incident, role=DIAGNOSE, status=StepStatus.DONE).order_by("pk").last()
    culprit = Diagnosis.model_validate(step.output).culprit if step else None
    return culprit.name if culprit else ""
