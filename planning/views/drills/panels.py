"""What a drill adds to the incident page."""

from typing import Any

from incidents.models import Incident
from planning.drills.available import kept_scenario
from planning.drills.clock import delivered_events, second_of
from planning.drills.labs import LAB_RUNS, has_labs
from planning.drills.progress import MAX_ANSWER_CHARACTERS, answer_is_final, next_hint_cost, taken_hints
from planning.drills.scenarios.scenario import MAX_COMMAND
from planning.models import Drill

_COMMANDS_SHOWN = 100


def drill_panels(incident: Incident) -> dict[str, Any]:
    """The scenario itself is left out, so that no template can show what a trainee must not see yet."""
    drill = Drill.objects.select_related("drill_class").defer("score_json").get(pk=incident.pk)
    scenario = kept_scenario(drill.scenario_id)
    return {
        "drill": drill,
        "briefing": scenario.briefing,
        "inbox": [(second_of(event), event) for event in delivered_events(drill).reverse()],
        "lab_runs": LAB_RUNS if has_labs(scenario) else {},
        "hints": taken_hints(drill),
        "next_hint_cost": next_hint_cost(drill),
        "answer_is_final": answer_is_final(drill),
        "max_answer": MAX_ANSWER_CHARACTERS,
        "max_command": MAX_COMMAND,
        # Lazy, since a poll leaves the console alone.
        "newest_commands": drill.commands.reverse()[:_COMMANDS_SHOWN],
    }
