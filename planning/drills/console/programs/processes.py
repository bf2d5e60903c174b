"""ps in the order that was asked for, and lsof."""

from dataclasses import replace

from planning.drills.console.lines import Words
from planning.drills.console.options import parse_options
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown
from planning.drills.console.programs.machine import whatever_the_options
from planning.drills.console.recorded import Recorded
from planning.drills.console.unlisted import DELETED_FILES

# %MEM is RSS, rounded until most rows are alike.
_COLUMNS = {
    **dict.fromkeys(["%mem", "pmem", "rss", "rssize", "rsz"], "RSS"),
    **dict.fromkeys(["%cpu", "pcpu"], "%CPU"),
    **dict.fromkeys(["vsz", "vsize"], "VSZ"),
    "pid": "PID",
}


def ps(words: Words, recorded: Recorded) -> Outcome:
    order = parse_options(words[1:], valued="sort")["sort"]
    if not order or any(entry.words == words for entry in recorded.of("ps")):
        return whatever_the_options(words, recorded)
    unsorted = tuple(word for word in words if word not in ("--sort", order, f"--sort={order}"))
    shown = whatever_the_options(unsorted, recorded)
    header, *rows = shown.text.splitlines() or [""]
    for key in reversed(order.split(",")[:5]):
        rows = _sorted(rows, header.split(), key)
    return replace(shown, text="\n".join([header, *rows]))


def _sorted(rows: list[str], columns: list[str], key: str) -> list[str]:
    try:
        place = columns.index(_COLUMNS[key.lstrip("+-").lower()])
        return sorted(rows, key=lambda row: float(row.split()[place]), reverse=key.startswith("-"))
    except (LookupError, ValueError):
        raise NotRecorded("The console sorts by %mem, %cpu, rss, vsz or pid, where that column was recorded.") from None


def lsof(words: Words, recorded: Recorded) -> Outcome:
    entry = recorded.verbatim(DELETED_FILES)
    asked = "".join(word for word in words[1:] if word not in ("-n", "-P", "-nP", "-Pn", "-w"))
    if not entry or asked not in ("+L1", ""):
        raise NotRecorded
    return Shown(entry.output, DELETED_FILES, "" if asked else "Only the open files that are deleted were recorded.")
