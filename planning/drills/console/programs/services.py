"""systemd's units, their journals, and nginx's own command."""

from contextlib import suppress

from planning.drills.console.lines import Words
from planning.drills.console.options import Options, parse_options
from planning.drills.console.outcomes import Change, NotRecorded, Outcome, Shown, instead
from planning.drills.console.patterns import Pattern
from planning.drills.console.programs.machine import dmesg
from planning.drills.console.recorded import Recorded

_SHORT_NAMES = {"redis": "redis-server", "postgres": "postgresql"}
_CHANGES = {verb: verb for verb in ("start", "stop", "restart", "reload", "kill", "enable", "disable")}
_CHANGES |= {"reload-or-restart": "reload", "force-reload": "reload", "try-restart": "restart", "quit": "stop"}


def statuses(recorded: Recorded) -> dict[str, str]:
    asked = ((parse_options(entry.words[1:]).words, entry) for entry in recorded.of("systemctl"))
    return {_unit(words[1]): entry.output for words, entry in asked if len(words) == 2 and words[0] == "status"}


def journals(recorded: Recorded) -> dict[str, str]:
    asked = ((_journal_options(entry.words), entry) for entry in recorded.of("journalctl"))
    return {_unit(options["unit"]): entry.output for options, entry in asked if options["unit"]}


def systemctl(words: Words, recorded: Recorded) -> Outcome:
    options, known = parse_options(words[1:], valued="t,type state n"), recorded.index(statuses)
    verb, *names = options.words or ["list-units"]
    if verb in _CHANGES:
        return Change(f"{_CHANGES[verb]} {sorted(map(_unit, names))}")
    units = [*dict.fromkeys(map(_unit, names))] or list(known)
    if not units or not set(units) <= known.keys():
        raise instead("These units were recorded", known)
    active = {unit: known[unit].partition("Active: ")[2].partition(" ")[0] for unit in units}
    if verb == "status":
        return Shown("\n\n".join(known[unit] for unit in units), f"systemctl status {' '.join(units)}")
    if verb == "is-active":
        return Shown("\n".join(active.values()), f"systemctl status {' '.join(units)}")
    if verb != "list-units":
        raise NotRecorded
    only_failed = "failed" in options or options["state"] == "failed"
    rows = [f"{unit + '.service':24}{state}" for unit, state in active.items() if state == "failed" or not only_failed]
    return Shown("\n".join([f"{'UNIT':24}ACTIVE", *rows]), "systemctl list-units", "Only recorded units are listed.")


def service(words: Words, recorded: Recorded) -> Outcome:
    return systemctl(("systemctl", *words[2:3], *words[1:2]), recorded)


def journalctl(words: Words, recorded: Recorded) -> Outcome:
    options, known = _journal_options(words), recorded.index(journals)
    units = [*dict.fromkeys(map(_unit, options.all("unit") + options.words))] or list(known)
    if "dmesg" in options:
        return dmesg(words, recorded)
    if not units or not set(units) <= known.keys():
        raise instead("The journals of these units were recorded", known)
    lines = [line for unit in units for line in known[unit].splitlines()]
    if options["grep"]:
        lines = list(filter(Pattern(options["grep"], any_case=options["grep"].islower()).is_in, lines))
    with suppress(NotRecorded):
        lines = lines[max(len(lines) - options.number("lines", 10 if "follow" in options else len(lines)), 0) :]
    unapplied = [f"--{name}" for name in ("since", "until", "priority") if name in options]
    note = f"All that was recorded is shown, whatever {' and '.join(unapplied)} may say." * bool(unapplied)
    return Shown("\n".join(lines[:: -1 if "reverse" in options else 1]), f"journalctl -u {' '.join(units)}", note)


def nginx(words: Words, recorded: Recorded) -> Outcome:
    options = parse_options(words[1:], valued="s c")
    if options["s"] in _CHANGES:
        return systemctl(("systemctl", options["s"], "nginx"), recorded)
    for entry in recorded.of("nginx"):
        if parse_options(entry.words[1:], valued="s c").given.keys() - {"c"} == options.given.keys() - {"c"}:
            return Shown(entry.output, entry.command)
    raise NotRecorded


def _journal_options(words: Words) -> Options:
    valued = "u,t,unit n,lines S,since U,until p,priority o,output g,grep"
    return parse_options(words[1:], valued=valued, flags="f,follow r,reverse k,dmesg")


def _unit(name: str) -> str:
    name = name.removesuffix(".service").partition("@")[0]
    return _SHORT_NAMES.get(name, name)
