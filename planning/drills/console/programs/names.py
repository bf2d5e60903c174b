"""dig, nslookup, host and getent."""

from planning.drills.console.lines import Words
from planning.drills.console.outcomes import NotRecorded, Outcome, Shown, instead, recorded_as
from planning.drills.console.programs.files import contents
from planning.drills.console.recorded import Recorded

# They ask for what is asked by default, or only change how long the program waits.
_WITHOUT_EFFECT = ("a", "in", "-t", "-type=a", "+time=", "+timeout=", "+tries=")


def look_up(words: Words, recorded: Recorded) -> Outcome:
    entries, asked = recorded.of(words[0]), _question(words)
    if any(word.startswith("@") for word in asked):
        raise NotRecorded("Only the answers of this host's own name server were recorded.")
    alike = [entry for entry in entries if _without_layout(_question(entry.words)) == _without_layout(asked)]
    if not alike:
        raise instead("That lookup was not recorded. These were", (entry.command for entry in entries))
    entry = min(alike, key=lambda one: len(_question(one.words) ^ asked))
    note = "" if _question(entry.words) == asked else recorded_as(entry.command)
    return Shown(entry.output, f"dig {' '.join(sorted(_without_layout(asked)))}", note)


def getent(words: Words, recorded: Recorded) -> Outcome:
    hosts, subject = recorded.index(contents).get("/etc/hosts"), " ".join(words)
    if entry := next((one for one in recorded.of("getent") if one.words == words), None):
        return Shown(entry.output, subject)
    if hosts is None or len(words) != 3 or words[1] != "hosts":
        raise NotRecorded
    for row in (line.partition("#")[0].split() for line in hosts.output.splitlines()):
        if words[2].lower() in map(str.lower, row):
            return Shown(f"{row[0]:15} {' '.join(row[1:])}", subject)
    return Shown("", subject, f"{words[2][:200]} is not in /etc/hosts. The name server was not asked about it.")


def _question(words: Words) -> set[str]:
    plain = (word.lower().removesuffix(".") for word in words[1:])
    return {word for word in plain if word.rstrip("0123456789") not in _WITHOUT_EFFECT and word != "-4"}


def _without_layout(question: set[str]) -> set[str]:
    return {word for word in question if word == "+trace" or not word.startswith("+")}
