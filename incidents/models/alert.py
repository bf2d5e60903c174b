import re
from datetime import timedelta

from django.db import models
from django.utils import timezone

from incidents.models.incident import Incident, Priority

# Senders repeat a firing alert every 4 or 12 hours by default, and few are set to more than a day.
STALE_AFTER = timedelta(hours=25)


class AlertState(models.TextChoices):
    FIRING = "firing"
    ACKNOWLEDGED = "acknowledged"
    RESOLVED = "resolved"


class AlertGroup(models.Model):
    """Alerts that their sender says belong together. Its row is the lock that their deliveries take in turn."""

    # A digest, since a sender's own key can be long or secret.
    key = models.CharField(max_length=64, unique=True)
    # Where the group's new alerts go, until a person resolves it.
    incident = models.ForeignKey(Incident, models.SET_NULL, null=True, blank=True, related_name="alert_groups")
    # How many alerts the sender left out of its last delivery. Any of them may be firing.
    hidden = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Alert group {self.pk}"


class AlertQuerySet(models.QuerySet["Alert"]):
    def shown_on(self, incident: Incident) -> "AlertQuerySet":
        return self.filter(models.Q(incident=incident) | models.Q(carried_to=incident))

    def firing(self) -> "AlertQuerySet":
        """Neither ended nor stale. A sender's test never ends, and is left out too."""
        return self.filter(ended_at=None, is_test=False, heard_at__gt=timezone.now() - STALE_AFTER)


class Alert(models.Model):
    """One occurrence of an alert. Its state only moves towards resolved."""

    key = models.CharField(max_length=64, unique=True)
    # The same for every occurrence of this alert.
    series = models.CharField(max_length=64, db_index=True)
    # Null for an ending that came alone. It is kept so that its firing, if that comes late, opens nothing.
    incident = models.ForeignKey(Incident, models.CASCADE, null=True, blank=True, related_name="alerts")
    # The later incident that shows it too, because it was still firing when its own had been resolved.
    carried_to = models.ForeignKey(Incident, models.SET_NULL, null=True, blank=True, related_name="carried_alerts")
    sender = models.CharField(max_length=32)
    state = models.CharField(max_length=16, choices=AlertState)
    name = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    # The pod or host that tells it from others of the same name.
    place = models.CharField(max_length=200, blank=True)
    # The names of what it is about, such as its namespace and pod, by the placeholder that each fills.
    subject = models.JSONField(default=dict, blank=True)
    # Its description, values and labels.
    details = models.TextField(blank=True)
    # Its rule's PromQL, and the labels that pick out its series. Both are empty if the sender gave no expression.
    expression = models.TextField(blank=True, default="", db_default="")
    labels = models.JSONField(default=dict, blank=True)
    # The sender's own word, and what it was taken to mean.
    severity = models.CharField(max_length=200, blank=True)
    priority = models.CharField(max_length=2, choices=Priority)
    # Pairs of a label and an http(s) address. They are shown, and never fetched.
    links = models.JSONField(default=list, blank=True)
    is_test = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # By our clock: when its ending arrived, or until then its latest repeat.
    heard_at = models.DateTimeField(default=timezone.now)

    objects = AlertQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["name", "incident"], name="alert_by_name")]

    def __str__(self) -> str:
        return f"{self.name} on {self.place}" if self.place and self.place not in self.name else self.name

    @property
    def ended(self) -> bool:
        return self.state == AlertState.RESOLVED

    @property
    def stale(self) -> bool:
        """Its ending may have been lost, or it may be silenced."""
        return not self.ended and self.heard_at <= timezone.now() - STALE_AFTER

    @property
    def runbook_url(self) -> str:
        return next((url for label, url in self.links if re.match(r"(?i)(run|play) ?book", label)), "")

    @property
    def headline(self) -> str:
        severity = f" ({self.severity})" if self.severity else ""
        return f"{self}{severity}: {self.summary}" if self.summary else f"{self}{severity}"


class Heartbeat(models.Model):
    """An alert that always fires, to show that alerts get through. It is never an incident."""

    sender = models.CharField(max_length=32)
    name = models.CharField(max_length=200)
    # The cluster or Prometheus that it comes from, if its labels say.
    origin = models.CharField(max_length=200, blank=True)
    heard_at = models.DateTimeField(default=timezone.now)
    # Its sender has said that it ended, which means that the rule is no longer evaluated.
    ended = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sender", "name", "origin"], name="one_row_per_heartbeat")]

    def __str__(self) -> str:
        return f"{self.name} from {self.origin or self.sender}"

    @property
    def stale(self) -> bool:
        return self.heard_at <= timezone.now() - STALE_AFTER
