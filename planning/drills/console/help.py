"""What the console says of itself. It is built from the recorded looks alone, so it cannot give an action away."""

from difflib import get_close_matches

from planning.drills.console.filters import FILTERS
from planning.drills.console.lines import Words
from planning.drills.console.programs.machine import absent_programs
from planning.drills.console.recorded import Recorded

# With more commands of one program than this, help lists only how they begin.
MAX_LISTED = 40
# With no more recordings than this, help lists them all.
FEW = 25

_OPENING = "This console replays a recording. Nothing that you type is executed."
# By a program that must have been recorded: how to look, and how to change.
_USAGE = {
    "kubectl": (
        "kubectl get KIND [NAME] [-l app=NAME] [-o wide|yaml|json]",
        "kubectl describe KIND [NAME]",
        "kubectl logs POD|deploy/NAME [--previous] [--tail=N]",
        "kubectl get events",
        "kubectl exec POD|deploy/NAME -- env|curl URL",
        "kubectl rollout history|status deploy/NAME",
        "kubectl set|patch|scale|delete|cordon|uncordon|drain ...",
        "kubectl rollout undo|restart deploy/NAME",
    ),
    "curl": ("curl [-i] [-k] URL",),
    "openssl": ("openssl s_client -connect HOST:443", "openssl x509 -noout -dates|-subject|-text -in FILE"),
    "psql": ('psql -c "select ... from pg_stat_activity ..."', "psql -c 'show SETTING'"),
    "redis-cli": ("redis-cli info [SECTION]", "redis-cli config get|set SETTING"),
    "nginx": ("nginx -t|-T|-s reload",),
    "systemctl": ("systemctl status|start|stop|restart|reload UNIT",),
    "journalctl": ("journalctl -u UNIT [-n N]",),
    "cat": ("cat|tail|grep FILE", "sed -i 's/old/new/' FILE"),
    "ls": ("ls -l FOLDER", "diff -r FOLDER FOLDER", "rm|chown|chmod ..."),
}
# What works wherever a program was recorded.
_ALSO = {
    "cat": ("diff", "grep", "head", "sed", "tail"),
    "ls": ("chmod", "chown", "rm"),
    "systemctl": ("service",),
    "ps": ("pgrep", "top"),
}
_TOPICS = {"files": "cat", "tail": "cat", "k": "kubectl", "redis": "redis-cli", "sql": "psql"}


def help_text(recorded: Recorded, topic: str = "") -> str:
    if commands := _commands_of(_TOPICS.get(topic, topic), recorded):
        usage = _USAGE.get(_TOPICS.get(topic, topic), ())
        if len(commands) > MAX_LISTED:
            commands = [*dict.fromkeys(f"{' '.join(command.split()[:3])} ..." for command in commands)]
        return "\n".join([*usage, "Recorded, among other spellings:", *_indented(commands)])
    if len(recorded.entries) <= FEW:
        lines = [entry.command for entry in recorded.entries]
    else:
        lines = [line for program, usage in _USAGE.items() if program in programs(recorded) for line in usage]
        others = [program for program in programs(recorded) if program not in _USAGE and program not in FILTERS]
        lines += [f"Also: {', '.join(others)}"] * bool(others)
    closing = [f"After a pipe: {', '.join(FILTERS)}.", "Type help and a program's name to see what was recorded of it."]
    return "\n".join([_OPENING, "", *_indented(lines), "", *closing])


def suggestions(words: Words, recorded: Recorded) -> str:
    program = next(iter(get_close_matches(words[0][:40], programs(recorded), 1, 0.75)), "")
    if not program:
        usable = sorted({*programs(recorded), *(one for known in programs(recorded) for one in _ALSO.get(known, ()))})
        return f"This drill has {', '.join(usable) or 'no recordings'}. Type help for more."
    nearest = sorted(
        _commands_of(program, recorded), key=lambda command: (-len({*command.split()} & {*words}), len(command))
    )
    return "\n".join(["These were:", *_indented(nearest[:4]), f"Type help {program} for more."])


def programs(recorded: Recorded) -> list[str]:
    named = {pipeline.stages[0][0] for entry in recorded.listed for pipeline in entry.pipelines}
    return sorted(named - recorded.index(absent_programs).keys())


def _commands_of(program: str, recorded: Recorded) -> list[str]:
    own = [entry for entry in recorded.listed if entry.pipelines and entry.pipelines[0].stages[0][0] == program]
    # An earlier log exists only where something has crashed.
    return sorted(entry.command for entry in own if "--previous" not in entry.words or len(recorded.entries) <= FEW)


def _indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
