"""What a trainee has gathered in a drill's console. It reads only their own transcript, and never the scenario."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from incidents.text import shorten
from planning.core.detections import Detection
from planning.core.evidence import SourceReport
from planning.core.facts import Fact, FactKind
from planning.core.lookups import Look
from planning.core.rechecks import identity, with_needs
from planning.evidence.fetch import Fetch, UnusableSource
from planning.evidence.source_kind import SourceKind
from planning.library.signatures import shipped_signatures
from planning.models import DrillCommand
from planning.models.sources import EvidenceSource
from planning.readers.facts import detection_facts, survey_facts, unread_text
from planning.readers.reading import MAX_DETECTIONS, Reading, read_reports

Commands = Sequence[DrillCommand]

_READS_A_HOST_LOG = re.compile(r"\b(?:journalctl|dmesg)\b|[/.]logs?\b")
_OLD_LINES = "A log has errors that may be from before you acted. Compare their times with your action's."


class Recorded(SourceKind):
    """Its settings name a `drill`, and those of its `commands` to read. Of one line, only the newest reply counts."""

    name = "recorded"
    label = "A drill's console"
    editable = False

    def serves(self, source: EvidenceSource, incident_id: int | None) -> bool:
        # No stored source of this kind is ever asked: `practice.py` makes one for each run of a drill.
        return False

    def prepare(self, fetch: Fetch) -> SourceReport:
        named = fetch.source.settings
        commands = list(DrillCommand.objects.filter(drill=named.get("drill", 0), pk__in=named.get("commands", ())))
        if not commands:
            raise UnusableSource("Nothing has been gathered in a drill's console.")
        return _report(fetch, commands)

    async def read(self, fetch: Fetch) -> SourceReport:
        report: SourceReport = fetch.prepared
        return report


KIND = Recorded()


def _report(fetch: Fetch, commands: Commands) -> SourceReport:
    newest = {command.line: command for command in commands}
    current = [command for command in commands if newest[command.line] is command]
    looks = [command for command in current if command.kind == "look"]
    earlier = [each for each in commands if newest[each.line] is not each and newest[each.line].kind == "look"]
    texts = _texts(fetch, looks)
    reading = _read(fetch, texts)
    past = _only_in_logs(fetch, reading, commands, looks)
    detections = [detection for detection in reading.detections if _part(detection) not in past]
    facts = [
        *(_gap(fetch, command) for command in current if command.kind != "look"),
        *([fetch.fact(FactKind.OMISSION, _OLD_LINES)] if past else []),
        *_detection_facts(detections[:MAX_DETECTIONS]),
        *survey_facts(reading),
        *(_output_fact(fetch, text, unread_text(reading, place)) for place, text in enumerate(texts)),
    ]
    return fetch.report(
        facts=facts,
        trail=tuple(_look(fetch, command) for command in current),
        # A fault is gone only if the commands that answered again were enough to show it before.
        read_in_full=sorted(_parts(_read(fetch, _texts(fetch, earlier))) - past),
        further_detections=tuple(map(identity, detections[MAX_DETECTIONS:])),
    )


def _only_in_logs(fetch: Fetch, reading: Reading, commands: Commands, looks: Commands) -> set[str]:
    """After an action, what rests on a host's log may be from before it."""
    between = DrillCommand.objects.filter(drill=commands[0].drill_id, pk__range=(commands[0].pk, commands[-1].pk))
    if not (fetch.rechecking and between.filter(kind="action").exists()):
        return set()
    others = [command for command in looks if not _READS_A_HOST_LOG.search(command.line)]
    return _parts(reading) - _parts(_read(fetch, _texts(fetch, others)))


def as_pasted(line: str, output: str) -> str:
    return f"$ {line}\n{output}"


def _texts(fetch: Fetch, commands: Commands) -> list[str]:
    return [fetch.safe(as_pasted(command.line, command.output)) for command in commands]


def _read(fetch: Fetch, texts: Sequence[str]) -> Reading:
    return read_reports(texts, shipped_signatures(), fetch.now, most=None)


def _detection_facts(detections: Sequence[Detection]) -> Iterator[Fact]:
    for fact in detection_facts(detections):
        yield with_needs(fact, [_part(fact.detection)]) if fact.detection else fact


def _parts(reading: Reading) -> set[str]:
    return set(map(_part, reading.detections))


def _part(detection: Detection) -> str:
    return quote(identity(detection))


def _output_fact(fetch: Fetch, text: str, unread: str | None) -> Fact:
    # The empty `log` keeps the readers from judging it a second time.
    return fetch.fact(FactKind.EVIDENCE, text, log="", verbatim="yes").model_copy(update={"unread": unread})


def _gap(fetch: Fetch, command: DrillCommand) -> Fact:
    text = f"`{shorten(command.line, 200)}` gave nothing to read this time. {command.output}"
    return fetch.fact(FactKind.OMISSION, fetch.safe_line(text, 500))


def _look(fetch: Fetch, command: DrillCommand) -> Look:
    failed, count = command.kind != "look", len(command.output.splitlines())
    found = command.output if failed else f"{count:,} {'line' if count == 1 else 'lines'} of output."
    why = "It was run again." if fetch.rechecking else "It was added to the facts."
    return fetch.look(command.subject or command.line, found, command.line, why=why, failed=failed)
