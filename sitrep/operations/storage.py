"""Why the database cannot be used, in the same words for pages, the API, /healthz and `sitrep doctor`."""

import shutil
import sqlite3

from django.conf import settings
from django.db import connection
from psycopg.errors import DiskFull

# Below this, SQLite may be unable to grow its log for even one alert.
FULL_BELOW_BYTES = 1_000_000

DISK_FULL = "The database's disk is full, so nothing can be saved. Free some space on it"


def free_bytes() -> int | None:
    """On SQLite's disk. PostgreSQL's is another server's, and is known to be full only when a write fails."""
    return shutil.disk_usage(settings.DATA_DIR).free if connection.vendor == "sqlite" else None


def disk_is_full() -> bool:
    free = free_bytes()
    return free is not None and free < FULL_BELOW_BYTES


def database_problem(error: BaseException) -> str:
    """A sentence with no full stop."""
    cause = error.__cause__
    if isinstance(cause, DiskFull) or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL or disk_is_full():
        return DISK_FULL
    return "The database is busy" if "database is locked" in str(error) else "The database is unreachable"
