"""Files, known from a recorded `cat` or `tail`, and folders, known from a recorded `ls -l`."""

import difflib
import posixpath
from fnmatch import fnmatchcase

from planning.drills.console.filters import FILTERS
from planning.drills.console.lines import Words
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import Change, NotRecorded, Outcome, Shown, instead, recorded_as
from planning.drills.console.recorded import Entry, Recorded

MAX_FILES = 20


def contents(recorded: Recorded) -> dict[str, Entry]:
    named = ((parse_options(entry.words[1:], valued="n").words, entry) for entry in recorded.of("cat", "tail"))
    return {posixpath.normpath(paths[0]): entry for paths, entry in named if len(paths) == 1}


def folders(recorded: Recorded) -> dict[str, list[str]]:
    listings = ((parse_options(entry.words[1:]), entry) for entry in recorded.of("ls"))
    return {
        posixpath.normpath(options.words[0]): entry.output.splitlines()
        for options, entry in listings
        if len(options.words) == 1 and "l" in options
    }


def read(words: Words, recorded: Recorded) -> Outcome:
    chosen = FILTERS[words[0]]
    options = chosen.read(words[1:])
    wanted = [f"{path.rstrip('/')}/*" for path in options.words if "recursive" in options] + options.words
    found = _files(wanted, recorded)
    results = {path: chosen.apply(options, entry.output.splitlines()) for path, entry in found.items()}
    if "in-place" in options:
        return _edit_of(found, results)
    if len(found) > 1 and words[0] == "grep":
        results = {path: [f"{path}:{line}" for line in lines] for path, lines in results.items()}
    elif len(found) > 1 and words[0] in ("head", "tail"):
        results = {path: [f"==> {path} <==", *lines] for path, lines in results.items()}
    partial = [entry.command for entry in found.values() if entry.words[0] == "tail" != words[0]]
    text = "\n".join(line for lines in results.values() for line in lines)
    return Shown(text, f"cat {' '.join(found)}", recorded_as(partial[0]) if partial else "")


def diff(words: Words, recorded: Recorded) -> Outcome:
    paths = parse_options(words[1:]).words
    if len(paths) != 2 or len(found := _files(paths, recorded)) != 2:
        raise NotRecorded("diff needs two recorded files.")
    old, new = (entry.output.splitlines()[:500] for entry in found.values())
    return Shown("\n".join(difflib.unified_diff(old, new, paths[0], paths[1], lineterm="")), f"diff {' '.join(found)}")


def ls(words: Words, recorded: Recorded) -> Outcome:
    options, known = parse_options(words[1:], flags="A,all,a"), recorded.index(folders)
    paths = [posixpath.normpath(path) for path in options.words[:MAX_FILES]]
    if not paths:
        raise instead("Name a folder. These were recorded", known)
    shown = []
    for path in paths:
        folder, name = posixpath.split(path)
        if path in known and "d" not in options:
            rows = [row for row in known[path] if "a" in options or not _name(row).startswith(".")]
        else:
            rows = [row for row in known.get(folder, ()) if _name(row) and fnmatchcase(_name(row), name)]
            rows = rows or [row for row in known.get(path, ()) if _name(row) == "."]
        if not rows:
            raise instead(f"{path[:200]} was not recorded. These folders were", known)
        shown += [f"{path}:"] * (len(paths) > 1) + (rows if "l" in options else list(filter(None, map(_name, rows))))
    return Shown(
        "\n".join(shown), f"ls {' '.join(paths)}", "Recorded in order of name." * bool({*"tS"} & {*options.given})
    )


def change(words: Words, recorded: Recorded) -> Outcome:
    return Change(" ".join([words[0], *map(posixpath.normpath, parse_options(words[1:]).words)]))


def cp(words: Words, recorded: Recorded) -> Outcome:
    """A careful person copies a file before editing it, and that must not stop the edit."""
    paths, known = parse_options(words[1:]).words, recorded.index(contents)
    if len(paths) == 2 and paths[0] in known and paths[1] not in known:
        return Shown("", f"cp {paths[0]}", "The console keeps no copies.")
    return change(words, recorded)


def edit(words: Words, recorded: Recorded) -> Outcome:
    raise NotRecorded("The console has no editor. Read a file with cat, and change it with sed -i 's/old/new/' FILE.")


def cd(words: Words, recorded: Recorded) -> Outcome:
    raise NotRecorded("The console has no working folder. Type paths in full.")


def _name(row: str) -> str:
    return "".join(row.split(maxsplit=8)[8:]).partition(" -> ")[0]


def _files(wanted: list[str], recorded: Recorded) -> dict[str, Entry]:
    known = recorded.index(contents)
    found = {
        path: known[path] for one in wanted[:MAX_FILES] for path in known if fnmatchcase(path, posixpath.normpath(one))
    }
    if not found:
        raise instead("That file was not recorded. These were", known)
    return dict(list(found.items())[:MAX_FILES])


def _edit_of(found: dict[str, Entry], results: dict[str, list[str]]) -> Change:
    """Two scripts that leave a file with the same words are the same change."""
    after = {path: " ".join(" ".join(lines).split()) for path, lines in results.items()}
    changed = [f"{path} {text}" for path, text in after.items() if text.split() != found[path].output.split()]
    if not changed:
        raise NotRecorded("That would leave the file as it is.")
    return Change(f"edit {changed}")
