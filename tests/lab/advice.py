"""Asks Sitrep about captured output, and does what it says."""

from dataclasses import dataclass

from harness.processes import shell
from incidents.changes import open_incident
from planning.core.placeholders import fill, placeholders_in
from planning.reports.saved_result import saved_result
from tests.support.working import recommend


@dataclass(frozen=True)
class Advice:
    diagnosis: dict
    actions: list
    checks: list

    def apply(self, env=None, **typed):
        """Run the first action's command as given. `typed` fills at most the one value that only a person knows."""
        command = self.actions[0]["command"]
        values = {name.replace("_", "-"): value for name, value in typed.items()}
        assert placeholders_in(command) == list(values) and len(values) <= 1, command
        done = shell(fill(command, values), env)
        assert done.returncode == 0, f"{command}\n{done.stdout}"
        return done.stdout


def ask(report):
    """Needs the `db` fixture. The title says nothing, so the output alone decides."""
    run = recommend(open_incident(title="Lab fault", service="lab", priority="P3"), report)
    saved = saved_result(run)
    assert (saved.outcome, saved.iterations) == ("RECOMMENDATION_READY", 1), (saved.rounds, report)
    results = saved.results
    return Advice(results["DIAGNOSE"], results["MITIGATE"]["actions"], results["VERIFY"]["checks"])
