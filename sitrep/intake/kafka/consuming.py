"""The loop of `sitrep consume`."""

import logging
import threading
from collections.abc import Mapping
from contextlib import suppress

from confluent_kafka import Consumer, KafkaException, Message, Producer
from django.conf import settings
from django.db import close_old_connections

from planning.engine.work import DATABASE_TROUBLE
from sitrep.celery import app
from sitrep.intake.kafka.messages import PASSING_TROUBLE, store
from sitrep.intake.kafka.outbox import SEND_TIMEOUT, Outbox

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 1
_GOODBYE_SECONDS = 2


class EventConsumer:
    def __init__(self, options: Mapping[str, str]) -> None:
        """`options` are librdkafka's. Raises KafkaException if it does not know one."""
        shared = {"bootstrap.servers": settings.KAFKA_BROKERS, "client.id": "sitrep"}
        reading = {
            "group.id": settings.KAFKA_GROUP,
            "auto.offset.reset": "earliest",
            "auto.commit.interval.ms": 1000,
            # A topic that is made after the start is found this soon.
            "topic.metadata.refresh.interval.ms": 10_000,
        }
        writing = {"enable.idempotence": True, "message.timeout.ms": SEND_TIMEOUT.seconds * 1000}
        # Only an offset that `_take` has stored is ever committed, whatever the options say.
        self._consumer = Consumer({**shared, **reading, **options, "enable.auto.offset.store": False})
        self._outbox = Outbox(Producer({**shared, **writing, **options}))
        self._held: Message | None = None

    def run(self, stop: threading.Event) -> None:
        self._consumer.subscribe([settings.KAFKA_EVENTS_TOPIC])
        while not stop.is_set():
            try:
                self._outbox.publish()
                self._take()
            except PASSING_TROUBLE as error:
                logger.warning("Waiting to try again: %s", error)
                close_old_connections()
                stop.wait(_RETRY_SECONDS)
        self._leave()

    def _take(self) -> None:
        message = self._held if self._held is not None else self._consumer.poll(_POLL_SECONDS)
        if message is None:
            return
        if error := message.error():
            if error.fatal():
                raise KafkaException(error)
            logger.warning("Kafka says: %s", error.str())
            return
        self._held = message
        store(message)
        self._held = None
        # If the partition has gone to another consumer, the request id makes its copy harmless.
        with suppress(KafkaException):
            self._consumer.store_offsets(message)
        if settings.EMBEDDED:
            # Nothing reads this process's queue. The server's sweep finds the work.
            app.control.purge()

    def _leave(self) -> None:
        # With the broker gone, closing would wait for the session to time out.
        closing = threading.Thread(target=self._consumer.close, daemon=True)
        closing.start()
        with suppress(*DATABASE_TROUBLE):
            self._outbox.settle(_GOODBYE_SECONDS)
        closing.join(_GOODBYE_SECONDS)
