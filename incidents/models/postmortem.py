from django.db import models
from django.utils import timezone

from incidents.models.incident import Incident


class PostmortemVersion(models.Model):
    """One save of an incident's postmortem. Versions are only ever added, and the highest number stands."""

    incident = models.ForeignKey(Incident, models.CASCADE, related_name="postmortems", db_index=False)
    number = models.PositiveIntegerField()
    markdown = models.TextField()
    saved_by = models.CharField(max_length=200)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["incident", "number"], name="one_postmortem_of_each_number")]

    def __str__(self) -> str:
        return f"Version {self.number} of the postmortem of #{self.incident_id}"
