"""Publishes the outcomes that are owed, each at least once."""

import logging
from datetime import timedelta
from functools import partial

from confluent_kafka import KafkaError, KafkaException, Message, Producer
from django.conf import settings
from django.utils import timezone

from planning.models import RunStatus
from sitrep.api.events import describe_event
from sitrep.intake.models import OwedOutcome

logger = logging.getLogger(__name__)

# The producer gives up on a message before its row is due again.
SEND_TIMEOUT = timedelta(seconds=20)
_LEASE = SEND_TIMEOUT * 1.5
_BATCH = 50
# These can pass a broker's limit on size. The API has them.
_BULKY = {"facts", "evidence"}


class Outbox:
    def __init__(self, producer: Producer) -> None:
        self._producer = producer
        self._delivered: list[int] = []

    def publish(self) -> None:
        self.settle(0)
        due = OwedOutcome.objects.filter(due_at__lte=timezone.now(), request__run__status=RunStatus.ENDED)
        for owed in due.order_by("id")[:_BATCH]:
            if OwedOutcome.objects.filter(pk=owed.pk, due_at=owed.due_at).update(due_at=timezone.now() + _LEASE):
                self._send(owed)

    def settle(self, seconds: float) -> None:
        """Delete the rows that the broker has confirmed."""
        self._producer.flush(seconds)
        if self._delivered:
            OwedOutcome.objects.filter(pk__in=self._delivered).delete()
            self._delivered.clear()

    def _send(self, owed: OwedOutcome) -> None:
        # Without the count of replays, every copy of an outcome is the same.
        outcome = describe_event(owed.request).model_dump_json(exclude={"replays": True, "result": _BULKY})
        try:
            self._producer.produce(
                settings.KAFKA_OUTCOMES_TOPIC,
                key=owed.request.request_id,
                value=outcome,
                on_delivery=partial(self._note_delivery, owed.pk),
            )
        except (BufferError, KafkaException) as error:
            logger.warning("An outcome could not be published, and will be tried again: %s", error)

    def _note_delivery(self, owed_id: int, error: KafkaError | None, message: Message) -> None:
        if error:
            logger.warning("An outcome could not be published, and will be tried again: %s", error.str())
        else:
            self._delivered.append(owed_id)
