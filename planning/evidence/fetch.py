"""One question to one source."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.utils import timezone

from incidents.text import clean_line, clean_text, shorten
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Look, Lookup
from planning.core.redaction import MASK, redact
from planning.models.sources import EvidenceSource

if TYPE_CHECKING:
    from planning.evidence.source_kind import SourceKind

_MIN_BEFORE_START = timedelta(hours=1)
_MAX_AFTER_START = timedelta(days=2)
_MAX_SEARCH = 200
# Hiding anything shorter would garble ordinary words.
_SHORTEST_SECRET = 6
# A tenant often shares its name with a namespace, which facts and commands have to spell out.
_NAMING_HEADERS = {"x-scope-orgid", "thanos-tenant", "host", "accept", "user-agent", "x-github-api-version"}


class UnusableSource(Exception):
    """The source gave no evidence. The message is for the operator, and names the cause."""


@dataclass
class Fetch:
    kind: "SourceKind"
    source: EvidenceSource
    # Empty only in a test on a site that knows of no service yet.
    service: str
    started_at: datetime
    title: str = ""
    priority: str = ""
    search: str = ""
    now: datetime = field(default_factory=timezone.now)
    # What the run knows so far, such as its alerts and what they are about.
    facts: Sequence[Fact] = ()
    # What is asked, when this follows a lead. None for the first look.
    lookup: Lookup | None = None
    # Those that the incident has a tie to, which bound a lookup.
    namespaces: Sequence[str] = ()
    # Whether "Check again" asks, which wants to know how things are now.
    rechecking: bool = False
    # What the kind's `prepare` returned.
    prepared: Any = None

    @property
    def applies(self) -> bool:
        return self.kind.applies(self.source, self.service)

    @property
    def window(self) -> tuple[datetime, datetime]:
        """From well before the incident began until now. Only code chooses it."""
        began = min(self.started_at, self.now).astimezone(UTC)
        end = self.now if self.rechecking else min(self.now, began + _MAX_AFTER_START)
        return began - max(_MIN_BEFORE_START, (end - began) / 2), end

    @property
    def values(self) -> dict[str, str]:
        """What each placeholder stands for."""
        start, end = (f"{moment:%Y-%m-%dT%H:%M:%SZ}" for moment in self.window)
        incident = {"service": self.service, "title": self.title, "priority": self.priority}
        return incident | {"start": start, "end": end, "search": redact(clean_line(self.search))[:_MAX_SEARCH]}

    def safe(self, text: str) -> str:
        """A source's text, fit to store and show. Some servers quote the secret that they refuse."""
        text = clean_text(text)
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        return redact(text)

    @cached_property
    def _secrets(self) -> list[str]:
        """Longest first, since one may hold another."""
        source = self.source
        values = [value for name, value in source.headers.items() if name.lower() not in _NAMING_HEADERS]
        basic = b64encode(f"{source.username}:{source.secret}".encode()).decode() if source.username else ""
        secrets = {source.secret, basic, *values, *(value.rpartition(" ")[2] for value in values)}
        return sorted((secret for secret in secrets if len(secret) >= _SHORTEST_SECRET), key=len, reverse=True)

    def safe_line(self, text: str, limit: int) -> str:
        return shorten(" ".join(self.safe(text[: limit * 20]).split()), limit)

    def fact(self, kind: FactKind, text: str, at: datetime | None = None, **data: str) -> Fact:
        return Fact(kind=kind, text=text, source=self.source.name, at=at or self.now, data=data)

    def link(self, url: str) -> dict[str, str]:
        """A fact's `url`, unless the address is not fit to follow or holds a secret."""
        return {"url": url} if re.fullmatch(r"https?://\S{1,500}", url) and self.safe(url) == url else {}

    def look(self, what: str, found: str, command: str = "", *, why: str = "", failed: bool = False) -> Look:
        """An entry for a report's `trail`. Its reason is the lookup's, unless one is given."""
        why = why or (self.lookup.why if self.lookup else "")
        what, why, found = (self.safe_line(text, 500) for text in (what, why, found))
        return Look(what=what, why=why, found=found, command=self._safe_command(command), failed=failed)

    def _safe_command(self, command: str) -> str:
        """Empty if a mask has swallowed a quote, since the text that it enclosed would then be run."""
        safe = self.safe(command)
        return safe if all(safe.count(quote) == command.count(quote) for quote in "'\"") else ""

    def report(self, **findings: Any) -> SourceReport:
        name, required, deployments = self.source.name, self.source.required, self.kind.reports_deployments
        return SourceReport(name=name, required=required, deployments=deployments, fetched_at=self.now, **findings)

    def failure(self, reason: str) -> SourceReport:
        return self.report(error=self.safe_line(reason, 500))
