"""Reads the sources and the alerts afresh, and compares their detections with those of an earlier run."""

from collections.abc import Sequence

from planning.core.evidence import Evidence, SourceReport
from planning.core.facts import Fact
from planning.core.rechecks import ALERTS, Recheck, compare
from planning.core.setup import RunConfig
from planning.core.workflows import fetched_evidence
from planning.engine.snapshot import evidence_facts
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.evidence import gather
from planning.library.known_alerts import known_alerts
from planning.outgoing.attempt import Attempt
from planning.readers.alerts.reading import read_alerts
from planning.readers.facts import detection_facts


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    advice, config = context.run.based_on, context.config
    advised, earlier = (advice.facts, fetched_evidence(advice.records())) if advice else ((), Evidence())
    fresh = gather(config, attempt, context.facts, rechecking=True)
    before, now = _as_read(earlier, advised, config), _as_read(fresh, context.facts, config)
    return StepResult(output=Recheck(sources=fresh.sources, detections=tuple(compare(advised, before, now))))


def _as_read(fetched: Evidence, facts: Sequence[Fact], config: RunConfig) -> list[SourceReport]:
    """Each source with what the readers find in it, and the alerts as one more."""
    # With a limit, a detection that others outrank would pass for gone.
    reports = (
        each.model_copy(update={"facts": evidence_facts(each.facts, config, most=None)}) for each in fetched.sources
    )
    firing = tuple(detection_facts(read_alerts(facts, known_alerts()).detections))
    is_stale = any(fact.data.get("quiet") == "stale" for fact in facts)
    error = "An alert is stale: its sender has said neither that it fires nor that it ended." if is_stale else ""
    return [*reports, SourceReport(name=ALERTS, facts=firing, error=error)]


KIND = StepKind(perform)
