"""The part of sed that people type from memory: s, p and d, each with an optional address."""

import re
from collections.abc import Iterator

from planning.drills.console.options import Options, parse_options
from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.patterns import Pattern, from_basic
from planning.drills.scenarios.scenario import MAX_OUTPUT

_ADDRESS = r"\d{1,9}|\$|/(?:\\.|[^/\\])*+/"
_PART = r"(?:\\.|(?!(?P=mark))[^\\])*+"
_COMMAND = re.compile(
    rf"\s*+(?:(?P<first>{_ADDRESS})(?:,(?P<last>{_ADDRESS}))?)?\s*+"
    rf"(?:(?P<verb>[pd])|s(?P<mark>[^\w\s\\])(?P<old>{_PART})(?P=mark)(?P<new>{_PART})(?P=mark)(?P<flags>[giIp]*))"
    r"\s*+(?:;|$)"
)


def sed_options(arguments: tuple[str, ...]) -> Options:
    """The script is under "expression", and the words are the files."""
    plain = ["-i" if word.startswith("-i.") else word for word in arguments if word]
    options = parse_options(plain, valued="e,expression", flags="i,in-place n,quiet r,E,regexp-extended")
    options.allow_only("expression in-place quiet regexp-extended follow-symlinks")
    if "expression" not in options:
        options.given["expression"] = [options.words.pop(0) if options.words else ""]
    return options


def edited(options: Options, lines: list[str]) -> list[str]:
    script, place, printed = ";".join(options.all("expression")), 0, []
    while place < len(script):
        if not (command := _COMMAND.match(script, place)) or re.search(r"\\\d", command["new"] or ""):
            raise NotRecorded("The console's sed knows s/old/new/, p and d, without back-references.")
        chosen, place = set(_addressed(command, lines, options)), command.end()
        if command["verb"] == "d":
            lines = [line for number, line in enumerate(lines) if number not in chosen]
        elif command["verb"] == "p":
            printed += [lines[number] for number in sorted(chosen)]
        else:
            before, lines = lines, list(_substituted(command, lines, chosen, options))
            printed += [new for old, new in zip(before, lines, strict=True) if old != new and "p" in command["flags"]]
    return printed if "quiet" in options else lines


def _pattern(text: str, options: Options, *, any_case: bool = False) -> Pattern:
    return Pattern(text if "regexp-extended" in options else from_basic(text), any_case=any_case)


def _addressed(command: re.Match[str], lines: list[str], options: Options) -> Iterator[int]:
    def named(address: str) -> set[int]:
        if not address.startswith("/"):
            return {(len(lines) if address == "$" else int(address)) - 1}
        pattern = _pattern(address[1:-1], options)
        return {number for number, line in enumerate(lines) if pattern.is_in(line)}

    starts = named(command["first"]) if command["first"] else set(range(len(lines)))
    ends, inside = named(command["last"]) if command["last"] else None, False
    for number in range(len(lines)):
        if inside or number in starts:
            yield number
            inside = ends is not None and number not in ends


def _substituted(command: re.Match[str], lines: list[str], chosen: set[int], options: Options) -> Iterator[str]:
    pattern = _pattern(command["old"], options, any_case="i" in command["flags"].lower())
    pieces, room = re.findall(r"\\.|.", command["new"]), MAX_OUTPUT
    for number, (line, spans) in enumerate(zip(lines, pattern.spans(lines), strict=True)):
        for start, end in reversed(spans[: None if "g" in command["flags"] else 1] if number in chosen else []):
            if (room := room - len(pieces) - pieces.count("&") * (end - start)) < 0:
                raise NotRecorded("That would add too much text.")
            line = line[:start] + "".join(line[start:end] if one == "&" else one[-1] for one in pieces) + line[end:]
        yield line
