"""Asks sources all at once, under one deadline. A source that fails gives a report of why, never an exception."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace

from django.conf import settings
from django.db import Error as DatabaseError

from planning.core.evidence import SourceReport
from planning.core.lookups import CallTool
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.trail import with_trail
from planning.outgoing.attempt import Attempt

logger = logging.getLogger(__name__)

# Added to the attempt's own deadline, so that the sources' deadline comes first.
_SPARE_SECONDS = 60


def fetch_all(fetches: Sequence[Fetch], attempt: Attempt, *, probing: bool = False) -> list[SourceReport]:
    """A report for each, in order. Raises Aborted if the run is cancelled."""
    if not fetches:
        return []
    prepared = list(map(_prepare, fetches))
    ready = [each for each in prepared if isinstance(each, Fetch)]
    reports = attempt.wait(_read_all(ready, probing), settings.EVIDENCE_TIMEOUT + _SPARE_SECONDS) if ready else []
    answers = map(with_trail, ready, reports)
    return [next(answers) if isinstance(each, Fetch) else each for each in prepared]


def _prepare(fetch: Fetch) -> Fetch | SourceReport:
    """The report of why, if it cannot be asked."""
    try:
        return replace(fetch, prepared=fetch.kind.prepare(fetch))
    except DatabaseError:
        # No fault of the source's, and the step is tried again.
        raise
    except Exception as error:
        return _failure(fetch, error)


async def _read_all(fetches: Sequence[Fetch], probing: bool) -> list[SourceReport]:
    tasks = {asyncio.create_task(_read(fetch, probing)): fetch for fetch in fetches}
    try:
        done, _ = await asyncio.wait(tasks, timeout=settings.EVIDENCE_TIMEOUT)
    finally:
        # Not awaited: an MCP client tries to close its session even with a server that has stopped answering.
        for task in tasks:
            task.cancel()
    too_slow = f"It did not answer within {settings.EVIDENCE_TIMEOUT:g} seconds (SITREP_EVIDENCE_TIMEOUT)."
    return [task.result() if task in done else fetch.failure(too_slow) for task, fetch in tasks.items()]


async def _read(fetch: Fetch, probing: bool) -> SourceReport:
    try:
        # A source that is called by its name is read whole, whatever its kind.
        if fetch.lookup and not isinstance(fetch.lookup, CallTool):
            return await fetch.kind.look_up(fetch, fetch.lookup)
        return await (fetch.kind.probe(fetch) if probing else fetch.kind.read(fetch))
    except Exception as error:
        return _failure(fetch, error)


def _failure(fetch: Fetch, error: Exception) -> SourceReport:
    if isinstance(error, UnusableSource):
        return fetch.failure(str(error))
    logger.error("The source %s crashed", fetch.source.name, exc_info=error)
    return fetch.failure(f"An internal error ({type(error).__name__}) stopped it. The log has more.")
