"""The recordings that hold in one state, ready to be searched."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast

from planning.drills.console.lines import Pipeline, Words, split_line
from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.unlisted import UNLISTED
from planning.drills.scenarios.scenario import Recording

Index = TypeVar("Index")


@dataclass(frozen=True)
class Entry:
    command: str
    pipelines: tuple[Pipeline, ...]
    output: str

    @property
    def words(self) -> Words:
        """Empty if the output went through a pipe, or is that of several commands."""
        stages = [stage for pipeline in self.pipelines for stage in pipeline.stages]
        return stages[0] if len(stages) == 1 else ()


class Recorded:
    def __init__(self, recordings: tuple[Recording, ...]) -> None:
        # The newest come last.
        self.entries = [Entry(one.command, readable(one.command), one.output) for one in recordings]
        self.listed = [entry for entry in self.entries if entry.command not in UNLISTED]
        self._by_line = {entry.pipelines: entry for entry in self.entries}
        self._by_command = {entry.command: entry for entry in self.entries}
        self._indexes: dict[object, Any] = {}

    def of(self, *programs: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.words and entry.words[0] in programs]

    def exactly(self, *pipelines: Pipeline) -> Entry | None:
        return self._by_line.get(pipelines)

    def verbatim(self, line: str) -> Entry | None:
        return self._by_command.get(line)

    def index(self, build: Callable[["Recorded"], Index]) -> Index:
        """What a program works out from the recordings, which it need do only once."""
        if build not in self._indexes:
            self._indexes[build] = build(self)
        return cast(Index, self._indexes[build])


@lru_cache(maxsize=128)
def recorded_from(recordings: tuple[Recording, ...]) -> Recorded:
    return Recorded(recordings)


@lru_cache(maxsize=4096)
def readable(command: str) -> tuple[Pipeline, ...]:
    """A scenario's own command may need a real shell. It then answers only to the very same text."""
    try:
        return split_line(command)
    except NotRecorded:
        return ()
