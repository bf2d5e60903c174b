"""Splits what was pasted into blocks: a command with its output, an attached file, or text with neither."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from planning.core.wording import shorten

MAX_EXCERPT_LINES = 12
MAX_EXCERPT_WIDTH = 400

PROGRAMS = (
    r"(?:sudo )?(?:kubectl|oc|helm|docker|systemctl|journalctl|psql|mysql|redis-cli|curl|openssl|dig|nslookup|nginx"
    r"|df|du|uptime|free|dmesg|ss|lsof|ssh|cat|tail|grep)\b"
)
_SHELL_PROMPT = re.compile(
    r" {0,8}(?:\([\w.-]{1,40}\) )?(?:"
    r"(?:\[[^\n$#]{1,100}\]|[\w.\[\]@-]{1,100}: ?[~/][^\s$#]{0,100} ?|[\w.-]{1,40}@[\w.-]{1,60}(?: \S{1,60})? ?"
    r"|(?:ba)?sh-[\d.]{1,6}|[~/][\w./-]{0,80} )[$#%] "
    r"|\$ |\u276f |PS [^>\n]{1,100}> "
    rf"|(?:[#%>+] |\u279c .{{0,80}}? )(?={PROGRAMS})"
    r"|(?=kubectl (?:-\S{1,80} (?:[^-\s]\S{0,80} )?){0,4}(?:get|describe|logs|top|events) "
    r"(?:[\w./=,:|'\"-]+ ?){1,14}+$)"
    r")(?P<command>\S.*)"
)
_CLIENT_PROMPT = re.compile(
    r" {0,8}(?:(?P<psql>[\w-]{1,63}=[*!]?[#>])|(?P<mysql>mysql>|(?:MariaDB|MySQL) \[[\w()-]{1,64}\]>)"
    r"|(?P<redis>[\w.-]{1,100}:\d{2,5}(?:\[\d+\])?>)) (?P<command>\S.*)"
)
_FILE_HEADING = re.compile(r"==> (.{1,300}) <==")
_FENCE = re.compile(r" {0,3}```[\w-]{0,20} *")


class Line(NamedTuple):
    # Unique among all that is read together, and higher in newer reports.
    number: int
    text: str


@dataclass(frozen=True)
class Block:
    # Which report it is from. A higher one is newer.
    report: int
    lines: Sequence[Line]
    # What was typed, without its prompt, and the whole line that it was on.
    command: str = ""
    prompt: Line | None = None
    # "psql", "mysql" or "redis", when the command was typed at that client's prompt.
    client: str = ""
    # The name of the file that it is from.
    file: str = ""

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def file_heading(name: str) -> str:
    """Marks the start of an attached file in a report, as `tail` does between files."""
    return f"==> {name} <=="


def holds_a_command(text: str) -> bool:
    return any(_SHELL_PROMPT.match(line) or _CLIENT_PROMPT.match(line) for line in text.split("\n"))


def opens_a_block(line: str) -> bool:
    return _opened_by(Line(0, line), Block(0, ()), is_empty=False) is not None


def number_lines(reports: Iterable[str]) -> list[list[Line]]:
    numbered: list[list[Line]] = []
    count = 0
    for report in reports:
        numbered.append([Line(number, text) for number, text in enumerate(report.split("\n"), start=count)])
        count += len(numbered[-1])
    return numbered


def split_blocks(report: int, lines: Sequence[Line]) -> Iterator[Block]:
    opening, body = Block(report, ()), list[Line]()
    for line in lines:
        if following := _opened_by(line, opening, is_empty=not body):
            yield from _closed(opening, body)
            opening, body = following, []
        elif not _FENCE.fullmatch(line.text):
            body.append(line)
    yield from _closed(opening, body)


def excerpt(*lines: Line | None) -> str:
    """The lines in their pasted order, with their common indentation removed."""
    texts = [line.text.rstrip() for line in sorted({line for line in lines if line and line.text.strip()})]
    texts = texts[:MAX_EXCERPT_LINES]
    margin = min((len(text) - len(text.lstrip(" ")) for text in texts), default=0)
    return "\n".join(shorten(text[margin:], MAX_EXCERPT_WIDTH) for text in texts)


def _opened_by(line: Line, current: Block, *, is_empty: bool) -> Block | None:
    if match := _SHELL_PROMPT.match(line.text):
        return Block(current.report, (), match["command"].strip(), line, file=current.file)
    if match := _CLIENT_PROMPT.match(line.text):
        client = next(name for name in ("psql", "mysql", "redis") if match[name])
        return Block(current.report, (), match["command"].strip(), line, client, current.file)
    if match := _FILE_HEADING.fullmatch(line.text):
        return Block(current.report, (), prompt=line, file=match[1])
    # A fence ends a block, unless it opens the output of the command above it.
    if _FENCE.fullmatch(line.text) and not is_empty:
        return Block(current.report, (), file=current.file)
    return None


def _closed(opening: Block, body: list[Line]) -> Iterator[Block]:
    if not opening.command and not any(line.text.strip() for line in body):
        return
    # Output that was indented as a whole, as in Markdown, is read as if it were not.
    if all(line.text.startswith("  ") or not line.text.strip() for line in body):
        margin = min((len(text) - len(text.lstrip(" ")) for _, text in body if text.strip()), default=0)
        body = [Line(number, text[margin:]) for number, text in body] if margin >= 4 else body
    yield Block(opening.report, body, opening.command, opening.prompt, opening.client, opening.file)
