from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse
from django.utils import timezone

from incidents.models import Incident
from incidents.text import clean_json
from planning.core.answers import MAX_HEADLINE
from planning.core.facts import Fact
from planning.core.progress import Outcome, StepRecord
from planning.core.results import latest_results
from planning.core.setup import RunConfig
from planning.core.specialists import DIAGNOSE, MITIGATE
from planning.core.workflows import ADVICE, Kind, effective_config

if TYPE_CHECKING:
    from planning.models.steps import Step

OUTCOME_LABELS: dict[str, str] = {
    Outcome.READY: "Recommendation ready",
    Outcome.NEEDS_OPERATOR_REVIEW: "Needs operator review",
    Outcome.NEEDS_INFORMATION: "Not enough information",
    Outcome.EVIDENCE_UNAVAILABLE: "Evidence unavailable",
    Outcome.FAILED: "Failed",
    Outcome.CANCELLED: "Cancelled",
    Outcome.COMPLETED: "Completed",
}


class RunStatus(models.TextChoices):
    WAITING = "waiting"  # Behind another run in its lane.
    ACTIVE = "active"
    ENDED = "ended"


class Lane(models.TextChoices):
    """An incident's runs in one lane go one at a time, in order."""

    ADVICE = "advice"
    CONVERSATION = "conversation"


class ReportState(models.TextChoices):
    """Whether later runs of the incident see a run's report."""

    STANDING = "standing"
    REPEATED = "repeated"  # A later run has the same text.
    WITHDRAWN = "withdrawn"
    AUTOMATIC = "automatic"  # It only says what started the run.


class Run(models.Model):
    """One piece of background work, of a `core.workflows.Kind`. Only `planning.engine` changes it."""

    incident = models.ForeignKey(Incident, models.CASCADE, null=True, blank=True, related_name="runs")
    kind = models.CharField(max_length=16)
    lane = models.CharField(max_length=16, choices=Lane, blank=True)
    status = models.CharField(max_length=8, choices=RunStatus, default=RunStatus.WAITING)
    advisor = models.CharField(max_length=16)
    # Lower goes first: 1 to 4 for P1 to P4, then trials.
    urgency = models.PositiveSmallIntegerField()
    # Worked by the command that started it, and by the queue only if that command dies.
    inline = models.BooleanField(default=False)
    requested_by = models.CharField(max_length=200, blank=True)
    # The run whose facts this one took: the advice that a message is about, or the run that a trial repeats.
    based_on = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # The newest timeline entry when the facts were taken.
    last_entry_id = models.BigIntegerField(default=0)
    outcome = models.CharField(max_length=32, blank=True)
    error = models.TextField(blank=True)
    iterations = models.PositiveSmallIntegerField(default=0)
    # Of the last diagnosis, so that lists and charts need not open the steps.
    category = models.CharField(max_length=32, blank=True)
    headline = models.CharField(max_length=MAX_HEADLINE, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    deadline = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    setup_json = models.JSONField()
    facts_json = models.JSONField(default=list)
    # As typed, and up to megabytes long: the engine defers it and reads the facts.
    report = models.TextField()
    report_state = models.CharField(max_length=16, choices=ReportState, default=ReportState.STANDING)

    class Meta:
        indexes = [models.Index(fields=["status", "deadline"], name="run_by_status")]
        constraints = [
            models.UniqueConstraint(
                fields=["incident", "lane"],
                condition=models.Q(status="active") & ~models.Q(lane=""),
                name="one_active_run_per_lane",
            ),
            models.CheckConstraint(
                condition=models.Q(status="ended", outcome__gt="") | (~models.Q(status="ended") & models.Q(outcome="")),
                name="ended_runs_alone_have_an_outcome",
            ),
        ]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("run", args=[self.pk])

    @cached_property
    def setup(self) -> RunConfig:
        return RunConfig.model_validate(self.setup_json)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(Fact.model_validate(fact) for fact in self.facts_json)

    @facts.setter
    def facts(self, facts: Sequence[Fact]) -> None:
        self.facts_json = clean_json([fact.model_dump(mode="json", exclude_defaults=True) for fact in facts])

    def records(self) -> list[StepRecord]:
        return [step.record for step in self.steps.all()]

    @property
    def last_step(self) -> "Step | None":
        """Read from the prefetched steps, where they are."""
        return max(self.steps.all(), key=lambda step: step.pk, default=None)

    def effective_config(self) -> RunConfig:
        return effective_config(self.setup, self.records())

    @property
    def is_trial(self) -> bool:
        return self.kind in (Kind.TRIAL, Kind.SINGLE_CALL)

    @property
    def resumable(self) -> bool:
        # An event's first outcome is final, since its sender may already have been told.
        stopped = self.outcome in (Outcome.FAILED, Outcome.CANCELLED)
        # A drill's model runs are counted, and resuming one would spend without being counted.
        return (
            self.kind == Kind.RECOMMENDATION
            and (stopped or self.ran_out_of_rounds)
            and not self.setup_json.get("practice")
        )

    @property
    def ran_out_of_rounds(self) -> bool:
        """Whether three rounds went by without giving a diagnosis and actions that can be used."""
        if self.outcome != Outcome.NEEDS_OPERATOR_REVIEW:
            return False
        results = latest_results(self.setup.team, self.records())
        return not all(name in results and not results[name].findings for name in (DIAGNOSE, MITIGATE))

    @property
    def answered(self) -> bool:
        """It named a cause, or asked for more. No earlier run can become the current advice again."""
        return bool(self.category) or self.outcome == Outcome.NEEDS_INFORMATION

    def overtaken_by(self) -> "Run | None":
        """The newest of the incident's later runs to have answered. Only a resumed run can end after one."""
        later = Run.objects.filter(incident=self.incident_id or 0, kind__in=ADVICE, pk__gt=self.pk).order_by("-id")
        return next((run for run in later.defer("report", "setup_json", "facts_json") if run.answered), None)

    @property
    def ended(self) -> bool:
        return self.status == RunStatus.ENDED

    @property
    def state_label(self) -> str:
        return OUTCOME_LABELS.get(self.outcome) or ("Queued" if self.status == RunStatus.WAITING else "Running")


class Round(models.Model):
    """A saved `core.progress.RoundRecord`, so that a past verdict stands even if the rules change."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    goal = models.TextField(blank=True)
    steps = models.JSONField()
    rationale = models.TextField(blank=True)
    missing_information = models.JSONField()
    problems = models.JSONField()
    reviewer_ready = models.BooleanField(null=True)
    ready = models.BooleanField()
    feedback = models.TextField(blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["run", "number"], name="one_round_per_number")]

    def __str__(self) -> str:
        return f"Round {self.number} of run {self.run_id}"

    @property
    def accepted(self) -> bool:
        return not self.problems
