"""Turns patterns of log lines into facts, wherever the lines came from."""

from collections.abc import Iterator, Sequence

from planning.core.facts import Fact, FactKind
from planning.core.wording import counted, utc
from planning.evidence.fetch import Fetch
from planning.evidence.log_patterns import Entry, Pattern, Trend
from planning.evidence.wording import relative_to_start

MAX_PATTERNS = 15

_TRACE_CHARACTERS = 10_000
_TRENDS = {
    Trend.NEW: "New",
    Trend.UNSEEN: "Not among the earlier lines that were read",
    Trend.RISEN: "Far more frequent than before",
    Trend.NOT_COMPARED: "Logged",
    Trend.STEADY: "Also logged before",
}


def pattern_facts(fetch: Fetch, patterns: Sequence[Pattern], traces: dict[Entry, str]) -> Iterator[Fact]:
    for pattern in patterns[:MAX_PATTERNS]:
        first = pattern.entries[0]
        line = fetch.safe_line(first.line, 400)
        fact = fetch.fact(FactKind.EVIDENCE, f"{_heading(fetch, pattern)}: {line}", first.at, quiet="yes")
        log = fetch.safe(traces.get(first, first.line)[: _TRACE_CHARACTERS * 2])[:_TRACE_CHARACTERS]
        if pattern.trend is Trend.STEADY and fetch.rechecking:
            fact = fact.model_copy(update={"data": fact.data | {"log": log}})
        # Old errors are noise beside new ones. With no new one, the trouble may be older than the incident.
        elif pattern.trend is not Trend.STEADY or patterns[0].trend is Trend.STEADY:
            # The heading's words are no symptom.
            fact = fact.model_copy(update={"data": {"log": log}, "unread": line})
        yield fact
    if len(patterns) > MAX_PATTERNS:
        yield fetch.fact(FactKind.OMISSION, f"Left out: {counted(len(patterns) - MAX_PATTERNS, 'more pattern')}.")


def _heading(fetch: Fetch, pattern: Pattern) -> str:
    count, began = len(pattern.entries), relative_to_start(pattern.entries[0].at, fetch.started_at)
    earlier = f" against {pattern.earlier:,}" if pattern.earlier else ""
    when = began if count == 1 else f"first {began}, last at {utc(pattern.entries[-1].at)}"
    return f"{_TRENDS[pattern.trend]}: {counted(count, 'line')}{earlier}, {when}"
