"""A service's errors around the incident's start, from Loki."""

import asyncio
import json
import re
import shlex
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import httpx2
from django import forms
from django.conf import settings

from incidents.text import clean_line
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Lookup, ReadLogs
from planning.evidence.connection import http_client, shown_address
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.log_facts import MAX_PATTERNS, pattern_facts
from planning.evidence.log_patterns import Entry, Pattern, Sample, Trend, fold
from planning.evidence.placeholders import fill_promql, promql_problem, refuse_unknown_placeholders
from planning.evidence.source_kind import Remark, SourceKind
from planning.evidence.together import together
from planning.evidence.wording import counted, utc
from planning.models.sources import EvidenceSource, covers

PAGE = 1000
# Trouble begins some time before an alert fires or a person notices.
LEAD = timedelta(minutes=15)
# What "Check again" reads, since an error that has stopped stays in the window.
RECENT = timedelta(minutes=5)
SELECTOR = '{service_name="{service}"}'
ERRORS = (
    "(?i)error|exception|traceback|fatal|panic|crit|emerg|fail|refused|denied|timeout|timed out|unable|cannot"
    '|could not|too many|out of memory|no space|" 5[0-9][0-9] '
)

_MAX_BYTES = 16_000_000
_MAX_TRACES, _TRACE_LINES = 3, 100
_TRACE_SPAN = timedelta(milliseconds=200)
_TRACE_WORDS = re.compile(r"Traceback|Exception\b|\wError\b|^Error:|panic")
_REGEX_SYNTAX = re.compile(r"[\\.+*?()|\[\]{}^$]")
_EPOCH = datetime.fromtimestamp(0, UTC)
_NO_LOGS = "Loki has no line at all for"


class SelectorField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_line(value or "")

    def validate(self, value: str) -> None:
        refuse_unknown_placeholders(value)
        if value and not re.match(r"\{ ?\w+ ?[=!].*\}", value):
            raise forms.ValidationError(f"Give a stream selector, such as {SELECTOR}.")
        if problem := promql_problem(value):
            raise forms.ValidationError(problem)


class Loki(SourceKind):
    name = "loki"
    label = "Loki"
    fields = {
        "selector": SelectorField(
            required=False,
            max_length=1000,
            widget=forms.TextInput({"class": "vLargeTextField", "placeholder": SELECTOR}),
            help_text="The LogQL that selects a service's logs. For a tenant, add the header X-Scope-OrgID above.",
        ),
        "errors": forms.CharField(
            required=False,
            max_length=1000,
            widget=forms.TextInput({"class": "vLargeTextField"}),
            help_text="A regular expression for the lines to read. Empty means the usual words for errors.",
        ),
    }

    def prepare(self, fetch: Fetch) -> bool:
        return covers(fetch.source.services, _service(fetch) or None)

    async def read(self, fetch: Fetch) -> SourceReport:
        if fetch.lookup and not fetch.prepared:
            raise UnusableSource(f"It is not set up for the {_service(fetch)} service.")
        during, before = await asyncio.gather(_during(fetch), _before(fetch))
        patterns = await asyncio.to_thread(fold, during, before)
        summary = _summary(fetch, during, before, patterns) if patterns else await _nothing(fetch)
        traces = await _traces(fetch, patterns)
        # Redacting long lines takes a while, and model calls share this loop.
        facts = await asyncio.to_thread(list, pattern_facts(fetch, patterns, traces))
        what = fetch.lookup.what if fetch.lookup else f"The errors that {fetch.service} logged"
        why = "" if fetch.lookup else "To see which are new since the incident began."
        return fetch.report(
            facts=[_summary_fact(fetch, summary, during), *facts],
            trail=[fetch.look(what, summary, self.command(fetch), why=why)],
        )

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        return {ReadLogs: "by a service's name, from all its pods, past and present. With no search, its errors"}

    def command(self, fetch: Fetch) -> str:
        start, end = (f"{moment:%Y-%m-%dT%H:%M:%SZ}" for moment in (_onset(fetch), fetch.window[1]))
        options = [f"--from={start}", f"--to={end}", f"--limit={PAGE}", "--forward"]
        return shlex.join(["logcli", "query", f"--addr={shown_address(fetch.source.url)}", *options, _query(fetch)])

    def describe(self, source: EvidenceSource) -> str:
        return "The service's log lines that hold a search, or else its errors."

    def takes_search(self, source: EvidenceSource) -> bool:
        return True

    async def probe(self, fetch: Fetch) -> SourceReport:
        if fetch.service:
            return await self.read(fetch)
        await _get(fetch, "labels", {})
        return fetch.report()

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        if report.facts and report.facts[0].text.startswith(_NO_LOGS):
            return Remark(report.facts[0].text, is_warning=True)
        return super().probe_remark(fetch, report)


KIND = Loki()


def _service(fetch: Fetch) -> str:
    named = fetch.lookup.name if isinstance(fetch.lookup, ReadLogs) else ""
    return named.rpartition("/")[2] or fetch.service


def _selector(fetch: Fetch) -> str:
    template = fetch.source.settings.get("selector") or SELECTOR
    selector = fill_promql(template, fetch.values | {"service": _service(fetch)})
    for label, values in _wanted_labels(fetch).items():
        if choices := "|".join(_literal(value) for value in values if value):
            # The empty choice keeps the streams that have no such label.
            selector += f" | {label}=~{_quoted(choices + '|')}"
    return selector


def _wanted_labels(fetch: Fetch) -> dict[str, Sequence[str]]:
    if not isinstance(lookup := fetch.lookup, ReadLogs):
        return {}
    # Otherwise leaving the namespace out would reach another service's logs in any namespace.
    tied = () if _service(fetch) == fetch.service else fetch.namespaces
    return {"namespace": [lookup.namespace] if lookup.namespace else tied, "container": [lookup.container]}


def _query(fetch: Fetch) -> str:
    search = fetch.values["search"]
    wanted = f"(?i){_literal(search)}" if search else fetch.source.settings.get("errors") or ERRORS
    return f"{_selector(fetch)} |~ {_quoted(wanted)}"


def _literal(text: str) -> str:
    return _REGEX_SYNTAX.sub(r"\\\g<0>", text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _trouble_began(fetch: Fetch) -> datetime:
    return min(fetch.started_at, fetch.now).astimezone(UTC) - LEAD


def _onset(fetch: Fetch) -> datetime:
    """The start of the time whose errors are told."""
    return fetch.window[1] - RECENT if fetch.rechecking else _trouble_began(fetch)


async def _during(fetch: Fetch) -> Sample:
    """Read outwards from the start, and back from the end, so that a flood in between hides neither."""
    query, onset, end = _query(fetch), _onset(fetch), fetch.window[1]
    start = min(onset + LEAD, end)
    lead_up, first = await together(
        [_page(fetch, query, onset, start, "backward"), _page(fetch, query, start, end, "forward")]
    )
    if first.is_whole:
        latest = Sample([], 0, is_whole=True)
    else:
        latest = await _page(fetch, query, first.entries[-1].at + timedelta(microseconds=1), end, "backward")
    entries = [*lead_up.entries, *first.entries, *latest.entries]
    return Sample(entries, lead_up.seconds + first.seconds + latest.seconds, lead_up.is_whole and latest.is_whole)


async def _before(fetch: Fetch) -> Sample | None:
    return await _optional_page(fetch, _query(fetch), fetch.window[0], _trouble_began(fetch))


async def _traces(fetch: Fetch, patterns: Sequence[Pattern]) -> dict[Entry, str]:
    """Most collectors store each line of a stack trace by itself, and its frames hold no word for an error."""
    heads: list[Entry] = []
    for first in (pattern.entries[0] for pattern in patterns[:MAX_PATTERNS]):
        is_part = "\n" not in first.line.strip() and _TRACE_WORDS.search(first.line)
        if is_part and not any(_written_together(first, head) for head in heads):
            heads.append(first)
    heads = heads[:_MAX_TRACES]
    spans = ((head.at - _TRACE_SPAN, head.at + _TRACE_SPAN) for head in heads)
    pages = await asyncio.gather(*(_optional_page(fetch, _selector(fetch), *span) for span in spans))
    return {head: _trace(head, page) for head, page in zip(heads, pages, strict=True) if page and head in page.entries}


def _written_together(one: Entry, other: Entry) -> bool:
    return one.stream == other.stream and abs(one.at - other.at) < _TRACE_SPAN


def _trace(head: Entry, page: Sample) -> str:
    own = [entry for entry in page.entries if entry.stream == head.stream]
    start = max(own.index(head) - _TRACE_LINES // 2, 0)
    return "\n".join(entry.line.rstrip("\r\n") for entry in own[start : start + _TRACE_LINES])


async def _nothing(fetch: Fetch) -> str:
    """No errors and no logs are different news."""
    span = f"from {utc(_onset(fetch))} to {utc(fetch.window[1])}"
    if (await _page(fetch, _selector(fetch), _onset(fetch), fetch.window[1], "backward", limit=1)).entries:
        return f"{_service(fetch)} has logs {span}, but no line {_sought(fetch)}."
    return f"{_NO_LOGS} {_selector(fetch)} {span}. That is no sign of health: check the selector and the tenant."


def _sought(fetch: Fetch) -> str:
    return f'holding "{search}"' if (search := fetch.values["search"]) else "with words for errors"


def _summary_fact(fetch: Fetch, summary: str, during: Sample) -> Fact:
    """Lines that were not read, or a service that logs nothing, cannot show that an error has stopped."""
    text = fetch.safe_line(summary, 800)
    if not fetch.rechecking:
        return fetch.fact(FactKind.EVIDENCE, text, quiet="yes")
    if not during.is_whole or summary.startswith(_NO_LOGS):
        return fetch.fact(FactKind.OMISSION, text)
    return fetch.fact(FactKind.EVIDENCE, text, quiet="yes", overview="yes")


def _summary(fetch: Fetch, during: Sample, before: Sample | None, patterns: Sequence[Pattern]) -> str:
    lines = ("" if during.is_whole else "at least ") + counted(len(during.entries), "line")
    text = f"From {utc(_onset(fetch))} to {utc(fetch.window[1])}, {_service(fetch)} logged {lines} {_sought(fetch)}, "
    text += f"in {counted(len(patterns), 'pattern')}."
    if before is None:
        return f"{text} The time before could not be read, so what is new is not known."
    if not before.is_whole:
        return f"{text} Only the first {PAGE:,} lines of the time before were read."
    new = sum(pattern.trend is Trend.NEW for pattern in patterns)
    return f"{text} Compared with the time from {utc(fetch.window[0])}, {new:,} {'is' if new == 1 else 'are'} new."


async def _optional_page(fetch: Fetch, query: str, start: datetime, end: datetime) -> Sample | None:
    """None if it fails or is slow, which must not cost the lines that matter most."""
    try:
        async with asyncio.timeout(settings.EVIDENCE_TIMEOUT / 3):
            return await _page(fetch, query, start, end, "forward")
    except (UnusableSource, TimeoutError):
        return None


async def _page(
    fetch: Fetch, query: str, start: datetime, end: datetime, way: Literal["forward", "backward"], limit: int = PAGE
) -> Sample:
    if start >= end:
        return Sample([], 0, is_whole=True)
    times = {name: (at - _EPOCH) // timedelta(microseconds=1) * 1000 for name, at in (("start", start), ("end", end))}
    data = await _get(fetch, "query_range", {"query": query, "direction": way, "limit": limit, **times})
    entries = await asyncio.to_thread(_entries, data)
    if is_full := len(entries) >= limit:
        start, end = (start, entries[-1].at) if way == "forward" else (entries[0].at, end)
    return Sample(entries, (end - start).total_seconds(), is_whole=not is_full)


async def _get(fetch: Fetch, path: str, parameters: dict[str, Any]) -> Any:
    async with http_client(fetch.source, max_bytes=_MAX_BYTES, advise=_advice) as client:
        address = httpx2.URL(fetch.source.url)
        address = address.copy_with(path=f"{address.path.rstrip('/')}/loki/api/v1/{path}")
        response = (await client.get(address, params=parameters)).raise_for_status()
    try:
        body = await asyncio.to_thread(response.json)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or body.get("status") != "success":
        raise UnusableSource("The answer is not from Loki's query API. Check the address.")
    return body.get("data")


def _advice(response: httpx2.Response) -> str:
    said = response.text.strip()
    if "no org id" in said:
        return "Loki wants a tenant: add the header X-Scope-OrgID."
    if response.status_code in (400, 429, 500, 504) and said and not said.startswith("<"):
        return f"Loki says: {said.rstrip('.')}."
    return ""


def _entries(data: Any) -> list[Entry]:
    """Loki groups lines by stream, so they are merged by time."""
    try:
        if data["resultType"] != "streams":
            raise UnusableSource("The answer is numbers, not log lines. The selector must be no metric query.")
        rows = [(int(row[0]), row[1], _stream(each["stream"])) for each in data["result"] for row in each["values"]]
        rows.sort(key=lambda row: row[0])
        return [Entry(_EPOCH + timedelta(microseconds=at // 1000), str(line), stream) for at, line, stream in rows]
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise UnusableSource("The answer is not streams of log lines, as Loki gives.") from None


def _stream(labels: dict[str, str]) -> str:
    # Loki guesses a level for each line, which would part a trace's first line from its frames.
    return str(sorted(pair for pair in labels.items() if pair[0] not in ("detected_level", "level")))
