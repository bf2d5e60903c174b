"""A postmortem draft in Markdown. It holds only what is on record, and marks what is not."""

from collections.abc import Iterator, Sequence

from incidents.categories import category_words
from incidents.models import EntryKind, FollowUp, Incident, Status, TimelineEntry
from planning.core import markdown
from planning.core.evidence import Chart
from planning.core.facts import Fact
from planning.core.redaction import redact, redact_secrets
from planning.core.wording import utc
from planning.core.workflows import ADVICE
from planning.evidence.wording import amount, relative_to_start
from planning.reports.first_report import first_report
from planning.reports.postmortem_evidence import Gathered, gather_evidence

_MAX_TIMELINE_ENTRIES = 300
_ENTRY_CHARACTERS = 400
_ADVICE_ENTRIES = (EntryKind.RUN, EntryKind.VOTE)

Entries = Sequence[TimelineEntry]


def postmortem_draft(incident: Incident, evidence: Gathered | None = None) -> str:
    evidence = evidence or gather_evidence(incident)
    # These two are about the postmortem itself, or have their own section.
    everything = incident.timeline.order_by("at", "id")
    entries = [entry for entry in everything if entry.data.get("event") not in ("postmortem", "follow_up")]
    marks = _latest_marks(entries)
    sections = {
        "Summary": _summary(incident),
        "Impact": _impact(entries),
        "Timeline": _timeline(entries),
        "Changes": _changes(incident, evidence),
        **({"Metrics": map(_chart, evidence.charts)} if evidence.charts else {}),
        "Cause": _cause(incident, entries),
        "What was tried": _tried(marks),
        "Follow-ups": _follow_ups(incident, marks),
    }
    blocks = [f"# Postmortem: {_inline(incident.title)}", f"Drafted from the record of incident {incident.pk}."]
    for heading, section in sections.items():
        blocks += [f"## {heading}", *section]
    return "\n\n".join(blocks) + "\n"


def _summary(incident: Incident) -> Iterator[str]:
    facts = {
        "Service": _inline(incident.service),
        "Priority": incident.priority,
        "Status": incident.get_status_display(),
        "Lead": _inline(incident.assignee.get_username()) if incident.assignee else "",
        "First alert began": utc(incident.started_at) if incident.alerts.exists() else "",
        "Opened": utc(incident.created_at),
    }
    if incident.acknowledged_at:
        facts["Acknowledged"] = f"{utc(incident.acknowledged_at)}, by {_inline(incident.acknowledged_by)}"
    if incident.resolved_at:
        hours, minutes = divmod(round((incident.resolved_at - incident.created_at).total_seconds() / 60), 60)
        span = f"{hours} h {minutes} min" if hours else f"{minutes} min"
        facts["Resolved"] = f"{utc(incident.resolved_at)}, {span} after it was opened"
    yield "\n".join(f"- **{name}:** {value}" for name, value in facts.items() if value)
    if incident.description:
        yield _paragraphs(incident.description)
    if report := first_report(incident):
        yield "As first reported:"
        yield markdown.block(_cut(redact(report), 1_500))
    if not incident.description and not report:
        yield _gap("Nobody described what happened.")
    if incident.status != Status.RESOLVED:
        yield _gap("The incident has not been resolved.")


def _impact(entries: Entries) -> Iterator[str]:
    """A drafted update is advice. It counts only once a person has approved it."""
    approved = [entry for entry in entries if entry.kind == EntryKind.UPDATE and entry.data.get("event") == "approved"]
    # The all-clear tells of the end, and not of who was affected.
    approved = [entry for entry in approved if "all_clear" not in entry.data]
    if not approved:
        yield _gap("Nobody recorded the impact. Say who was affected, how badly and for how long.")
        return
    yield f"The last stakeholder update, as approved{_by(approved[-1])} at {utc(approved[-1].at)}:"
    yield markdown.block(redact_secrets(approved[-1].data["text"]))
    yield _gap("That is what was known then. Add the final figures: who was affected, how badly and for how long.")


def _timeline(entries: Entries) -> Iterator[str]:
    half, left_out = _MAX_TIMELINE_ENTRIES // 2, len(entries) - _MAX_TIMELINE_ENTRIES
    if not entries:
        yield _gap("Nothing is on the timeline.")
    elif left_out > 0:
        yield "\n".join(map(_timeline_item, entries[:half]))
        yield _gap(f"{left_out:,} entries are left out here. The incident's timeline has them all.")
        yield "\n".join(map(_timeline_item, entries[-half:]))
    else:
        yield "\n".join(map(_timeline_item, entries))


def _timeline_item(entry: TimelineEntry) -> str:
    text = redact(entry.text)
    # Their later lines are labels, outputs and whole updates, which belong elsewhere.
    if entry.kind in (EntryKind.ALERT, EntryKind.CHECK, EntryKind.UPDATE):
        text = text.partition("\n")[0]
    if entry.kind in _ADVICE_ENTRIES:
        source = "*Sitrep's advice, not a finding:* "
    else:
        source = f"{_inline(entry.actor)} · " if entry.actor else ""
    origin = f"(from #{entry.origin_id}) " if entry.origin_id else ""
    return f"- **{utc(entry.at)}** {origin}{source}{markdown.inline(_cut(text, _ENTRY_CHARACTERS))}"


def _changes(incident: Incident, evidence: Gathered) -> Iterator[str]:
    if evidence.changes:
        yield "From the day before it started until it was resolved. Being listed does not make one the cause."
        yield "\n".join(_change_item(change, incident) for change in evidence.changes)
    elif evidence.asked_for_changes:
        yield "The sources that were asked knew of none in the day before it started, or since."
    else:
        yield _gap("No source said what changed. Add the releases and settings that went out around then.")


def _change_item(change: Fact, incident: Incident) -> str:
    at = change.at or incident.started_at
    what = ": ".join(filter(None, (change.data.get("version"), change.data.get("change"))))
    if doubt := change.data.get("unconfirmed"):
        what = f"Begun, and not known to have finished ({doubt}): {what}"
    when = f"**{utc(at)}**, {relative_to_start(at, incident.started_at)}"
    return f"- {when} · {markdown.inline(_cut(redact(what), _ENTRY_CHARACTERS))}"


def _chart(chart: Chart) -> str:
    """In words, since a Markdown file cannot hold the picture. The page draws it."""
    lines = [f"**{_inline(chart.title)}**, from {utc(chart.start)} to {utc(chart.end)}:\n"]
    for series in chart.series:
        if values := [value for value in series.values if value is not None]:
            first, highest, last = (amount(value, chart.unit) for value in (values[0], max(values), values[-1]))
            lines.append(f"- {_inline(series.name) or 'All'}: {first} at first, {highest} at most, {last} at the end")
    return "\n".join(lines)


def _cause(incident: Incident, entries: Entries) -> Iterator[str]:
    if incident.status != Status.RESOLVED and (incident.cause or incident.category or incident.fix):
        yield _gap("The incident is open again since this was recorded. Confirm that it still holds.")
    if incident.category:
        yield f"**Confirmed kind of cause:** {_inline(category_words(incident.category))}"
    yield _paragraphs(incident.cause) or _gap("Nobody recorded a confirmed cause.")
    if incident.stated_cause and incident.stated_cause != incident.cause:
        yield f"While it ran, {_inline(incident.stated_by)} stated the cause as: {_inline(incident.stated_cause)}"
    diagnosed = incident.runs.filter(kind__in=ADVICE).exclude(category__in=("", "unknown")).order_by("id")
    # A run that was told the cause did not suggest it.
    if stated := [entry.pk for entry in entries if entry.data.get("field") == "stated_cause"]:
        diagnosed = diagnosed.filter(last_entry_id__lt=stated[0])
    if categories := dict.fromkeys(diagnosed.values_list("category", flat=True)):
        suggested = ", then ".join(map(category_words, categories))
        yield f"*Sitrep's advice, not a finding:* it suggested {suggested}."
    yield "### What fixed it"
    yield _paragraphs(incident.fix) or _gap("Nobody recorded what fixed it.")


def _latest_marks(entries: Entries) -> list[TimelineEntry]:
    marks = (entry for entry in entries if entry.kind == EntryKind.CHECK)
    return list({(mark.data["run"], mark.data["id"]): mark for mark in marks}.values())


def _tried(marks: Entries) -> Iterator[str]:
    tried = [mark for mark in marks if mark.data["verdict"] != "skipped" or mark.data["output"]]
    if not tried:
        yield _gap("Nobody marked an action or a check as tried. Advice that was never marked is not listed.")
    for mark in tried:
        # The entry's own words, such as: Action marked "did not help".
        verdict = mark.text.partition(":")[0]
        yield f"**{_inline(verdict)}**{_by(mark)} at {utc(mark.at)}: {_inline(mark.data['text'])}"
        for label, text in (("Suggested command:", mark.data["command"]), ("Output:", mark.data["output"])):
            if text:
                yield f"{label}\n\n{markdown.block(redact(text))}"


def _follow_ups(incident: Incident, marks: Entries) -> Iterator[str]:
    if follow_ups := list(incident.follow_ups.select_related("owner")):
        yield "\n".join(map(_follow_up_item, follow_ups))
    if skipped := [mark for mark in marks if mark.data["verdict"] == "skipped"]:
        yield "Suggested by Sitrep and skipped at the time. Decide whether each is still needed:"
        yield "\n".join(f"- {_inline(mark.data['text'])}" for mark in skipped)
    if not follow_ups:
        yield _gap("Add what will prevent this, or find it sooner, each with an owner and a date.")


def _follow_up_item(follow_up: FollowUp) -> str:
    owner = _inline(follow_up.owner.get_username()) if follow_up.owner else "no owner"
    due = f"due {follow_up.due_on}" if follow_up.due_on else "no date"
    return f"- {_inline(follow_up.text)} ({follow_up.state}, {owner}, {due}) {_inline(follow_up.link)}".strip()


def _gap(text: str) -> str:
    return f"> **Gap:** {text}"


def _by(entry: TimelineEntry) -> str:
    return f" by {_inline(entry.actor)}" if entry.actor else ""


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}… (cut short)"


def _inline(text: str) -> str:
    return markdown.inline(redact(text))


def _paragraphs(text: str) -> str:
    return markdown.paragraphs(redact(text))
