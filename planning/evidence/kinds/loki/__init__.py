"""A service's errors around the incident's start, from Loki."""

import asyncio
import re
import shlex
from collections.abc import Sequence
from typing import Any

from django import forms

from incidents.text import clean_line
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Lookup, ReadLogs
from planning.core.wording import counted, utc
from planning.evidence.connection import shown_address
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.kinds.loki.api import PAGE, get, read_page
from planning.evidence.kinds.loki.logql import SELECTOR, query_of, selector_of, service_of
from planning.evidence.kinds.loki.sampling import onset_of, read_before, read_during, read_traces
from planning.evidence.log_facts import pattern_facts
from planning.evidence.log_patterns import Pattern, Sample, Trend, fold
from planning.evidence.placeholders import promql_problem, refuse_unknown_placeholders
from planning.evidence.source_kind import Remark, SourceKind
from planning.models.sources import EvidenceSource, covers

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
        return covers(fetch.source.services, service_of(fetch) or None)

    async def read(self, fetch: Fetch) -> SourceReport:
        if fetch.lookup and not fetch.prepared:
            raise UnusableSource(f"It is not set up for the {service_of(fetch)} service.")
        during, before = await asyncio.gather(read_during(fetch), read_before(fetch))
        patterns = await asyncio.to_thread(fold, during, before)
        summary = _summary(fetch, during, before, patterns) if patterns else await _summary_of_no_lines(fetch)
        traces = await read_traces(fetch, patterns)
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
        start, end = (f"{moment:%Y-%m-%dT%H:%M:%SZ}" for moment in (onset_of(fetch), fetch.window[1]))
        options = [f"--from={start}", f"--to={end}", f"--limit={PAGE}", "--forward"]
        return shlex.join(["logcli", "query", f"--addr={shown_address(fetch.source.url)}", *options, query_of(fetch)])

    def describe(self, source: EvidenceSource) -> str:
        return "The service's log lines that hold a search, or else its errors."

    def takes_search(self, source: EvidenceSource) -> bool:
        return True

    async def probe(self, fetch: Fetch) -> SourceReport:
        if fetch.service:
            return await self.read(fetch)
        await get(fetch, "labels", {})
        return fetch.report()

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        if report.facts and report.facts[0].text.startswith(_NO_LOGS):
            return Remark(report.facts[0].text, is_warning=True)
        return super().probe_remark(fetch, report)


KIND = Loki()


async def _summary_of_no_lines(fetch: Fetch) -> str:
    """No errors and no logs are different news."""
    span = f"from {utc(onset_of(fetch))} to {utc(fetch.window[1])}"
    if (await read_page(fetch, selector_of(fetch), onset_of(fetch), fetch.window[1], "backward", limit=1)).entries:
        return f"{service_of(fetch)} has logs {span}, but no line {_sought(fetch)}."
    return f"{_NO_LOGS} {selector_of(fetch)} {span}. That is no sign of health: check the selector and the tenant."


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
    text = (
        f"From {utc(onset_of(fetch))} to {utc(fetch.window[1])}, {service_of(fetch)} logged {lines} {_sought(fetch)}, "
    )
    text += f"in {counted(len(patterns), 'pattern')}."
    if before is None:
        return f"{text} The time before could not be read, so what is new is not known."
    if not before.is_whole:
        return f"{text} Only the first {PAGE:,} lines of the time before were read."
    new = sum(pattern.trend is Trend.NEW for pattern in patterns)
    return f"{text} Compared with the time from {utc(fetch.window[0])}, {new:,} {'is' if new == 1 else 'are'} new."
