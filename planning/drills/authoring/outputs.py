"""Pairs what was pasted, and what sources read, with the commands that show it."""

import re
import shlex
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.readers.blocks import Block, number_lines, split_blocks

_CLIENTS = {"psql": "psql -c", "mysql": "mysql -e"}
# The others are Sitrep's own conclusions, or remarks on how it read.
_READ = (FactKind.EVIDENCE, FactKind.DEPLOYMENT, FactKind.OUTPUT)


class Output(NamedTuple):
    at: datetime
    # Empty for text that was pasted with no command.
    command: str
    text: str


def pasted_outputs(text: str, at: datetime) -> Iterator[Output]:
    (lines,) = number_lines([text])
    for block in split_blocks(0, lines):
        yield Output(at, _shell_line(block), block.text.strip("\n"))


def source_outputs(report: SourceReport, at: datetime) -> Iterator[Output]:
    """A run keeps a source's facts and not its whole answer, so these are parts of what each command printed."""
    looks = [look for look in report.trail if look.command and not look.failed]
    read = [fact.text for fact in report.facts if fact.kind in _READ]
    excerpts = _excerpts([fact.text for fact in report.facts if fact.kind is FactKind.EXCERPT], at)
    for number, look in enumerate(looks):
        titled = [text.partition("\n")[2] for text in read if text.startswith(look.what) and "\n" in text]
        quoted = excerpts.pop(look.command, "")
        # The first look of a source with no readers is the one that its facts came from.
        whole = read if number == 0 and not look.command.startswith("kubectl") else []
        yield Output(
            at, look.command, "\n".join(titled or whole) or quoted or f"# Only a summary was kept: {look.found}"
        )
    yield from (Output(at, command, text) for command, text in excerpts.items())


def _excerpts(texts: Sequence[str], at: datetime) -> dict[str, str]:
    """By command. Several detections may quote one table, each with its heading."""
    lines: dict[str, list[str]] = {}
    for output in (each for text in texts for each in pasted_outputs(text, at) if each.command and each.text):
        earlier = lines.setdefault(output.command, [])
        earlier.extend([line for line in output.text.split("\n") if line not in earlier])
    return {command: "\n".join(each) for command, each in lines.items()}


def _shell_line(block: Block) -> str:
    if block.client == "redis":
        return f"redis-cli {block.command}"
    if block.client:
        return f"{_CLIENTS[block.client]} {_quoted(block.command)}"
    return block.command or (f"cat {shlex.quote(block.file)}" if block.file else "")


def _quoted(statement: str) -> str:
    return shlex.quote(statement) if re.search(r'["$`\\]', statement) else f'"{statement}"'
