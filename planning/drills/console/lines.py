"""Splits a typed line into pipelines of words, as a shell would. Only a simple loop is expanded."""

import re
from dataclasses import dataclass

from planning.drills.console.loops import written_out
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import NotRecorded

MAX_COMMANDS = 12
MAX_LOOPED_COMMANDS = 40

Words = tuple[str, ...]

_TOKEN = re.compile(
    r"""\s++|\#[^\n]*+|(?P<ignored>2>&1|(?:2>|<)\s*+/dev/null)|(?P<end>&&|\|\||[;&])|(?P<pipe>\|&?)"""
    r"""|(?P<hidden>[1&]?>\s*+/dev/null)|(?P<redirect>[<>])"""
    r"""|(?P<word>(?:'[^']*+'|"(?:[^"\\]|\\.)*+"|\\.|[^\s|;&<>'"\\])++)|(?P<unclosed>.)""",
    re.DOTALL,
)
_QUOTED = re.compile(r"""'([^']*+)'|"((?:[^"\\]|\\.)*+)"|\\(.)""", re.DOTALL)
_STRAIGHT = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2014": "--", "\u2013": "--"})
_BARE_SQL = re.compile(r"(?:select|show|table|alter|vacuum|checkpoint)\b|\\[a-z]", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"<[a-z][\w-]{0,40}>")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
# Programs that only run another, with their options that take a value.
_WRAPPERS = {"sudo": "u g", "watch": "n", "time": "", "env": "", "command": "", "timeout": "s k"}
_ALIASES = {"k": ("kubectl",), "egrep": ("grep", "-E"), "fgrep": ("grep", "-F"), "ll": ("ls", "-la")}


@dataclass(frozen=True)
class Pipeline:
    stages: tuple[Words, ...]
    hidden: bool = False


def split_line(line: str) -> tuple[Pipeline, ...]:
    line = line.translate(_STRAIGHT).replace("\\\n", " ").strip().removeprefix("$ ")
    if _BARE_SQL.match(line):
        return (Pipeline((("psql", "-c", line),)),)
    commands = written_out(line)
    most = MAX_COMMANDS if commands == line else MAX_LOOPED_COMMANDS
    pipelines: list[Pipeline] = []
    stages: list[list[str]] = [[]]
    hidden = False
    for token in _TOKEN.finditer(f"{commands}\n"):
        _refuse_what_needs_a_shell(token)
        if token["word"]:
            stages[-1].append(_QUOTED.sub(_unquoted, token["word"]))
        elif token["pipe"]:
            stages.append([])
        elif token["hidden"]:
            hidden = True
        elif token["end"] or "\n" in token[0]:
            pipelines.append(Pipeline(tuple(filter(None, map(_unwrapped, stages))), hidden))
            stages, hidden = [[]], False
    if sum(len(pipeline.stages) for pipeline in pipelines) > most:
        raise NotRecorded(f"A line may have at most {most} commands.")
    return tuple(pipeline for pipeline in pipelines if pipeline.stages)


def _refuse_what_needs_a_shell(token: re.Match[str]) -> None:
    if token["unclosed"]:
        raise NotRecorded("A quote is not closed.")
    if token["redirect"] and (placeholder := _PLACEHOLDER.match(token.string, token.start())):
        raise NotRecorded(f"Put a real value in place of {placeholder[0]}.")
    if token["redirect"]:
        raise NotRecorded("The console has no files to redirect to or from.")
    if token["word"] and re.search(r"\$\(|`", re.sub(r"'[^']*'", "", token["word"])):
        raise NotRecorded("The console does not substitute commands. Type the inner one first.")


def _unquoted(quoted: re.Match[str]) -> str:
    if quoted[2] is not None:
        return re.sub(r"\\([\"\\$`])", r"\1", quoted[2])
    return quoted[1] or quoted[3] or ""


def _unwrapped(words: list[str]) -> Words:
    while words and (words[0] in _WRAPPERS or _ASSIGNMENT.match(words[0])):
        rest = parse_options(words[1:], valued=_WRAPPERS.get(words[0], ""), until_first_word=True).words
        words = rest[1:] if words[0] == "timeout" else rest
    if not words:
        return ()
    program = words[0].rpartition("bin/")[2].lower()
    return (*_ALIASES.get(program, (program,)), *words[1:])
