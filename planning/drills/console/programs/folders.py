"""Folders, known from a recorded `ls -l`, and what `stat` said of their entries."""

import posixpath
import re
from fnmatch import fnmatchcase

from planning.drills.console.lines import Words
from planning.drills.console.options import Options, parse_options
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown
from planning.drills.console.programs.files import MAX_FILES
from planning.drills.console.recorded import Recorded

# Each letter of stat's --format, and where the full output has its value.
_STAT_FIELDS = {
    "n": r"File: (\S+)",
    "s": r"Size: (\d+)",
    "a": r"Access: \(0?(\d+)/",
    "A": r"Access: \(\d+/(\S+)\)",
    "u": r"Uid: \( *(\d+)",
    "U": r"Uid: \( *\d+/ *(\S+)\)",
    "g": r"Gid: \( *(\d+)",
    "G": r"Gid: \( *\d+/ *(\S+)\)",
    "y": r"Modify: (.+)",
    "z": r"Change: (.+)",
}


def listings(recorded: Recorded) -> dict[str, list[str]]:
    asked = ((parse_options(entry.words[1:]), entry) for entry in recorded.of("ls"))
    return {
        posixpath.normpath(options.words[0]): entry.output.splitlines()
        for options, entry in asked
        if len(options.words) == 1 and "l" in options
    }


def ls(words: Words, recorded: Recorded) -> Outcome:
    options, known = parse_options(words[1:], flags="A,all,a"), recorded.index(listings)
    if not (paths := [posixpath.normpath(path) for path in options.words[:MAX_FILES]]):
        raise NotRecorded("The console has no working folder. Name one, or type help ls.")
    found = {path: _listed(path, options, known) for path in paths}
    unknown = [f"{path[:200]} was not recorded." for path, lines in found.items() if lines is None]
    if len(unknown) == len(found):
        raise NotRecorded(f"{unknown[0]} Type help ls to see the folders that were.")
    notes = unknown + ["Recorded in order of name."] * bool({*"tS"} & {*options.given})
    return Shown(
        "\n".join(line for lines in found.values() for line in lines or ()), f"ls {' '.join(paths)}", " ".join(notes)
    )


def stat(words: Words, recorded: Recorded) -> Outcome:
    options = parse_options(words[1:], valued="c,printf,format")
    options.allow_only("format")
    known = {entry.words[1]: entry.output for entry in recorded.of("stat") if len(entry.words) == 2}
    paths = [posixpath.normpath(path) for path in options.words[:MAX_FILES]]
    if not paths or not known.keys() >= set(paths):
        raise NotRecorded("That was not recorded. ls -ld shows the owner and mode of more files.")
    texts = (_formatted(known[path], options["format"]) for path in paths)
    return Shown("\n".join(texts), f"ls {' '.join(paths)}")


def _formatted(output: str, template: str) -> str:
    def value(letter: re.Match[str]) -> str:
        if letter[1] not in _STAT_FIELDS or not (found := re.search(_STAT_FIELDS[letter[1]], output)):
            raise NotRecorded(f"The console's stat knows {' '.join(f'%{one}' for one in _STAT_FIELDS)}.")
        return found[1]

    return re.sub(r"%(.)", value, template).removesuffix("\\n") if template and "File:" in output else output


def _listed(path: str, options: Options, known: dict[str, list[str]]) -> list[str] | None:
    """None if the recordings cannot say."""
    folder, name = posixpath.split(path)
    if path in known and "d" not in options:
        rows = [row for row in known[path] if "a" in options or not _name(row).startswith(".")]
        return [f"{path}:"] * (len(options.words) > 1) + _laid_out(rows, options)
    siblings = [row for row in known.get(folder, ()) if _name(row).strip(".")]
    rows = [_renamed(row, posixpath.join(folder, _name(row))) for row in siblings if fnmatchcase(_name(row), name)]
    rows = rows or [_renamed(row, path) for row in known.get(path, ()) if _name(row) == "."]
    if not rows:
        return [f"ls: cannot access '{path[:200]}': No such file or directory"] if siblings else None
    return _laid_out(rows, options)


def _laid_out(rows: list[str], options: Options) -> list[str]:
    return rows if "l" in options else list(filter(None, map(_name, rows)))


def _name(row: str) -> str:
    return "".join(row.split(maxsplit=8)[8:]).partition(" -> ")[0]


def _renamed(row: str, path: str) -> str:
    tail = row.split(maxsplit=8)[8]
    return row.removesuffix(tail) + path + tail.removeprefix(_name(row))
