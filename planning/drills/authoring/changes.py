"""Works out which command mended an incident, and which others were tried."""

import re
from dataclasses import dataclass
from datetime import datetime

from planning.core.answers import Effect
from planning.drills.authoring.history import History
from planning.drills.scenarios.scenario import MAX_COMMAND
from planning.grounding.commands import effect_of
from planning.readers.blocks import PROGRAMS

_IN_FIX = re.compile(rf"`([^`\n]+)`|^(?:\$ (.+)|({PROGRAMS} .+))$", re.MULTILINE)


@dataclass(frozen=True)
class Changes:
    # Empty if no command is known.
    fix: str
    # Whether nobody said that this command was the fix: it is only the last change that was made.
    is_guess: bool
    # Where the fix falls among the outputs. Those from here on show the recovery.
    outputs_before: int
    fixed_at: datetime | None
    useless: list[str]


def is_a_change(command: str) -> bool:
    return len(command) <= MAX_COMMAND and effect_of(command) is Effect.WRITES


def changes_in(history: History) -> Changes:
    made = [(output.at, output.command) for output in history.outputs if is_a_change(output.command)]
    made = sorted([*made, *((each.at, each.command) for each in history.tried)], key=lambda pair: pair[0])
    useless = list(dict.fromkeys(each.command for each in history.tried if each.verdict == "failed"))
    stated = ["".join(groups).strip() for groups in _IN_FIX.findall(history.fix)]
    confirmed = [command for command in stated if " " in command and effect_of(command) is not Effect.READ_ONLY]
    confirmed += reversed([each.command for each in history.tried if each.verdict == "passed"])
    fix = next(iter([*confirmed, *(command for _, command in reversed(made) if command not in useless)]), "")
    # The confirmed fix may be worded otherwise than it was typed.
    times = [at for at, command in made if command == fix] or [at for at, command in made if command not in useless][
        -1:
    ]
    fixed_at = times[0] if times else None
    before = _outputs_before(history, fix, fixed_at)
    return Changes(fix, not confirmed, before, fixed_at, [command for command in useless if command != fix])


def _outputs_before(history: History, fix: str, fixed_at: datetime | None) -> int:
    """One paste can hold the fault, the fix and the recovery, all with the same time."""
    outputs = history.outputs
    if fixed_at is None:
        return len(outputs)
    changes = [n for n, output in enumerate(outputs) if output.at == fixed_at and is_a_change(output.command)]
    typed = [n for n in changes if outputs[n].command == fix] or changes[-1:]
    return typed[0] if typed else sum(output.at <= fixed_at for output in outputs)
