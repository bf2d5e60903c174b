"""Which of an incident's runs holds its advice, and that run's state, read once for all who show it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from django.db.models import Exists, OuterRef, Q

from planning.core.progress import Outcome, StepRecord
from planning.core.workflows import ADVICE
from planning.models import Run
from planning.response.checklist import Item, checklist_of
from planning.response.command_values import placeholders_of, values_of
from planning.response.freshness import SinceRun


class RunState:
    """A run whose steps were prefetched, with what people have done about it."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.since = SinceRun(run)

    @cached_property
    def checklist(self) -> list[Item]:
        return checklist_of(self.run, self.since)

    @cached_property
    def placeholders(self) -> list[str]:
        return placeholders_of(self.checklist)

    @cached_property
    def values(self) -> dict[str, str]:
        return values_of(self.run.incident_id) if self.placeholders else {}


def advice_runs(incident_id: int) -> list[Run]:
    """Newest first, without their long fields."""
    runs = Run.objects.filter(incident=incident_id, kind__in=ADVICE)
    return list(runs.defer("report", "setup_json", "facts_json").order_by("-id"))


def current_run(newest_first: Sequence[Run]) -> Run | None:
    """The run that began or was resumed last, which its deadline tells, unless a newer one has answered.

    One that never began has nothing to show.
    """
    newest_answer = next((run.pk for run in newest_first if run.answered), 0)
    begun = [run for run in newest_first if run.deadline and run.pk >= newest_answer]
    return max(begun, key=lambda run: (run.deadline, run.pk)) if begun else next(iter(newest_first), None)


def current_runs(incident_ids: Sequence[int]) -> dict[int | None, Run | None]:
    """Each incident's `current_run`, with only the fields that a list shows, in one query."""
    advice = Run.objects.filter(kind__in=ADVICE)
    answers = advice.filter(~Q(category="") | Q(outcome=Outcome.NEEDS_INFORMATION))
    overtaken = Exists(answers.filter(incident=OuterRef("incident"), pk__gt=OuterRef("pk")))
    runs = advice.filter(~overtaken, incident__in=incident_ids).order_by("incident_id", "-id")
    runs = runs.only("incident", "status", "outcome", "category", "headline", "deadline")
    return {incident_id: current_run(list(own)) for incident_id, own in groupby(runs, lambda run: run.incident_id)}


def caveat_on(run: Run, step: StepRecord, text: str) -> str:
    """Why this text of a result is to be read with care, for wherever it is quoted without its marks."""
    if step.findings:
        return "not supported by the facts"
    if any(each.kind != "culprit" and each.words and each.words in text for each in step.warnings):
        return "with words that are not in the facts"
    return "" if run.outcome == Outcome.READY else "not reviewed"
