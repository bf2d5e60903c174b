"""The scenarios that ship with Sitrep."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from planning.drills.scenarios.files import load_scenario
from planning.drills.scenarios.scenario import Scenario

SHIPPED = Path(__file__).with_name("shipped")
LEVELS = ("beginner", "intermediate", "advanced")


@cache
def shipped_scenarios() -> Mapping[str, Scenario]:
    """By name, the easiest first."""
    scenarios = [load_scenario(path.read_text("utf-8")) for path in sorted(SHIPPED.glob("*.yaml"))]
    return {scenario.name: scenario for scenario in sorted(scenarios, key=lambda one: LEVELS.index(one.level))}
