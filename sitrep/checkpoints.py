"""Copies SQLite's write-ahead log into the database from a thread of its own.

Left to SQLite, whichever request fills the log waits for the disk, and every writer waits behind it.
"""

import logging
import threading
import time

from django.db import Error, connection

logger = logging.getLogger(__name__)

_REST_SECONDS = 0.5


def checkpoint_in_background() -> None:
    threading.Thread(target=_keep_checkpointing, name="checkpoints", daemon=True).start()


def _keep_checkpointing() -> None:
    while True:
        time.sleep(_REST_SECONDS)
        try:
            with connection.cursor() as cursor:
                # A passive checkpoint blocks nobody, and costs nothing when there is nothing to copy.
                cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
        except Error as error:
            logger.warning("SQLite's log could not be copied into the database: %s", error)
