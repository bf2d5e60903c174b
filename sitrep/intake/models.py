from django.db import models
from django.utils import timezone

from planning.models import EventRequest


class SetAsideMessage(models.Model):
    """A Kafka message that could not be used. It is kept here so that its partition can move on."""

    at = models.DateTimeField(default=timezone.now)
    topic = models.CharField(max_length=255)
    partition = models.PositiveIntegerField()
    offset = models.BigIntegerField()
    reason = models.TextField()
    # Its beginning, without secrets. The whole of it is still in Kafka, at the place above.
    body = models.TextField(blank=True)
    # The same for each redelivery. A place alone is not, since a topic can be made again.
    key = models.CharField(max_length=64, unique=True, editable=False)

    class Meta:
        verbose_name = "set-aside Kafka message"

    def __str__(self) -> str:
        return f"{self.topic}[{self.partition}]@{self.offset}"


class OwedOutcome(models.Model):
    """The outbox. A row is written with the request, and deleted once the broker has the request's outcome."""

    request = models.ForeignKey(EventRequest, models.CASCADE, related_name="+")
    # Pushed forward by the consumer that is sending it, so that another takes over only if that one dies.
    due_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"The outcome of {self.request}"
