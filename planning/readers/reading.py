"""Runs every reader over an incident's reports, then the signatures over what is left, and ranks what they found."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from planning.core.detections import Detection
from planning.readers.blocks import Block, Line, number_lines, split_blocks
from planning.readers.reader import Observations, Paste, Reader
from planning.readers.registry import READERS
from planning.readers.signatures import Signatures

logger = logging.getLogger(__name__)

MAX_DETECTIONS = 8
_CONFIDENCE_ORDER = ("high", "medium", "low")


@dataclass
class Reading(Observations):
    """What all the readers observed. Its detections are ranked, and their commands filled."""

    # The lines of each report, in the order given.
    reports: Sequence[Sequence[Line]] = ()


def read_reports(
    reports: Sequence[str],
    signatures: Signatures,
    now: datetime,
    alerts: Observations | None = None,
    *,
    most: int | None = MAX_DETECTIONS,
) -> Reading:
    """The reports are already redacted, and come oldest first. They outrank what `alerts` say at the same depth."""
    reading = Reading(reports=number_lines(reports))
    blocks = [block for place, lines in enumerate(reading.reports) for block in split_blocks(place, lines)]
    for reader in READERS:
        seen = _observe(reader, Paste(blocks, signatures, now))
        blocks = list(_without(seen.understood, blocks)) if seen.understood else blocks
        reading.detections += seen.detections
        reading.healthy += seen.healthy
        reading.wanted += seen.wanted
        reading.understood |= seen.understood
        reading.technologies |= seen.technologies
        reading.values |= seen.values
    reading.detections += _known_errors(reading, signatures)
    if alerts:
        _add_alerts(reading, alerts)
    reading.detections = [found.filled(reading.values) for found in _ranked(reading.detections)[:most]]
    return reading


def _add_alerts(reading: Reading, alerts: Observations) -> None:
    reading.detections += alerts.detections
    reading.wanted += alerts.wanted
    reading.technologies |= alerts.technologies
    # A pod's name is of no use beside the namespace of some other paste.
    if all(reading.values.get(name, value) == value for name, value in alerts.values.items()):
        reading.values |= alerts.values


def _observe(reader: Reader, paste: Paste) -> Observations:
    try:
        return reader(paste)
    except Exception:
        # Output comes in endless shapes. One that trips a reader is left to be read as plain lines.
        logger.exception("The reader %s failed.", reader.__module__)
        return Observations()


def _without(understood: set[int], blocks: Sequence[Block]) -> Iterator[Block]:
    """What one reader has judged, the next does not judge again."""
    for block in blocks:
        rest = [line for line in block.lines if line.number not in understood]
        if len(rest) == len(block.lines):
            yield block
        elif any(line.text.strip() for line in rest):
            yield replace(block, lines=rest)


def _known_errors(reading: Reading, signatures: Signatures) -> Iterator[Detection]:
    explained: set[int] = set()
    for lines in reversed(reading.reports):
        for hit in signatures.find([line for line in lines if line.number not in reading.understood]):
            # A line that holds two known errors tells of one failure.
            if hit.line.number not in explained:
                explained.add(hit.line.number)
                yield hit.detection


def _ranked(detections: Sequence[Detection]) -> list[Detection]:
    """A cause comes before its effects, and state that was read before an error that was only recognised."""
    ordered = sorted(detections, key=_rank)
    distinct: dict[object, Detection] = {}
    for detection in ordered:
        distinct.setdefault((detection.fault, detection.culprit), detection)
    return list(distinct.values())


def _rank(detection: Detection) -> tuple[int, bool, bool, int]:
    is_state = detection.basis == "state"
    doubt = _CONFIDENCE_ORDER.index(detection.confidence) if is_state else 0
    # An exit status or an exception that nothing explains says less than any known error beside it.
    return detection.depth, detection.category == "unknown", not is_state, doubt
