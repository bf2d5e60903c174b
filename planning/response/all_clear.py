"""The update that says an incident is over. Every claim in it is a person's, from the resolution."""

from incidents.models import Incident
from incidents.text import clean_line, shorten
from planning.core.redaction import redact
from planning.core.wording import utc

_PART_CHARACTERS = 900


def all_clear_text(incident: Incident) -> str:
    when = f" at {utc(incident.resolved_at)}" if incident.resolved_at else ""
    title = incident.title.rstrip(".")
    parts = {
        "Status": f"Resolved{when}.",
        "Incident": f'The {incident.priority} incident in {incident.service}, "{title}", is over.',
        "Cause": _cause(incident),
        "Fix": incident.fix,
        "Next update": "None, unless it comes back.",
    }
    lines = (f"{name}: {shorten(clean_line(redact(text)), _PART_CHARACTERS)}" for name, text in parts.items() if text)
    return "\n".join(lines)


def _cause(incident: Incident) -> str:
    if incident.cause:
        return incident.cause
    if incident.stated_cause:
        return f'Not confirmed yet. What we believed during the incident: "{incident.stated_cause}"'
    return "The details are not established yet." if incident.category else "Not established yet."
