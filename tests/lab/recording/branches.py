"""Plans which commands the lab must apply, in which order, and puts what it saw into the scenario.

A branch is a list of steps from the opening state. A lab plays one, and returns a take: a result for the opening state,
then one for each step. A result has the step's `output`, whether the system is `recovered`, and what it then `shows`.
"""

import re

from planning.drills.scenarios.scenario import Scenario

_AGE = re.compile(r"\b\d+m\b|\b(?:\d+m)?\d+s\b")


def branches_of(scenario):
    """Each move is applied once at least. Those that leave the state as it is share a branch for each state."""
    routes, staying = {scenario.start: []}, {}
    steps = [
        {"action": action.name, "command": action.commands[0], "before": move.before, "after": move.after}
        for action in scenario.actions
        for move in action.moves
    ]
    for state in scenario.states[1:]:
        (step,) = (step for step in steps if step["after"] == state.name)
        assert step["before"] == state.based_on, f"{state.name} must be based on the state that leads to it."
        routes[state.name] = [*routes[state.based_on], step]
    for step in (step for step in steps if not step["after"]):
        before = step["before"] or scenario.start
        staying.setdefault(before, [*routes[before]]).append(step)
    continued = {state.based_on for state in scenario.states}
    return [*(route for name, route in routes.items() if name not in continued), *staying.values()]


def filled_in(scenario, takes):
    seen, outputs = {}, {}
    for branch, (opening, *results) in zip(branches_of(scenario), takes, strict=True):
        assert not opening["recovered"], f"The fault of {scenario.name} did not take hold."
        seen.setdefault(scenario.start, {"recovered": False, "shows": opening["shows"]})
        last = opening
        for step, result in zip(branch, results, strict=True):
            outputs.setdefault((step["action"], step["before"]), result["output"])
            if step["after"]:
                seen.setdefault(step["after"], result | {"shows": _differences(last["shows"], result["shows"])})
                last = result
            assert result["recovered"] == last["recovered"], f"{step['action']} needs a state to lead to."
    fields = scenario.model_dump()
    for state in fields["states"]:
        own = seen[state["name"]]
        recordings = [{"command": command, "output": output} for command, output in own["shows"].items()]
        state.update(recovered=own["recovered"], recordings=recordings)
    for action in fields["actions"]:
        for move in action["moves"]:
            move["output"] = outputs[action["name"], move["before"]]
    return Scenario.model_validate(fields)


def _differences(before, after):
    return {
        command: output
        for command, output in after.items()
        if command not in before or _without_ages(output) != _without_ages(before[command])
    }


def _without_ages(output):
    return _AGE.sub("", output).split()
