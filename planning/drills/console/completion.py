"""What the Tab key offers."""

from planning.drills.scenarios.scenario import Scenario


def complete(scenario: Scenario, state: str, line: str) -> list[str]:
    """Whole lines that begin with the typed one."""
    return sorted(one.command for one in scenario.recordings_in(state) if one.command.startswith(line))[:40]
