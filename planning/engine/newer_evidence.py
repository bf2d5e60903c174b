"""A failed check tells of one moment. If the cause shows itself again afterwards, the check no longer counts."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.db.models import Min

from planning.advisors.runbooks import causes_shown
from planning.core.facts import Fact, FactKind, extend_facts
from planning.core.observations import checks_of_a_cause, outweighed
from planning.core.redaction import redact
from planning.core.setup import RunConfig
from planning.core.workflows import ADVICE
from planning.engine.standing_reports import Report
from planning.library.signatures import shipped_signatures
from planning.models import Run
from planning.readers.facts import detection_facts, line_facts
from planning.readers.reading import read_reports

_CHECKS_WEIGHED = 5
_CHARACTERS_READ = 200_000
_TOKENS_MATCHED = 8_000


def with_newer_evidence(timeline: Sequence[Fact], reports: Sequence[Report], setup: RunConfig) -> list[Fact]:
    failures = checks_of_a_cause(timeline, "failed")[-_CHECKS_WEIGHED:]
    if not failures:
        return list(timeline)
    told = [*_first_told(reports, setup), *((fact.at or setup.accepted_at, _said_in(fact)) for fact in timeline)]
    overruled = [check for check in failures if check.data.get("category") in _shown_after(check, told, setup)]
    return [outweighed(fact) if fact in overruled else fact for fact in timeline]


def _first_told(reports: Sequence[Report], setup: RunConfig) -> Iterator[tuple[datetime, str]]:
    """A report that is run again is as old as its first run."""
    runs = Run.objects.filter(incident=setup.incident, kind__in=ADVICE)
    for text, _ in reports:
        first = runs.filter(report=text).aggregate(at=Min("created_at"))["at"] or setup.accepted_at
        # People add a line to what is still in the box.
        previous = runs.filter(created_at__lt=first).order_by("-id").values_list("report", flat=True).first()
        yield first, text.replace(previous or "", "")


def _said_in(fact: Fact) -> str:
    if fact.kind is FactKind.OBSERVATION:
        return fact.data.get("output", "")
    return "" if "quiet" in fact.data else fact.text


def _shown_after(check: Fact, told: Sequence[tuple[datetime, str]], setup: RunConfig) -> set[str]:
    text = "\n".join(text for at, text in sorted(told) if check.at and at > check.at)[-_CHARACTERS_READ:]
    if not text.strip():
        return set()
    reading = read_reports([redact(text)], shipped_signatures(), setup.accepted_at)
    lines = line_facts(reading, {0: "report"}, _TOKENS_MATCHED, with_output=False)
    return causes_shown(extend_facts((), (*detection_facts(reading.detections), *lines)), setup.service)
