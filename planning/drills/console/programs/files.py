"""Files, known from a recorded `cat` or `tail`."""

import difflib
import posixpath
from fnmatch import fnmatchcase

from planning.drills.console.filters import FILTERS
from planning.drills.console.lines import Words
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import Change, NotRecorded, Outcome, Shown, instead, recorded_as
from planning.drills.console.recorded import Entry, Recorded

MAX_FILES = 20
# A long list of files, unasked for, reads as a hint.
MAX_NAMED = 5


def contents(recorded: Recorded) -> dict[str, Entry]:
    named = ((parse_options(entry.words[1:], valued="n").words, entry) for entry in recorded.of("cat", "tail"))
    return {posixpath.normpath(paths[0]): entry for paths, entry in named if len(paths) == 1}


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
    options, known = parse_options(words[1:], valued="U x,exclude", flags="q,brief"), recorded.index(contents)
    if len(options.words) != 2:
        raise NotRecorded("diff needs two files, or two folders.")
    old, new = map(posixpath.normpath, options.words)
    pairs = {path: new + path.removeprefix(old) for path in known if f"{path}/".startswith(f"{old}/")}
    if not (pairs := {one: other for one, other in pairs.items() if other in known}):
        raise NotRecorded("No file was recorded under both of those names. Type help cat to see the files.")
    lines = []
    for one, other in list(pairs.items())[:MAX_FILES]:
        before, after = (known[path].output.splitlines()[:500] for path in (one, other))
        found = list(difflib.unified_diff(before, after, one, other, lineterm=""))
        lines += [f"Files {one} and {other} differ"] if found and "brief" in options else found
    note = "Only files that were recorded in both folders are compared." * (old not in known)
    return Shown("\n".join(lines), f"diff {old} {new}", note)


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


def _files(wanted: list[str], recorded: Recorded) -> dict[str, Entry]:
    known = recorded.index(contents)
    found = {
        path: known[path] for one in wanted[:MAX_FILES] for path in known if fnmatchcase(path, posixpath.normpath(one))
    }
    if not found and len(known) > MAX_NAMED:
        raise NotRecorded("That file was not recorded. Look in its folder with ls, or type help cat.")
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
