from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone

from incidents.search_words import extra_words


class Priority(models.TextChoices):
    P1 = "P1", "P1"
    P2 = "P2", "P2"
    P3 = "P3", "P3"
    P4 = "P4", "P4"


class Status(models.TextChoices):
    OPEN = "open", "Open"
    TRIAGING = "triaging", "Triaging"
    IN_PROGRESS = "in_progress", "In Progress"
    RESOLVED = "resolved", "Resolved"


_REAL = models.Q(practice=False)


class RealIncidents(models.Manager["Incident"]):
    """The default, so that no list, count or lookup has to remember to leave drills out."""

    def get_queryset(self) -> models.QuerySet["Incident"]:
        return super().get_queryset().filter(_REAL)


class ExtraWordsField(models.TextField[str, str]):
    """Works its value out whenever it is saved, as `auto_now` does, so a bulk insert and a restore have it too."""

    SOURCES = ("title", "service", "cause", "stated_cause", "description")

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        words = extra_words(getattr(model_instance, name) for name in self.SOURCES)
        setattr(model_instance, self.attname, words)
        return words


class Incident(models.Model):
    title = models.CharField(max_length=200)
    service = models.CharField(max_length=100)
    priority = models.CharField(max_length=2, choices=Priority)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    description = models.TextField(blank=True)
    # Who leads it.
    assignee = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    acknowledged_at = models.DateTimeField(null=True, blank=True)
    acknowledged_by = models.CharField(max_length=200, blank=True)
    # What a person believes the cause to be while the incident runs. Advice works from it.
    stated_cause = models.TextField(blank=True)
    stated_by = models.CharField(max_length=200, blank=True)
    # A drill's copy. It is no part of real work, and never reaches Slack or a live source.
    practice = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # When the trouble began, which an alert may put before the incident was opened.
    started_at = models.DateTimeField(default=timezone.now)
    resolved_at = models.DateTimeField(null=True, blank=True)
    # What a person confirmed when resolving.
    category = models.CharField(max_length=32, blank=True)
    cause = models.TextField(blank=True)
    fix = models.TextField(blank=True)
    # The broken thing that its advice last named, as `Culprit.key` spells it.
    culprit = models.CharField(max_length=200, blank=True, default="", db_default="")
    # For search. A save of any of its sources must include it.
    extra_words = ExtraWordsField(blank=True, editable=False, default="", db_default="")
    # The incident that now holds this one's timeline, runs and alerts.
    merged_into = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+", db_index=False)
    # Rises with every change that an open page should show.
    revision = models.PositiveIntegerField(default=0)

    objects = RealIncidents()
    # For code that already holds one incident's id, and works on a drill too.
    with_practice = models.Manager["Incident"]()

    class Meta:
        # One for each way to combine the list's filters, so that a page reads only the rows that it shows.
        indexes = [
            models.Index("id", name="incident_by_id", condition=_REAL),
            models.Index("status", "id", name="incident_by_status", condition=_REAL),
            models.Index("priority", "id", name="incident_by_priority", condition=_REAL),
            models.Index("status", "priority", "id", name="incident_by_status_priority", condition=_REAL),
            models.Index(Lower("service"), "id", name="incident_by_service", condition=_REAL),
            models.Index(Lower("service"), "status", "id", name="incident_by_service_status", condition=_REAL),
            models.Index(Lower("service"), "priority", "id", name="incident_by_service_priority", condition=_REAL),
            models.Index(
                Lower("service"), "status", "priority", "id", name="incident_by_every_filter", condition=_REAL
            ),
            # For incidents that have happened before.
            models.Index(Lower("title"), "status", "id", name="incident_by_title", condition=_REAL),
            models.Index("culprit", "status", "id", name="incident_by_culprit", condition=_REAL),
            # Insights counts a period's incidents from this alone, without reading their long rows.
            models.Index(
                fields=["created_at", "service", "status", "category"],
                condition=_REAL & models.Q(merged_into=None),
                name="incident_for_insights",
            ),
        ]
        constraints = [
            models.CheckConstraint(condition=models.Q(priority__in=Priority.values), name="incident_priority_is_known"),
            models.CheckConstraint(condition=models.Q(status__in=Status.values), name="incident_status_is_known"),
        ]

    def __str__(self) -> str:
        return f"#{self.pk} {self.title}"

    def get_absolute_url(self) -> str:
        return reverse("incident", args=[self.pk])

    def survivor(self) -> "Incident":
        """This incident, or the one that its merges lead to."""
        incident = self
        while incident.merged_into:
            incident = incident.merged_into
        return incident
