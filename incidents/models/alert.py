from django.db import models
from django.utils import timezone

from incidents.models.incident import Incident, Priority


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


class Alert(models.Model):
    """One occurrence of an alert. Its state only moves towards resolved."""

    key = models.CharField(max_length=64, unique=True)
    # The same for every occurrence of this alert.
    series = models.CharField(max_length=64, db_index=True)
    # Null for an ending that came alone. It is kept so that its firing, if that comes late, opens nothing.
    incident = models.ForeignKey(Incident, models.CASCADE, null=True, blank=True, related_name="alerts")
    sender = models.CharField(max_length=32)
    state = models.CharField(max_length=16, choices=AlertState)
    name = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    # The pod or host that tells it from others of the same name.
    place = models.CharField(max_length=200, blank=True)
    # Its description, values and labels.
    details = models.TextField(blank=True)
    # The sender's own word, and what it was taken to mean.
    severity = models.CharField(max_length=200, blank=True)
    priority = models.CharField(max_length=2, choices=Priority)
    # Pairs of a label and an http(s) address. They are shown, and never fetched.
    links = models.JSONField(default=list, blank=True)
    is_test = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.name} on {self.place}" if self.place and self.place not in self.name else self.name

    @property
    def ended(self) -> bool:
        return self.state == AlertState.RESOLVED

    @property
    def headline(self) -> str:
        severity = f" ({self.severity})" if self.severity else ""
        return f"{self}{severity}: {self.summary}" if self.summary else f"{self}{severity}"
