"""Which timeline entries are news, and how each is worded."""

from typing import NamedTuple

from incidents.models import EntryKind, Incident, Status, TimelineEntry
from incidents.text import shorten
from planning.core.redaction import redact
from planning.models import MessageKind

_OPENED = "Opened as "


class Announcement(NamedTuple):
    kind: MessageKind
    text: str
    # The priority that the entry gave the incident, which may have moved again since.
    priority: str = ""


def announcement_of(entry: TimelineEntry, incident: Incident) -> Announcement | None:
    data, by = entry.data, f" by {entry.actor}" if entry.actor else ""
    if "merged" in data:
        return Announcement(MessageKind.MERGED, f"Merged into #{incident.merged_into_id}{by}.")
    if entry.kind != EntryKind.CHANGE:
        return None
    if not data and entry.text.startswith(_OPENED):
        return Announcement(
            MessageKind.OPENED, f"Opened on {redact(incident.service)}{by}.", entry.text.removeprefix(_OPENED)
        )
    if "raised_from" in data:
        return Announcement(
            MessageKind.RAISED, f"Raised from {data['raised_from']} to {data['value']}{by}.", data["value"]
        )
    if "reopened" in data:
        return Announcement(MessageKind.REOPENED, f"Reopened{by}.")
    if data.get("field") == "assignee":
        return Announcement(MessageKind.LEAD, _lead(data["value"], entry.actor))
    if (data.get("field"), data.get("value")) == ("status", Status.RESOLVED):
        cause = f"\nCause: {shorten(redact(incident.cause), 500)}" if incident.cause else ""
        return Announcement(MessageKind.RESOLVED, f"Resolved{by}.{cause}")
    return None


def _lead(lead: str, actor: str) -> str:
    if lead and lead == actor:
        return f"{lead} took the lead."
    return f"{lead or 'Nobody'} leads now" + (f" (changed by {actor})." if actor else ".")
