from django.db import models
from django.utils import timezone


class AuditEntry(models.Model):
    """A change to how Sitrep behaves or who may use it. It never holds a secret."""

    at = models.DateTimeField(default=timezone.now)
    actor = models.CharField(max_length=200)
    # What sort of thing changed, such as "prompt", "source", "token" or "role".
    subject = models.CharField(max_length=64)
    text = models.TextField()

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "audit log"

    def __str__(self) -> str:
        return self.text
