"""Reads the sources and the alerts afresh, and compares their detections with those of an earlier run."""

from collections.abc import Sequence

from planning.core.detections import Detection
from planning.core.evidence import Evidence, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.rechecks import ALERTS, Recheck, compare, identity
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
    if config.practice:
        now[-1] = SourceReport(
            name=ALERTS, error="A drill's alerts never end, so they cannot show whether it is fixed."
        )
    return StepResult(output=Recheck(sources=fresh.sources, detections=tuple(compare(advised, before, now))))


def _as_read(fetched: Evidence, facts: Sequence[Fact], config: RunConfig) -> list[SourceReport]:
    """Each source with what the readers find in it, and last the alerts as one more."""
    return [*(_with_detections(report, config) for report in fetched.sources), _alerts(facts)]


def _with_detections(report: SourceReport, config: RunConfig) -> SourceReport:
    """All of them, or one that others outrank would pass for gone. An error at its usual rate is not new, nor gone."""
    logs = (fact.data["log"] for fact in report.facts if {"quiet", "log"} <= fact.data.keys())
    usual = evidence_facts([Fact(kind=FactKind.EVIDENCE, text=log) for log in logs], config, most=None)
    further = (*report.further_detections, *(identity(fact.detection) for fact in usual if fact.detection))
    facts = evidence_facts(report.facts, config, most=None)
    return report.model_copy(update={"facts": facts, "further_detections": further})


def _alerts(facts: Sequence[Fact]) -> SourceReport:
    """A team's own alert is no detection in advice, but that it still fires must be said."""
    seen = read_alerts(facts, known_alerts())
    others = (fact for fact in facts if fact.kind is FactKind.ALERT and fact not in seen.judged)
    names = dict.fromkeys(fact.data["alertname"] for fact in others if "alertname" in fact.data)
    own = (
        Detection(fault=f"alert {name}", basis="alert", category="unknown", headline=f"The alert {name} fires.")
        for name in names
    )
    is_stale = any(fact.data.get("quiet") == "stale" for fact in facts)
    error = "An alert is stale: its sender has said neither that it fires nor that it ended." if is_stale else ""
    return SourceReport(name=ALERTS, facts=tuple(detection_facts([*seen.detections, *own])), error=error)


KIND = StepKind(perform)
