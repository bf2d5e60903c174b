"""Takes the setup and the facts that a run is then held to."""

from collections.abc import Iterable, Sequence
from typing import cast

from django.conf import settings
from django.db.models import Max, Q
from django.utils import timezone

from incidents.models import EntryKind, Incident, Status, TimelineEntry
from incidents.similar import similar_incidents
from planning.advisors.runbooks import reference_facts
from planning.core.facts import Fact, FactKind
from planning.core.problems import detected_in
from planning.core.redaction import redact
from planning.core.setup import AdvisorName, RunConfig
from planning.core.stated_cause import Statement
from planning.core.tokens import fact_tokens
from planning.core.wording import utc
from planning.engine.alert_states import with_alert_states
from planning.engine.newer_evidence import with_newer_evidence
from planning.engine.practice import gathered_in, why_no_model_in_practice
from planning.engine.standing_reports import Report
from planning.evidence import gather
from planning.evidence.practice import CONSOLE
from planning.library.current import current_library, shipped_library
from planning.library.known_alerts import known_alerts
from planning.library.signatures import shipped_signatures
from planning.outgoing.attempt import Attempt
from planning.readers.alerts.reading import read_alerts
from planning.readers.facts import detection_facts, line_facts, survey_facts, unread_text
from planning.readers.reading import MAX_DETECTIONS, read_reports

EARLIER_REPORT = "earlier report"

_MAX_TIMELINE_FACTS = 200
_FACT_KINDS: dict[str, FactKind] = {
    EntryKind.ALERT: FactKind.ALERT,
    EntryKind.NOTE: FactKind.NOTE,
    EntryKind.CHECK: FactKind.OBSERVATION,
}


def take_config(incident: Incident, advisor: AdvisorName | None = None) -> RunConfig:
    advisor = advisor or cast(AdvisorName, settings.ADVISOR)
    note = why_no_model_in_practice(incident) if incident.practice and advisor == "model" else ""
    advisor = "runbooks" if note else advisor
    setup = RunConfig(
        advisor=advisor,
        title=redact(incident.title),
        service=incident.service,
        priority=incident.priority,
        classified=incident.status != Status.TRIAGING,
        started_at=incident.started_at,
        accepted_at=timezone.now(),
        incident=incident.pk,
        practice=incident.practice,
        gathered=gathered_in(incident),
        advisor_note=note,
    )
    library = shipped_library() if incident.practice else current_library()
    return setup.changed(**dict(library) | ({} if advisor == "model" else {"prompts": {}}))


def reported_facts(
    incident: Incident, setup: RunConfig, reports: Sequence[Report] = (), timeline: Sequence[Fact] = ()
) -> list[Fact]:
    """The incident's fields, what the readers find, the reports' lines (newest first) and the timeline."""
    timeline = with_newer_evidence(timeline, reports, setup)
    # The readers take everything oldest first, so that newer state replaces older.
    pasted: list[Report | Fact] = sorted((*reversed(reports), *timeline), key=lambda each: each.at or setup.accepted_at)
    description = "" if any(incident.description in report.text for report in reports) else incident.description
    alerts = read_alerts(timeline, known_alerts())
    judged = {id(fact) for fact in alerts.judged}
    title = "" if alerts.explain(setup.title) else setup.title
    texts = [title, redact(description), *("" if id(each) in judged else _text_to_read(each) for each in pasted)]
    reading = read_reports(texts, shipped_signatures(), setup.accepted_at, alerts)
    places = {id(each): place for place, each in enumerate(pasted, start=2)}
    sources = {1: "description"} | {
        places[id(report)]: EARLIER_REPORT if age else "report" for age, report in enumerate(reports)
    }
    found = [*detection_facts(reading.detections), *survey_facts(reading)]
    # Of the window, three eighths are left for everything else.
    room = (settings.CONTEXT_TOKENS - settings.OUTPUT_TOKENS) * 5 // 8
    room = max(room - sum(map(fact_tokens, found)), room // 2)
    silent = judged - {id(fact) for fact in alerts.symptoms}
    unread = {id(fact): "" if id(fact) in silent else unread_text(reading, places[id(fact)]) for fact in timeline}
    return [
        *_field_facts(incident, setup, title_is_judged=not title),
        *_stated_cause(incident),
        *found,
        *line_facts(reading, sources, room, with_output=setup.advisor == "model"),
        *(fact.model_copy(update={"unread": unread[id(fact)]}) for fact in timeline),
    ]


def _field_facts(incident: Incident, setup: RunConfig, *, title_is_judged: bool) -> list[Fact]:
    fields = {"title": setup.title, "service": incident.service, "priority": incident.priority}
    # An incident that is not saved stands for an evaluation case, which has no real time.
    if incident.pk:
        fields["opened"] = utc(incident.created_at)
    unread = {"title": ""} if title_is_judged else {}
    return [
        Fact(kind=FactKind.INCIDENT, source=name, text=f"{name.title()}: {text}", unread=unread.get(name))
        for name, text in fields.items()
    ]


def _stated_cause(incident: Incident) -> list[Fact]:
    if not incident.stated_cause:
        return []
    # A merge brings the other incident's statements too, so the entry is known by its text.
    line = f"Stated cause: {incident.stated_cause}"
    entries = incident.timeline.filter(kind=EntryKind.CHANGE, data__field="stated_cause")
    entry = entries.filter(Q(text=line) | Q(text__startswith=f"{line}\n")).last()
    confirmed = [entry.data.get(name, "") for name in ("category", "runbook")] if entry else []
    # A name that is an email address would be masked whole.
    by = redact(incident.stated_by.partition("@")[0]) or "A responder"
    return [Statement("", redact(incident.stated_cause), by, *confirmed).as_fact()]


def _text_to_read(pasted: Report | Fact) -> str:
    if isinstance(pasted, Report):
        return redact(pasted.text)
    if pasted.kind is not FactKind.OBSERVATION:
        return pasted.text
    # A check's own wording says what was looked for, not what was found. Its command says what the output is.
    command, output = pasted.data.get("command", ""), pasted.data.get("output", "")
    return f"$ {command}\n{output}" if command and output else output


def evidence_facts(fetched: Sequence[Fact], setup: RunConfig, *, most: int | None = MAX_DETECTIONS) -> list[Fact]:
    """Fetched facts, then what the readers find in them."""
    telling = (fact for fact in fetched if fact.kind is FactKind.EVIDENCE and "quiet" not in fact.data)
    text = "\n".join(fact.data.get("log", fact.text) for fact in telling)
    reading = read_reports([text], shipped_signatures(), setup.accepted_at, most=most)
    return [*fetched, *detection_facts(reading.detections)]


def gathered_facts(setup: RunConfig, known: Sequence[Fact]) -> list[Fact]:
    """For a drill's vote or message, which has no step that fetches. The source reads only rows."""
    if not setup.gathered:
        return []
    texts = {fact.text for fact in known}
    return [fact for fact in gather(setup.changed(sources=(CONSOLE,)), Attempt()).facts if fact.text not in texts]


def newest_entry_id(incident: Incident) -> int:
    return int(TimelineEntry.objects.filter(incident_id=incident.pk).aggregate(newest=Max("id", default=0))["newest"])


def timeline_facts(incident: Incident, *, after: int = 0) -> list[Fact]:
    facts = TimelineEntry.objects.filter(incident_id=incident.pk, id__gt=after, is_fact=True, kind__in=_FACT_KINDS)
    # What people recorded comes first, so that a storm of alerts cannot push it out.
    kept = facts.alias(is_alert=Q(kind=EntryKind.ALERT)).order_by("is_alert", "-id")[:_MAX_TIMELINE_FACTS]
    return with_alert_states([_entry_fact(entry) for entry in sorted(kept, key=lambda entry: entry.pk)])


def _entry_fact(entry: TimelineEntry) -> Fact:
    data = {name: redact(value) for name, value in entry.data.items()}
    return Fact(
        kind=_FACT_KINDS[entry.kind], text=redact(entry.text), source=redact(entry.actor), at=entry.at, data=data
    )


def history_facts(incident: Incident, report: str, reported: Sequence[Fact] = ()) -> Iterable[Fact]:
    culprits = [detection.culprit.key for detection, _ in detected_in(reported) if detection.culprit]
    for past in similar_incidents(incident, report, culprits=culprits):
        cause, fix = redact(past.cause[:500]), redact(past.fix[:500])
        yield Fact(
            kind=FactKind.HISTORY,
            source=f"incident #{past.pk}",
            at=past.resolved_at,
            text=f'Earlier incident #{past.pk} on {past.service}, "{redact(past.title)}". Its cause: {cause}'
            + (f" Its fix: {fix}" if fix else ""),
            data={"incident": str(past.pk), "category": past.category, "cause": cause, "fix": fix},
        )


def runbook_facts(setup: RunConfig, facts: Sequence[Fact]) -> list[Fact]:
    """The runbooks that apply, for a model to cite. The runbook advisor reads them all for itself."""
    if setup.advisor != "model" or any(fact.kind == FactKind.RUNBOOK for fact in facts):
        return []
    return reference_facts(facts, setup.runbooks, setup.accepted_at, setup.practice)
