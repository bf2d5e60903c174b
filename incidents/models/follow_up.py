from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from incidents.models.incident import Incident


class FollowUpState(models.TextChoices):
    OPEN = "open", "Open"
    DONE = "done", "Done"
    DROPPED = "dropped", "Dropped"


class FollowUp(models.Model):
    """Work that an incident has left to do."""

    incident = models.ForeignKey(Incident, models.CASCADE, related_name="follow_ups")
    text = models.CharField(max_length=500)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    due_on = models.DateField(null=True, blank=True)
    state = models.CharField(max_length=16, choices=FollowUpState, default=FollowUpState.OPEN)
    # To a ticket or a pull request.
    link = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["state", "due_on"], name="follow_up_by_state")]
        constraints = [
            models.CheckConstraint(condition=models.Q(state__in=FollowUpState.values), name="follow_up_state_is_known")
        ]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return reverse("edit-follow-up", args=[self.pk])

    @property
    def overdue(self) -> bool:
        return self.state == FollowUpState.OPEN and self.due_on is not None and self.due_on < timezone.localdate()
