from django.conf import settings
from django.db import models
from django.utils import timezone

from incidents.models import Incident, TimelineEntry


class SlackAccount(models.Model):
    """Who a Slack user is in Sitrep. They act with that account's role, as it is when they act."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="slack_account")
    slack_user = models.CharField("Slack id", max_length=32, unique=True)
    # Only to show. Names change hands, and ids do not.
    slack_name = models.CharField("Slack name", max_length=100, blank=True)
    linked_at = models.DateTimeField("linked", default=timezone.now)

    class Meta:
        verbose_name = "linked Slack account"

    def __str__(self) -> str:
        return f"@{self.slack_name} ({self.slack_user})" if self.slack_name else self.slack_user


class LinkCode(models.Model):
    """A code that has not been typed into Slack yet."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Slack link code for {self.user}"


class EventKind(models.TextChoices):
    COMMAND = "command"
    BUTTON = "button"
    REPLY = "reply"
    REACTION = "reaction"


class SlackEvent(models.Model):
    """Something that a person did in Slack, saved before Slack is told that it arrived.

    A merge leaves it with its own incident. A reply then follows the merge, as any note does, and a press is refused,
    since its sender has not seen the incident that it would change.
    """

    # The same in each of Slack's retries.
    key = models.CharField(max_length=200, unique=True)
    kind = models.CharField(max_length=16, choices=EventKind)
    slack_user = models.CharField(max_length=32)
    channel_id = models.CharField(max_length=32, blank=True)
    # Of the message that was written or reacted to.
    ts = models.CharField(max_length=32, blank=True, db_index=True)
    incident = models.ForeignKey(Incident, models.CASCADE, null=True, blank=True, related_name="+")
    # A reply's words, a button's name, or the answer to a command.
    text = models.TextField(blank=True)
    # What it put on the timeline.
    entry = models.ForeignKey(TimelineEntry, models.CASCADE, null=True, blank=True, related_name="+")
    received_at = models.DateTimeField(default=timezone.now)
    # Null once it has been acted on.
    due_at = models.DateTimeField(default=timezone.now, null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} by {self.slack_user}"
