"""Messages for Slack, and how far the timelines have been read for them."""

from django.db import models
from django.utils import timezone

from incidents.models import Incident, TimelineEntry


class MessageKind(models.TextChoices):
    OPENED = "opened"
    RAISED = "raised"
    LEAD = "lead"
    OVERDUE = "overdue"
    RESOLVED = "resolved"
    REOPENED = "reopened"
    MERGED = "merged"
    ADVICE = "advice"
    UPDATE = "update"  # A stakeholder update that a person sent.
    PRIVATE = "private"  # The app's answer to one Slack user.
    REFRESH = "refresh"  # The app's message about the incident may need rewriting.


class MessageState(models.TextChoices):
    SENDING = "sending"
    SENT = "sent"
    FAILED = "failed"


class OutgoingMessage(models.Model):
    """Saved in the transaction of whatever it tells of. A merge leaves it with the incident whose thread it is for."""

    incident = models.ForeignKey(Incident, models.CASCADE, related_name="outgoing_messages")
    kind = models.CharField(max_length=16, choices=MessageKind)
    # Empty for the webhook, which has its channel built in.
    channel = models.CharField(max_length=100, blank=True)
    heading = models.CharField(max_length=300)
    text = models.TextField(blank=True)
    # A path on this site.
    link = models.CharField(max_length=200, blank=True)
    # The Slack user who alone sees a private message.
    recipient = models.CharField(max_length=32, blank=True)
    # Where the timeline says that a person sent this update.
    entry = models.OneToOneField(TimelineEntry, models.CASCADE, null=True, blank=True, related_name="outgoing")
    state = models.CharField(max_length=8, choices=MessageState, default=MessageState.SENDING)
    # Why it failed, or why it is waiting to be tried again.
    error = models.TextField(blank=True)
    timeouts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["state", "channel", "id"], name="message_queue")]
        verbose_name = "Slack message"

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.heading}"


class SlackChannel(models.Model):
    """Nobody may post here before `free_at`, which makes it the pace, the backoff and a worker's lease at once."""

    name = models.CharField(max_length=100, unique=True, blank=True)
    free_at = models.DateTimeField(default=timezone.now)
    # In a row.
    faults = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.name or "the webhook"


class SlackThread(models.Model):
    """The app's one message about an incident."""

    incident = models.OneToOneField(Incident, models.CASCADE, related_name="slack_thread")
    # As the service or the settings name it.
    channel = models.CharField(max_length=100)
    channel_id = models.CharField(max_length=32)
    ts = models.CharField(max_length=32)
    # A digest of the message, so that it is rewritten only when it would differ.
    shown = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["channel_id", "ts"], name="one_incident_per_thread")]

    def __str__(self) -> str:
        return f"Thread of #{self.incident_id} in {self.channel}"


class TimelineCursor(models.Model):
    """How far the timelines have been read for Slack. The one row exists while Slack is on."""

    started_at = models.DateTimeField(default=timezone.now)
    last_entry_id = models.BigIntegerField()
    # Lower ids that a transaction may yet commit, each with the Unix time at which it was first missed.
    missing = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Read up to entry {self.last_entry_id}"


class UpdateReminder(models.Model):
    incident = models.OneToOneField(Incident, models.CASCADE, related_name="+")
    # No update can be overdue before this. Null until the incident next changes.
    check_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # The due time that Slack was last told had passed.
    told_for = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Reminder for #{self.incident_id}"
