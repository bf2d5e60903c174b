"""Finds the action that a typed change amounts to."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fnmatch import fnmatchcase

from planning.drills.console.lines import Words
from planning.drills.console.outcomes import Change, NotRecorded, recorded_as
from planning.drills.console.programs.registry import interpret
from planning.drills.console.recorded import Recorded, readable
from planning.drills.scenarios.scenario import Action

_QUANTITY = re.compile(r"(\d{1,18}(?:\.\d{1,9})?)([A-Za-z]{0,2})")
_UNITS = {"": 1, "m": 0.001, "k": 10**3, "M": 10**6, "G": 10**9, "Ki": 2**10, "Mi": 2**20, "Gi": 2**30}
_BYTE_UNITS = {"kb": 2**10, "mb": 2**20, "gb": 2**30}


@dataclass(frozen=True)
class Match:
    action: Action
    # In place of the recorded confirmation, which another spelling printed.
    printed: str = ""
    note: str = ""


def matches(actions: tuple[Action, ...], words: Words, change: Change | None, recorded: Recorded) -> Iterator[Match]:
    for action in actions:
        for number, command in enumerate(action.commands):
            stages = [stage for pipeline in readable(command) for stage in pipeline.stages]
            if len(stages) != 1:
                continue
            note = recorded_as(action.commands[0]) if number else ""
            if len(words) == len(stages[0]) and all(map(_fits, words, stages[0])):
                yield Match(action, change.printed if change and number else "", note)
            elif change and _is_same(change, stages[0], recorded):
                yield Match(action, change.printed, note)


def _is_same(change: Change, words: Words, recorded: Recorded) -> bool:
    with suppress(NotRecorded):
        wanted = interpret(words, recorded)
        if isinstance(wanted, Change) and (change.subject, set(change.values)) == (wanted.subject, set(wanted.values)):
            return all(_fits(change.values[key], value) for key, value in wanted.values.items())
    return False


def _fits(typed: str, wanted: str) -> bool:
    """`wanted` may be a range such as 1Gi..4Gi, or have * for any text."""
    (name, _, value), (wanted_name, _, limits) = typed.rpartition("="), wanted.rpartition("=")
    low, _, high = limits.partition("..")
    least, amount, most = _amount(low), _amount(value), _amount(high or low)
    if least is not None and amount is not None and most is not None:
        return name == wanted_name and least <= amount <= most
    return fnmatchcase(typed, wanted.replace("[", "[[]").replace("?", "[?]")) and not (most and high)


def _amount(text: str) -> Decimal | None:
    found = _QUANTITY.fullmatch(text)
    unit = found and (_UNITS.get(found[2]) or _BYTE_UNITS.get(found[2].lower()))
    return Decimal(found[1]) * Decimal(str(unit)) if found and unit else None
