"""What a program makes of a command: output to show, a change to look for among the actions, or neither."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shown:
    text: str
    # Alike for every spelling of the look, such as "kubectl get pods".
    subject: str
    # How the recording differs from what was asked. It is printed last, and goes through no pipe.
    note: str = ""


@dataclass(frozen=True)
class Change:
    """What a command would do, in a form that is the same for all its spellings."""

    subject: str
    values: Mapping[str, str] = field(default_factory=dict)
    # The program's confirmation, where that depends on the spelling.
    printed: str = ""
    # What the values were before, where that is known.
    earlier: Mapping[str, str] = field(default_factory=dict)


class NotRecorded(Exception):
    """The message, if there is one, says what is missing and is fit to show."""


class SeveralChanges(NotRecorded):
    """One command holds several, and each must meet the state that the one before it left."""

    def __init__(self, commands: list[tuple[str, ...]]) -> None:
        super().__init__()
        self.commands = commands


Outcome = Shown | Change


def recorded_as(command: str) -> str:
    return f"Recorded as: {command}"


def instead(opening: str, recorded: Iterable[str]) -> NotRecorded:
    """Lists what was recorded. With nothing to list, the console makes its own suggestions."""
    listed = ", ".join(recorded)
    return NotRecorded(f"{opening}: {listed}.") if listed else NotRecorded()
