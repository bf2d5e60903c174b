"""The work of a fetch step: lookups in, a bounded number of new facts out. It calls no model, so it holds no slot."""

from collections.abc import Iterator, Sequence

from django.conf import settings

from planning.advisors.runbooks import searched_runbook
from planning.core.condensing import select_facts
from planning.core.evidence import Evidence, SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Look, Lookup, ReadRunbook
from planning.core.tokens import fact_tokens
from planning.core.turns import asker_of, lookups_of
from planning.engine.snapshot import evidence_facts
from planning.engine.steps.step_kind import StepContext, StepResult
from planning.evidence import look_up, refusal
from planning.library.runbooks import address_of
from planning.outgoing.address import site_address
from planning.outgoing.attempt import Attempt

# One turn may fill this share of a call's window.
_SHARE = 1 / 3


class Fetched(Evidence):
    # How many facts the step added to its run. None where it added exactly its reports' own.
    added: int | None = None

    @property
    def fact_count(self) -> int:
        return len(self.facts) if self.added is None else self.added


def fetch_lookups(context: StepContext, attempt: Attempt) -> StepResult:
    reports = _within_share(_reports(lookups_of(asker_of(context.step, context.steps)), context, attempt))
    fetched = [fact for report in reports for fact in (*report.facts, *_failure(report))]
    facts = list(_without_known_detections(evidence_facts(fetched, context.config), context.facts))
    return StepResult(output=Fetched(sources=tuple(reports), added=len(facts)), new_facts=facts)


def _reports(lookups: Sequence[Lookup], context: StepContext, attempt: Attempt) -> list[SourceReport]:
    if not context.may_fetch:
        return [refusal(lookup, "A drill or a rerun reads no live source.") for lookup in lookups]
    searches = [lookup for lookup in lookups if isinstance(lookup, ReadRunbook) and lookup.search]
    others = look_up([lookup for lookup in lookups if lookup not in searches], context.config, context.facts, attempt)
    return [*others, *(_runbook(search, context) for search in searches)]


def _within_share(reports: Sequence[SourceReport]) -> list[SourceReport]:
    """Short reports go first, so that a long one gets the room that they leave."""
    tokens = int((settings.CONTEXT_TOKENS - settings.OUTPUT_TOKENS) * _SHARE)
    kept: dict[int, tuple[Fact, ...]] = {}
    for place, report in sorted(enumerate(reports), key=lambda pair: sum(map(fact_tokens, pair[1].facts))):
        kept[place] = select_facts(report.facts, tokens // (len(reports) - len(kept)))
        tokens -= sum(map(fact_tokens, kept[place]))
    return [report.model_copy(update={"facts": kept[place]}) for place, report in enumerate(reports)]


def _runbook(lookup: ReadRunbook, context: StepContext) -> SourceReport:
    config = context.config
    fact = searched_runbook(lookup.search, context.facts, config.service, config.runbooks, config.accepted_at)
    found = fact.text.partition("\n")[0] if fact else "No runbook matches."
    address = site_address() + address_of(fact.source) if fact else ""
    look = Look(what=lookup.what, why=lookup.why, found=found, command=address)
    is_new = fact and all(known.text != fact.text for known in context.facts)
    return SourceReport(name="runbooks", facts=(fact,) if fact and is_new else (), trail=(look,))


def _failure(report: SourceReport) -> Iterator[Fact]:
    if report.error:
        text = f"A lookup failed, so what it would show is unknown. {report.error}"
        # Quiet, or a source's own "connection refused" would be read as the service's.
        yield Fact(kind=FactKind.EVIDENCE, source=report.name, text=text, data={"quiet": "true"})


def _without_known_detections(facts: Sequence[Fact], known: Sequence[Fact]) -> Iterator[Fact]:
    """A second look at one fault finds it again. Its excerpts go with it."""
    headlines = {fact.detection.headline for fact in known if fact.detection}
    repeats = False
    for fact in facts:
        if fact.detection:
            repeats = fact.detection.headline in headlines
            headlines.add(fact.detection.headline)
        elif fact.kind is not FactKind.EXCERPT:
            repeats = False
        if not repeats:
            yield fact
