"""A recorded incident. docs/scenarios.md describes each field.

Only `name`, `title`, `level`, `briefing`, `alert` and the text of a due event may be shown before a drill ends.
"""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from incidents.text import clean_line, clean_text
from planning.core.answers import Category, Priority
from planning.core.frozen import Frozen

FORMAT = 1
MAX_COMMAND = 2_000
MAX_OUTPUT = 200_000

Place = tuple[str | int, ...]


def tidy_output(text: str) -> str:
    """As it looks in a terminal. Tabs and spaces at a line's end would keep a file from showing it as a plain block."""
    return "\n".join(line.expandtabs().rstrip() for line in clean_text(text).split("\n")).strip("\n")


def _choice(value: Any) -> Any:
    return re.sub(r"[ -]", "_", value.strip().lower()) if isinstance(value, str) else value


def _filled(text: str) -> str:
    if not text:
        raise PydanticCustomError("empty", "It is empty")
    return text


Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=80)]
Line = Annotated[str, Field(max_length=200), AfterValidator(clean_line), AfterValidator(_filled)]
Text = Annotated[str, Field(max_length=5_000), AfterValidator(lambda text: clean_text(text).strip())]
FilledText = Annotated[Text, AfterValidator(_filled)]
Command = Annotated[FilledText, Field(max_length=MAX_COMMAND)]
Output = Annotated[str, Field(max_length=MAX_OUTPUT), AfterValidator(tidy_output)]
Level = Annotated[Literal["beginner", "intermediate", "advanced"], BeforeValidator(_choice)]
EventKind = Annotated[Literal["alert", "complaint", "note", "red_herring", "update_request"], BeforeValidator(_choice)]
Verdict = Annotated[Literal["right", "useless", "harmful"], BeforeValidator(_choice)]


class _Part(Frozen):
    model_config = ConfigDict(extra="forbid")


class Alert(_Part):
    name: Line
    service: Annotated[Line, Field(max_length=100)]
    priority: Priority
    summary: Text = ""


class Event(_Part):
    after_seconds: int = Field(ge=0, le=86_400)
    # A trainee must not see that an event is a red herring.
    kind: EventKind
    text: FilledText


class Recording(_Part):
    command: Command
    output: Output = ""


class State(_Part):
    name: Name
    # An earlier state, whose recordings hold here unless this one has the same command.
    based_on: Name | None = None
    recovered: bool = False
    recordings: tuple[Recording, ...] = Field((), max_length=1_000)


class Move(_Part):
    # With none, it holds in every state that has no move of its own.
    before: Name | None = None
    # With none, the state stays.
    after: Name | None = None
    output: Output = ""


class Action(_Part):
    name: Name
    verdict: Verdict
    why: FilledText
    # The first is the one that was recorded. The others count as the same, and may hold `*` or a range, `1Gi..4Gi`.
    commands: tuple[Command, ...] = Field(min_length=1, max_length=30)
    moves: tuple[Move, ...] = Field((Move(),), min_length=1, max_length=100)

    def move_from(self, state: str) -> Move | None:
        moves = {move.before: move for move in self.moves}
        return moves.get(state) or moves.get(None)


class Hint(_Part):
    text: FilledText
    # In points, of the 100 that a drill can earn.
    cost: int = Field(10, ge=0, le=100)


class Answer(_Part):
    culprit: Line
    spellings: tuple[Line, ...] = Field((), max_length=50)
    category: Category = "unknown"
    explanation: FilledText

    def is_named_in(self, text: str) -> bool:
        """Whether the text has all the words of one accepted spelling, in any order and letter case."""
        said = _words(text)
        return any(words and words <= said for words in map(_words, (self.culprit, *self.spellings)))


class Scenario(_Part):
    format: int = FORMAT
    name: Name
    title: Line
    level: Level = "intermediate"
    # What a responder would already know of the system.
    briefing: Text = ""
    alert: Alert
    events: tuple[Event, ...] = Field((), max_length=100)
    hints: tuple[Hint, ...] = Field((), max_length=10)
    answer: Answer
    # The loudest symptom is not the cause.
    misleads: bool = False
    # Lines for the console: look, act, and look again.
    good_path: tuple[Command, ...] = Field((), max_length=50)
    # What was not really observed, or was changed after it was recorded.
    staged: Text = ""
    actions: tuple[Action, ...] = Field((), max_length=50)
    # A drill opens in the first.
    states: tuple[State, ...] = Field(min_length=1, max_length=50)

    @property
    def start(self) -> str:
        return self.states[0].name

    def state(self, name: str) -> State:
        return {state.name: state for state in self.states}[name]

    def recordings_in(self, name: str) -> tuple[Recording, ...]:
        """Those of the state and of the states that it is based on. Its own come last."""
        state = self.state(name)
        own = {recording.command for recording in state.recordings}
        inherited = self.recordings_in(state.based_on) if state.based_on else ()
        return (*(recording for recording in inherited if recording.command not in own), *state.recordings)

    @model_validator(mode="after")
    def _check_references(self) -> Self:
        for place, problem in self._problems():
            raise PydanticCustomError("reference", "{problem}", {"problem": problem, "place": place})
        return self

    def _problems(self) -> Iterator[tuple[Place, str]]:
        if self.format != FORMAT:
            yield ("format",), f"This version of Sitrep reads format {FORMAT} only"
        states = [state.name for state in self.states]
        for field, names in {"states": states, "actions": [action.name for action in self.actions]}.items():
            for number, name in enumerate(names):
                if name in names[:number]:
                    yield (field, number, "name"), f"Two {field} are named {name}"
        for number, state in enumerate(self.states):
            if state.based_on and state.based_on not in states[:number]:
                yield ("states", number, "based_on"), f"No earlier state is named {state.based_on}"
        for number, action in enumerate(self.actions):
            for index, move in enumerate(action.moves):
                for field, named in {"before": move.before, "after": move.after}.items():
                    if named and named not in states:
                        yield ("actions", number, "moves", index, field), f"No state is named {named}"


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.casefold())}
