"""Pairs what was pasted, and what sources read, with the commands that show it."""

import re
import shlex
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.readers.blocks import Block, number_lines, split_blocks

_CLIENTS = {"psql": "psql -c", "mysql": "mysql -e"}
# The others are Sitrep's own conclusions, or remarks on how it read.
_READ = (FactKind.EVIDENCE, FactKind.DEPLOYMENT, FactKind.OUTPUT, FactKind.EXCERPT)


class Output(NamedTuple):
    at: datetime
    # Empty for text that was pasted with no command.
    command: str
    text: str
    # By a source, so that no person's words are in it.
    is_fetched: bool = False


def pasted_outputs(text: str, at: datetime) -> Iterator[Output]:
    (lines,) = number_lines([text])
    for block in split_blocks(0, lines):
        yield Output(at, _shell_line(block), block.text.strip("\n"))


def source_outputs(report: SourceReport, at: datetime) -> Iterator[Output]:
    """A run keeps a source's facts and not its whole answer, so these are parts of what each command printed."""
    looks = [look for look in report.trail if look.command and not look.failed]
    unplaced = list(dict.fromkeys(fact.text for fact in report.facts if fact.kind in _READ))
    for look in looks:
        # A quoted log begins with its look's title.
        own = [text for text in unplaced if text.startswith(look.what) and "\n" in text]
        shown = [text.partition("\n")[2] for text in own]
        if len(looks) == 1 and not own:
            own = shown = unplaced
        unplaced = [text for text in unplaced if text not in own]
        yield Output(at, look.command, "\n".join(shown) or f"# Only a summary was kept: {look.found}", is_fetched=True)
    if unplaced:
        yield Output(at, f"cat {shlex.quote(f'{report.name}-excerpts.txt')}", "\n\n".join(unplaced), is_fetched=True)


def _shell_line(block: Block) -> str:
    if block.client == "redis":
        return f"redis-cli {block.command}"
    if block.client:
        return f"{_CLIENTS[block.client]} {_quoted(block.command)}"
    return block.command or (f"cat {shlex.quote(block.file)}" if block.file else "")


def _quoted(statement: str) -> str:
    return shlex.quote(statement) if re.search(r'["$`\\]', statement) else f'"{statement}"'
