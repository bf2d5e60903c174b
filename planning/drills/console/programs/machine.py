"""A host's disks, processes and sockets."""

import posixpath
from fnmatch import fnmatchcase

from planning.drills.console.lines import Words
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown, recorded_as
from planning.drills.console.recorded import Entry, Recorded

# What is typed, and the programs whose recording shows the same. The reply says which recording it is.
STAND_INS = {
    **{program: (program, "ps") for program in ("ps", "top", "htop")},
    **{program: (program, "ss", "netstat") for program in ("ss", "netstat")},
    **{program: (program,) for program in ("free", "uptime", "date", "hostname", "nproc", "pg_isready")},
}


def own_names(recorded: Recorded) -> list[str]:
    """The names that reach this host. The last is the site's, if a `getent hosts` was recorded."""
    lines = [entry.output.split() for entry in recorded.of("getent") if entry.output.startswith("127.0.0.1 ")]
    return ["localhost", "127.0.0.1", *(name for line in lines for name in line)]


def absent_programs(recorded: Recorded) -> dict[str, str]:
    """Those that the shell did not find, which holds whatever their options."""
    named = ((entry.words[0], entry.output) for entry in recorded.entries if entry.words)
    return {name: output for name, output in named if output.endswith(f"{name}: command not found")}


def dmesg(words: Words, recorded: Recorded) -> Outcome:
    if not recorded.of("dmesg"):
        raise NotRecorded("The kernel's log was not recorded, so the console cannot say what is in it.")
    return Shown(recorded.of("dmesg")[-1].output, "dmesg")


def whatever_the_options(words: Words, recorded: Recorded) -> Shown:
    letters = set(parse_options(words[1:]).given)

    def likeness(entry: Entry) -> tuple[bool, int]:
        return entry.words == words, len(letters & set(parse_options(entry.words[1:]).given))

    if not (entry := max(recorded.of(*STAND_INS[words[0]]), key=likeness, default=None)):
        raise NotRecorded
    subject = "free" if entry.words[0] == "free" else entry.command
    return Shown(entry.output, subject, "" if entry.words == words else recorded_as(entry.command))


def pgrep(words: Words, recorded: Recorded) -> Outcome:
    options = parse_options(words[1:])
    listings = [entry for entry in recorded.of("ps") if entry.words[1:] == ("aux",)]
    if not listings or len(options.words) != 1:
        raise NotRecorded
    options.allow_only("a f l")
    rows = [row for line in listings[-1].output.splitlines()[1:] if len(row := line.split(maxsplit=10)) == 11]
    found = [f"{row[1]} {row[10]}" if options.given else row[1] for row in rows if options.words[0] in row[10]]
    return Shown("\n".join(found), "ps aux")


def df(words: Words, recorded: Recorded) -> Outcome:
    options = parse_options(words[1:], valued="x t", flags="inodes,i print-type,T")
    entries = [
        one for one in recorded.of("df") if ("i" in parse_options(one.words[1:], flags="inodes,i")) == ("i" in options)
    ]
    if not entries or not entries[-1].output:
        raise NotRecorded
    header, *rows = entries[-1].output.splitlines()
    mounts = {row.split()[-1]: row for row in rows if row.strip()}
    chosen = [max((one for one in mounts if _is_within(path, one)), key=len, default="") for path in options.words]
    if "" in chosen:
        raise NotRecorded(f"These file systems were recorded: {', '.join(mounts)}.")
    lines, subject = [header, *(mounts[mount] for mount in chosen or mounts)], "df -i" if "i" in options else "df"
    if "T" in options and "Type" not in header.split():
        return Shown("\n".join(_with_unknown_types(lines)), subject, "The types were not recorded.")
    return Shown("\n".join(lines), subject)


def _with_unknown_types(lines: list[str]) -> list[str]:
    """df itself prints - for a type that it does not know."""
    width = max(len(line.partition(" ")[0]) for line in lines)
    return [f"{line[:width]} {'-' if number else 'Type':4}{line[width:]}" for number, line in enumerate(lines)]


def du(words: Words, recorded: Recorded) -> Outcome:
    options = parse_options(words[1:], valued="d,max-depth", flags="s,summarize")
    rows = [line for entry in recorded.of("du") for line in entry.output.splitlines() if line.strip()]
    sizes = {posixpath.normpath(row.split(maxsplit=1)[-1]): row for row in rows}
    depth = 0 if "summarize" in options else options.number("max-depth", 99)
    wanted = [posixpath.normpath(path) for path in options.words[:20]]
    shown = [row for path, row in sizes.items() if any(_is_below(path, one, depth) for one in wanted)]
    if not shown:
        # To list the sizes that were recorded would point at whatever is large.
        raise NotRecorded("That size was not recorded. Small and deep entries were left out. df -h shows each disk.")
    is_partial = any(depth or "*" in path for path in wanted)
    return Shown(
        "\n".join(shown), f"du {' '.join(wanted)}", "Small and deep entries may not have been recorded." * is_partial
    )


def _is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder.rstrip('/')}/")


def _is_below(path: str, pattern: str, depth: int) -> bool:
    parts, wanted = path.split("/"), pattern.rstrip("/").split("/")
    return 0 <= len(parts) - len(wanted) <= depth and all(map(fnmatchcase, parts, wanted))
