"""Sets what the sources show now beside what a run's advice rested on. It never says that anything has recovered."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from planning.core.answers import Culprit
from planning.core.detections import Detection
from planning.core.evidence import Evidence, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.frozen import Frozen

# Stands beside the names of sources, which hold no space.
ALERTS = "the alerts"
_NEEDS = "needs"


class Verdict(StrEnum):
    """In the order in which they are shown."""

    STILL_THERE = "still_there"
    NEW = "new"
    UNREAD = "unread"
    GONE = "gone"

    @property
    def words(self) -> str:
        return "unknown" if self is Verdict.UNREAD else self.replace("_", " ")


class Comparison(Frozen):
    verdict: Verdict
    headline: str
    culprit: Culprit | None = None
    # The source that shows it or showed it. Empty for what was only pasted.
    source: str = ""
    # Why nothing can be told.
    reason: str = ""


class Recheck(Evidence):
    """What a check's step saves."""

    detections: tuple[Comparison, ...] = ()

    @property
    def summary(self) -> str:
        counts = Counter(each.verdict for each in self.detections)
        told = ", ".join(f"{counts[verdict]} {verdict.words}" for verdict in Verdict if counts[verdict])
        failed = ", ".join(source.name for source in self.sources if source.error)
        return f"Detections: {told or 'none in what was read'}." + (f" No answer from {failed}." if failed else "")


def identity(detection: Detection) -> str:
    """What makes two detections the same fault. An alert's culprit changes with the pod that it fires for."""
    culprit = detection.culprit if detection.basis != "alert" else None
    return f"{detection.fault} {culprit.kind} {culprit.name}" if culprit else detection.fault


def with_needs(fact: Fact, parts: Iterable[str]) -> Fact:
    """A detection is gone only once its source has these parts, which hold no space, among `read_in_full`."""
    return fact.model_copy(update={"data": fact.data | {_NEEDS: " ".join(parts)}})


def needs_of(fact: Fact) -> list[str]:
    return fact.data.get(_NEEDS, "").split()


def objects_of(detection: Detection) -> list[str]:
    """Its culprit and victims, each by kind and name."""
    culprit = detection.culprit
    return [*([f"{culprit.kind} {culprit.name}"] if culprit else []), *detection.victims]


def compare(advised: Sequence[Fact], before: Sequence[SourceReport], now: Sequence[SourceReport]) -> list[Comparison]:
    """`advised` has all the facts of the advice. The reports' facts include what the readers find in them."""
    fresh = {report.name: report for report in now}
    found = [
        _verdict_on(fact, detection, report.name, fresh.get(report.name))
        for report in before
        for fact, detection in _detected(report.facts)
    ]
    fetched = {identity(detection) for report in before for _, detection in _detected(report.facts)}
    pasted = {identity(each): each for _, each in _detected(advised) if identity(each) not in fetched}
    for report in now:
        earlier = {key for each in before if each.name == report.name for key in _identities(each)}
        for _, detection in _detected(report.facts):
            if pasted.pop(identity(detection), None):
                found.append(_compared(Verdict.STILL_THERE, detection, report.name))
            elif identity(detection) not in earlier:
                found.append(_compared(Verdict.NEW, detection, report.name))
    only_pasted = "No source showed this. It came from pasted output or a lookup: run that again to see."
    found += (_compared(Verdict.UNREAD, detection, "", only_pasted) for detection in pasted.values())
    return sorted(found, key=lambda each: list(Verdict).index(each.verdict))


def _verdict_on(fact: Fact, detection: Detection, source: str, fresh: SourceReport | None) -> Comparison:
    if fresh is None:
        return _compared(Verdict.UNREAD, detection, source, f"{source} is no longer asked about this service.")
    if identity(detection) in _identities(fresh):
        same = (each for _, each in _detected(fresh.facts) if identity(each) == identity(detection))
        return _compared(Verdict.STILL_THERE, next(same, detection), source)
    doubt = fresh.error or _inconclusive(detection, fresh) or _not_read(needs_of(fact), fresh)
    return _compared(Verdict.UNREAD if doubt else Verdict.GONE, detection, source, doubt)


def _inconclusive(detection: Detection, fresh: SourceReport) -> str:
    return next((fresh.inconclusive[title] for title in objects_of(detection) if title in fresh.inconclusive), "")


def _not_read(needs: Sequence[str], fresh: SourceReport) -> str:
    """A detection that does not say what it rests on may be in anything that was left out."""
    gap = next((fact.text for fact in fresh.facts if fact.kind is FactKind.OMISSION), "")
    if unread := [part.strip("/") for part in needs if part not in fresh.read_in_full]:
        return gap or f"Not read in full: {', '.join(unread)}."
    return "" if needs else gap


def _compared(verdict: Verdict, detection: Detection, source: str, reason: str = "") -> Comparison:
    return Comparison(
        verdict=verdict, headline=detection.headline, culprit=detection.culprit, source=source, reason=reason
    )


def _identities(report: SourceReport) -> set[str]:
    return {*(identity(detection) for _, detection in _detected(report.facts)), *report.further_detections}


def _detected(facts: Iterable[Fact]) -> Iterator[tuple[Fact, Detection]]:
    """A dependency's timing is nothing that could be read again."""
    return ((fact, fact.detection) for fact in facts if fact.detection and fact.detection.basis != "timing")
