"""What every sender's format is read into, and the row that it becomes."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import islice
from uuid import uuid4

from django.utils import timezone

from incidents.inputs import InvalidInput, parse_priority
from incidents.models import Alert, AlertState, Priority
from incidents.text import clean_line, shorten
from planning.core.redaction import redact
from planning.library.known_alerts import known_alerts
from planning.readers.alerts.subjects import Subject, subject_of

DEFAULT_PRIORITY = Priority.P3
_SEVERITIES = {
    Priority.P1: ("critical", "crit", "fatal", "emergency", "disaster", "p0", "sev0"),
    Priority.P2: ("error", "high", "major", "page", "pager", "paging", "urgent"),
    Priority.P3: ("warning", "warn", "medium", "minor"),
    Priority.P4: ("info", "informational", "low", "notice", "debug", "none", "p5", "sev5"),
}
_PRIORITY_OF = {word: priority for priority, words in _SEVERITIES.items() for word in words}
# They are in the headline, or say only how the metric was collected.
_UNTOLD_LABELS = ("alertname", "severity", "job", "endpoint", "prometheus", "metrics_path")
# No user name or password, and nothing that a browser would skip on its way to another scheme.
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#@\\]+(?:[/?#]\S*)?", re.IGNORECASE)
_MAX_ADDRESS = 2000
_MAX_LINKS = 8
_MAX_EXPRESSION = 8000
_MAX_LABELS = 64
# The alerts of a storm come from a few rules, and share most of their words.
_redact = lru_cache(maxsize=512)(redact)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def shortened(text: str, limit: int) -> str:
    """One line with no secret. It is cut after redaction, which could miss half of a secret."""
    return shorten(clean_line(_redact(text[: limit + 2000])), limit)


def _can_be_kept(text: str, limit: int) -> bool:
    return len(text) <= limit and "".join(text.split()).isprintable() and _redact(text) == text


def first_of(values: Mapping[str, str], *names: str) -> str:
    return next((values[name] for name in names if values.get(name, "").strip()), "")


def priority_of(*words: str) -> str:
    """What the first known word means."""
    for word in words:
        if known := _PRIORITY_OF.get(word.strip().lower()):
            return known
        try:
            return parse_priority(word)
        except InvalidInput:
            continue
    return DEFAULT_PRIORITY


@dataclass(frozen=True, kw_only=True)
class IncomingAlert:
    """What a sender says about one alert."""

    # A digest that names the alert, whenever it fires.
    series: str
    # Names one firing of it. Without that, the notice is about the firing that has not ended.
    occurrence: str | None
    state: AlertState
    name: str = ""
    summary: str = ""
    description: str = ""
    # If the format has a field for it. Otherwise the labels say.
    service: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    values: Mapping[str, str] = field(default_factory=dict)
    links: Sequence[tuple[str, str]] = ()
    expression: str = ""
    started_at: datetime | None = None
    ended_at: datetime | None = None
    is_test: bool = False

    @cached_property
    def key(self) -> str | None:
        return None if self.occurrence is None else digest(self.series, self.occurrence)

    @cached_property
    def subject(self) -> Subject:
        return subject_of(self.labels, known_alerts().find(self.name, self.labels))

    def as_alert(self, sender: str) -> Alert:
        severity = first_of(self.labels, "severity", "priority")
        priority = priority_of(self.labels.get("priority", ""), severity)
        ended_at = self.ended_at or timezone.now() if self.state == AlertState.RESOLVED else None
        # One that was cut or masked would measure something else.
        expression = self.expression if _can_be_kept(self.expression, _MAX_EXPRESSION) else ""
        return Alert(
            key=self.key or uuid4().hex,
            series=self.series,
            sender=sender,
            state=self.state,
            name=shortened(self.name, 200) or "Unnamed alert",
            summary=shortened(self.summary, 500),
            place=shortened(self.subject.place or self.labels.get("host", ""), 200),
            # A name that held a secret would be wrong without it.
            subject={name: value for name, value in self.subject.values.items() if shortened(value, 300) == value},
            details=self._details(),
            expression=expression,
            labels=self._safe_labels() if expression else {},
            severity=shortened(severity, 40),
            priority=Priority.P4 if self.is_test else priority,
            links=self._safe_links(),
            is_test=self.is_test,
            started_at=self.started_at or ended_at or timezone.now(),
            ended_at=ended_at,
        )

    def _details(self) -> str:
        labels = {name: value for name, value in self.subject.labels.items() if name not in _UNTOLD_LABELS}
        # The runbook advisor reads these headings too, so they are words that point to no cause.
        lines = (shortened(self.description, 1200), _pairs("Details", self.values, 800), _pairs("Context", labels, 500))
        return "\n".join(filter(None, lines))

    def _safe_labels(self) -> dict[str, str]:
        labels = islice(self.labels.items(), _MAX_LABELS)
        return {name: value for name, value in labels if _can_be_kept(f"{name}={value}", 500)}

    def _safe_links(self) -> list[list[str]]:
        safe = [(label, url) for label, url in self.links if len(url) <= _MAX_ADDRESS and _WEB_ADDRESS.fullmatch(url)]
        return [[shortened(label, 40) or "Link", _redact(url)] for label, url in safe[:_MAX_LINKS]]


@dataclass(frozen=True, kw_only=True)
class Delivery:
    """One sender's news of one group of alerts."""

    sender: str
    group: str
    notices: Sequence[IncomingAlert]
    hidden: int = 0
    # Whether it says how its alerts stand now. If not, it holds events, and a second copy of one is only a duplicate.
    tells_state: bool = False


def _pairs(heading: str, pairs: Mapping[str, str], limit: int) -> str:
    text = ", ".join(f"{name}={value}" for name, value in pairs.items() if value)
    return f"{heading}: {shortened(text, limit)}" if text else ""
