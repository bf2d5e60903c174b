"""Types at a scenario's console, and builds small scenarios."""

from planning.drills.console.answering import answer
from planning.drills.scenarios.catalog import shipped_scenarios
from planning.drills.scenarios.scenario import Scenario


class Console:
    def __init__(self, scenario):
        self.scenario = shipped_scenarios()[scenario] if isinstance(scenario, str) else scenario
        self.state = self.scenario.start

    def type(self, line):
        reply = answer(self.scenario, self.state, line)
        self.state = reply.state
        return reply

    def look(self, line):
        reply = self.type(line)
        assert reply.kind == "look", reply.output
        return reply.output

    def refusal(self, line):
        before, reply = self.state, self.type(line)
        assert (reply.kind, reply.state) == ("not_recorded", before), reply.output
        return reply.output

    def action(self, line):
        """The name of the action that the line amounts to, if any."""
        return getattr(self.type(line).action, "name", None)

    @property
    def recovered(self):
        return self.scenario.state(self.state).recovered


def scenario_of(recordings, **fields):
    """One state, as a scenario made from pasted output has."""
    state = {"name": "opening", "recordings": [{"command": one, "output": text} for one, text in recordings.items()]}
    usual = {
        "name": "small",
        "title": "Errors",
        "alert": {"name": "HighErrorRate", "service": "web", "priority": "P2"},
        "answer": {"culprit": "The disk", "explanation": "It was full."},
        "states": [state],
    }
    return Scenario.model_validate(usual | fields)
