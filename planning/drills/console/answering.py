"""The console's reply to one typed line."""

from planning.drills.console.reply import Reply
from planning.drills.scenarios.scenario import Scenario


def answer(scenario: Scenario, state: str, line: str) -> Reply:
    typed = line.split()
    if typed in ([], ["help"]):
        commands = "\n".join(recording.command for recording in scenario.recordings_in(state))
        return Reply(kind="help", output=commands, state=state)
    for action in scenario.actions:
        if (move := action.move_from(state)) and typed in map(str.split, action.commands):
            return Reply(kind="action", output=move.output, state=move.after or state, action=action)
    for recording in scenario.recordings_in(state):
        if typed == recording.command.split():
            return Reply(kind="look", output=recording.output, state=state, subject=recording.command)
    return Reply(kind="not_recorded", output="That was not recorded. Type help to see what was.", state=state)
