"""Shows the requests and limits that were typed, where an action was recorded with others that work alike."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from planning.drills.console.outcomes import Change, NotRecorded
from planning.drills.console.programs.registry import interpret
from planning.drills.console.recorded import Recorded, readable, recorded_from
from planning.drills.scenarios.scenario import Recording, Scenario

_AMOUNT = re.compile(r".*\.resources\.(limits|requests)\.(cpu|memory)")


def with_typed_amounts(scenario: Scenario, actions: Iterable[tuple[str, str, str]]) -> Scenario:
    """`actions` are all that a drill has taken: each one's line, its name and the state that it left."""
    states, before = {state.name: state for state in scenario.states}, scenario.start
    commands = {action.name: action.commands[0] for action in scenario.actions}
    for line, name, after in actions:
        if after != before and "kubectl" in commands[name]:
            recorded, recordings = recorded_from(scenario.recordings_in(before)), states[after].recordings
            for workload, part, resource, old, new in _swaps(line, commands[name], recorded):
                recordings = tuple(_swapped(one, workload, part, resource, old, new) for one in recordings)
            states[after] = states[after].model_copy(update={"recordings": recordings})
        before = after
    return scenario.model_copy(update={"states": tuple(states.values())})


def _swaps(line: str, command: str, recorded: Recorded) -> Iterator[tuple[str, str, str, str, str]]:
    typed = {change.subject: change for change in _changes(line, recorded)}
    for played in (change for change in _changes(command, recorded) if change.subject in typed):
        own = typed[played.subject]
        for path, old in played.values.items():
            new = own.values.get(path) or played.earlier.get(path)
            if (amount := _AMOUNT.fullmatch(path)) and old and new:
                yield played.subject.rpartition("/")[2], amount[1], amount[2], old, new


def _changes(line: str, recorded: Recorded) -> Iterator[Change]:
    for pipeline in readable(line):
        with suppress(NotRecorded):
            if isinstance(outcome := interpret(pipeline.stages[0], recorded), Change):
                yield outcome


def _swapped(recording: Recording, workload: str, part: str, resource: str, old: str, new: str) -> Recording:
    if not re.search(rf"[ /]{re.escape(workload)}[ -]", recording.command):
        return recording
    place = rf"(?im)^( *{part}:\n(?: +cpu: .*\n)? +{resource}: +){re.escape(old)}$"
    return recording.model_copy(update={"output": re.sub(place, lambda found: found[1] + new, recording.output)})
