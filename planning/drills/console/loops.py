"""Writes a simple `for` loop out as the commands that it stands for."""

import re
import shlex
from collections.abc import Iterator

from planning.drills.console.outcomes import NotRecorded

MAX_ROUNDS = 20
MAX_WRITTEN_OUT = 10_000

_QUOTED = re.compile(r"""'[^']*+'|"(?:[^"\\]|\\.)*+"|\\.|(?<!\S)\#[^\n]*+""", re.DOTALL)
_START = r"(?:^|(?<=[;&|\n]))[ \t]*+"
_OPENING = re.compile(rf"{_START}(?:do\s++)?(?:for|while|until|if)[ (]")
_FOR = re.compile(
    rf"{_START}for +(?P<name>[A-Za-z_]\w*+) +in +(?P<values>[^;\n]*+)[;\n]\s*+do\s(?P<body>.*?)[;\n][ \t]*+done\b",
    re.DOTALL,
)
_SEQ = re.compile(r"(?:\$\(|`) *seq +(?:(\d{1,9}) +)?(\d{1,9}) *[)`]")
_RANGE = re.compile(r"\{(0|[1-9]\d{0,8})\.\.(0|[1-9]\d{0,8})\}")
_PLAIN = re.compile(r"[\w ./:@%+=,?-]{0,200}")
_SIMPLE_ONLY = (
    "The console's only loop is: for NAME in WORDS; do COMMANDS; done. "
    "It has no conditions, no loop within a loop, and no pipe or redirection of a whole loop."
)


def written_out(line: str) -> str:
    # Of the same length, so that a place in one is the same place in the other.
    bare = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), line)
    if not _OPENING.search(bare):
        return line
    loops = list(_FOR.finditer(bare))
    if len(loops) != len(_OPENING.findall(bare)) or any(map(_is_piped, loops)):
        raise NotRecorded(_SIMPLE_ONLY)
    for loop in reversed(loops):
        values, body = (line[slice(*loop.span(part))] for part in ("values", "body"))
        rounds = (_substituted(body, loop["name"], value) for value in _values(values))
        line = line[: loop.start()] + "\n".join(rounds) + line[loop.end() :]
        if len(line) > MAX_WRITTEN_OUT:
            raise NotRecorded(f"Written out, a loop may have at most {MAX_WRITTEN_OUT:,} characters.")
    return line


def _is_piped(loop: re.Match[str]) -> bool:
    before, after = loop.string[: loop.start()], loop.string[loop.end() :]
    return before.endswith("|") or not re.match(r" *+(?:2>&1|2> *+/dev/null)? *+(?:$|[;\n]|&&)", after)


def _values(text: str) -> list[str]:
    try:
        words = shlex.split(_SEQ.sub(_as_range, text))
    except ValueError:
        raise NotRecorded("A quote is not closed.") from None
    values = [value for word in words for value in _counted(word)]
    if len(values) > MAX_ROUNDS:
        raise NotRecorded(f"A loop may have at most {MAX_ROUNDS} rounds.")
    if not values or not all(map(_PLAIN.fullmatch, values)):
        raise NotRecorded("A loop goes over plain words, {1..5} or $(seq 5). Type the words out.")
    return values


def _as_range(seq: re.Match[str]) -> str:
    first, last = int(seq[1] or 1), int(seq[2])
    return f"{{{first}..{last}}}" if first <= last else ""


def _counted(word: str) -> Iterator[str]:
    if not (found := _RANGE.search(word)):
        yield word
        return
    first, last = int(found[1]), int(found[2])
    step = 1 if first <= last else -1
    for number in range(first, last + step, step)[: MAX_ROUNDS + 1]:
        yield f"{word[: found.start()]}{number}{word[found.end() :]}"


def _substituted(body: str, name: str, value: str) -> str:
    """As in a shell, single quotes and a backslash keep the name as it is, but not single quotes within double ones."""
    variable = rf"\\.|(?P<variable>\${name}\b|\$\{{{name}\}})"

    def replaced(found: re.Match[str]) -> str:
        return value if found["variable"] else found[0]

    def outside(found: re.Match[str]) -> str:
        return re.sub(variable, replaced, found[0]) if found[0].startswith('"') else replaced(found)

    return re.sub(rf"{_QUOTED.pattern}|{variable}", outside, body)
