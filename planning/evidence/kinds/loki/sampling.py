"""Chooses which lines to read: those of the incident's time, those before it, and whole stack traces."""

import asyncio
import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from planning.evidence.concurrency import gather_or_cancel
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.loki.api import read_optional_page, read_page
from planning.evidence.kinds.loki.logql import query_of, selector_of
from planning.evidence.log_facts import MAX_PATTERNS
from planning.evidence.log_patterns import Entry, Pattern, Sample

# Trouble begins some time before an alert fires or a person notices.
LEAD = timedelta(minutes=15)
# What "Check again" reads, since an error that has stopped stays in the window.
RECENT = timedelta(minutes=5)
_MAX_TRACES, _TRACE_LINES = 3, 100
_TRACE_SPAN = timedelta(milliseconds=200)
_TRACE_WORDS = re.compile(r"Traceback|Exception\b|\wError\b|^Error:|panic")


def _trouble_began(fetch: Fetch) -> datetime:
    return min(fetch.started_at, fetch.now).astimezone(UTC) - LEAD


def onset_of(fetch: Fetch) -> datetime:
    """The start of the time whose errors are told."""
    return fetch.window[1] - RECENT if fetch.rechecking else _trouble_began(fetch)


async def read_during(fetch: Fetch) -> Sample:
    """Read outwards from the start, and back from the end, so that a flood in between hides neither."""
    query, onset, end = query_of(fetch), onset_of(fetch), fetch.window[1]
    start = min(onset + LEAD, end)
    lead_up, first = await gather_or_cancel(
        [read_page(fetch, query, onset, start, "backward"), read_page(fetch, query, start, end, "forward")]
    )
    if first.is_whole:
        latest = Sample([], 0, is_whole=True)
    else:
        latest = await read_page(fetch, query, first.entries[-1].at + timedelta(microseconds=1), end, "backward")
    entries = [*lead_up.entries, *first.entries, *latest.entries]
    return Sample(entries, lead_up.seconds + first.seconds + latest.seconds, lead_up.is_whole and latest.is_whole)


async def read_before(fetch: Fetch) -> Sample | None:
    return await read_optional_page(fetch, query_of(fetch), fetch.window[0], _trouble_began(fetch))


async def read_traces(fetch: Fetch, patterns: Sequence[Pattern]) -> dict[Entry, str]:
    """Most collectors store each line of a stack trace by itself, and its frames hold no word for an error."""
    heads: list[Entry] = []
    for first in (pattern.entries[0] for pattern in patterns[:MAX_PATTERNS]):
        is_part = "\n" not in first.line.strip() and _TRACE_WORDS.search(first.line)
        if is_part and not any(_written_together(first, head) for head in heads):
            heads.append(first)
    heads = heads[:_MAX_TRACES]
    spans = ((head.at - _TRACE_SPAN, head.at + _TRACE_SPAN) for head in heads)
    pages = await asyncio.gather(*(read_optional_page(fetch, selector_of(fetch), *span) for span in spans))
    return {head: _trace(head, page) for head, page in zip(heads, pages, strict=True) if page and head in page.entries}


def _written_together(one: Entry, other: Entry) -> bool:
    return one.stream == other.stream and abs(one.at - other.at) < _TRACE_SPAN


def _trace(head: Entry, page: Sample) -> str:
    own = [entry for entry in page.entries if entry.stream == head.stream]
    start = max(own.index(head) - _TRACE_LINES // 2, 0)
    return "\n".join(entry.line.rstrip("\r\n") for entry in own[start : start + _TRACE_LINES])
