"""Gives every report its place in the trail, so that a kind of source writes its own only when it has more to say."""

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.core.salience import severity
from planning.evidence.fetch import Fetch


def with_trail(fetch: Fetch, report: SourceReport) -> SourceReport:
    if report.trail:
        return report
    what = fetch.lookup.what if fetch.lookup else fetch.kind.subject(fetch)
    found, command = report.error or _gist(report), fetch.kind.command(fetch)
    why = "" if fetch.lookup else "It is read before every plan."
    look = fetch.look(what, found, command, why=why, failed=bool(report.error))
    return report.model_copy(update={"trail": (look,)})


def _gist(report: SourceReport) -> str:
    """A detection, the newest release or the gravest line, and how much else there is."""
    facts = [fact for fact in report.facts if fact.kind is not FactKind.OMISSION]
    if not facts:
        return "Nothing."
    if detection := next((fact.detection for fact in facts if fact.detection), None):
        return detection.headline
    lead = facts[0] if report.deployments else max(facts, key=lambda fact: severity(fact.text.lower()))
    return lead.text[:400] + (f" (and {len(facts) - 1:,} more)" if len(facts) > 1 else "")
