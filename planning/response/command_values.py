"""What people type for the placeholders in commands. A value is typed once, and holds for the whole incident."""

import re
from collections.abc import Iterable, Mapping

from django.db.models import F

from incidents.changes import record
from incidents.inputs import InvalidInput, parse_text
from incidents.models import EntryKind, Incident, TimelineEntry
from incidents.text import clean_line
from planning.core.placeholders import MAX_VALUE_CHARACTERS, fill, placeholders_in
from planning.core.redaction import redact
from planning.models import Run
from planning.response.checklist import Item, checklist_of

# Everyone who can open the incident sees its commands, so these are left for the person's own terminal.
_SECRET = re.compile(r"(?:.*-)?(?:password|passphrase|token|credentials?|secret-value|(?:api|access|secret)-key)")


def placeholders_of(items: Iterable[Item]) -> list[str]:
    return [name for name in placeholders_in("\n".join(_commands(items))) if not _SECRET.fullmatch(name)]


def values_of(incident_id: int | None) -> dict[str, str]:
    entries = TimelineEntry.objects.filter(incident=incident_id, kind=EntryKind.RUN, data__has_key="placeholder")
    # The last one stands, and what was typed here outranks what a merge brought.
    entries = entries.order_by(F("origin").asc(nulls_last=True), "id")
    return {data["placeholder"]: data["value"] for data in entries.values_list("data", flat=True)}


def set_values(run: Run, typed: Mapping[str, str], *, actor: str) -> None:
    """An empty value makes it a placeholder again."""
    items, known = checklist_of(run), values_of(run.incident_id)
    values = {name: _parse(name, value, items) for name, value in typed.items()}
    incident = Incident.with_practice.get(runs=run)
    for name, value in values.items():
        if value != known.get(name, ""):
            text = f"In commands, <{name}> is now {value or 'left blank'}"
            record(incident, EntryKind.RUN, text, actor=actor, data={"placeholder": name, "value": value})


def _parse(name: str, typed: str, items: list[Item]) -> str:
    if name not in placeholders_of(items):
        raise InvalidInput(f"No command of this run has a placeholder <{name[:40]}> that can be filled here.")
    value = parse_text(clean_line(typed), f"value of <{name}>", MAX_VALUE_CHARACTERS, required=False)
    if redact(value) != value:
        raise InvalidInput(f"The value of <{name}> looks like a secret. Put it in the command in your own terminal.")
    if value and all(fill(command, {name: value}) == command for command in _commands(items)):
        raise InvalidInput(f"That value cannot be quoted safely where <{name}> stands. Use a plain name or number.")
    return value


def _commands(items: Iterable[Item]) -> list[str]:
    both = ((item.advice.command, getattr(item.advice, "undo_command", None)) for item in items)
    return [command for pair in both for command in pair if command]
