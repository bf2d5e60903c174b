"""A run's actions and checks as a checklist. Each mark is a timeline entry, and a fact for the next run."""

from dataclasses import dataclass

from django.db import transaction

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import InvalidInput, parse_text
from incidents.models import EntryKind, Incident, TimelineEntry
from planning.core.answers import Action, Check, Mitigation, Verification
from planning.core.results import latest_results
from planning.core.specialists import DIAGNOSE, MITIGATE, VERIFY
from planning.models import Run
from planning.response.freshness import SinceRun

_WORDING = {
    "check": {"passed": "Passed", "failed": "Failed", "done": "Done", "skipped": "Skipped"},
    "action": {"done": "Done", "passed": "Helped", "failed": "Did not help", "skipped": "Skipped"},
}


@dataclass(frozen=True)
class Item:
    # Names the round and the position in its result, so that it never moves to another round's item.
    id: str
    kind: str
    text: str
    advice: Action | Check
    mark: TimelineEntry | None

    @property
    def verdict(self) -> str:
        return self.mark.data["verdict"] if self.mark else ""

    @property
    def verdict_label(self) -> str:
        return verdict_label(self.kind, self.verdict)

    @property
    def choices(self) -> dict[str, str]:
        # For a check, "done" would say nothing.
        return {name: label for name, label in _WORDING[self.kind].items() if (self.kind, name) != ("check", "done")}


def verdict_label(kind: str, verdict: str) -> str:
    return _WORDING[kind].get(verdict, "")


def checklist_of(run: Run, since: SinceRun | None = None) -> list[Item]:
    results = latest_results(run.setup.team, run.records())
    marks = {entry.data["id"]: entry for entry in (since or SinceRun(run)).marks}
    items = []
    if step := results.get(MITIGATE):
        for number, action in enumerate(Mitigation.model_validate(step.output).actions, start=1):
            item_id = f"action-{step.round}-{number}"
            items.append(Item(item_id, "action", action.action, action, marks.get(item_id)))
    if step := results.get(VERIFY):
        for number, check in enumerate(Verification.model_validate(step.output).checks, start=1):
            item_id = f"check-{step.round}-{number}"
            items.append(Item(item_id, "check", check.check, check, marks.get(item_id)))
    return items


@transaction.atomic
def mark_item(run: Run, item_id: str, verdict: str, output: str = "", *, actor: str, seen: int | None = None) -> None:
    """`seen` is the id of the mark that the person saw, or 0 for none."""
    verdict, output = verdict.strip().lower(), parse_text(output, "output", required=False)
    if verdict not in _WORDING["check"]:
        raise InvalidInput(f"Unknown verdict {verdict[:40]!r}. Use {', '.join(_WORDING['check'])}.")
    incident = lock_incident(run.incident_id or 0)
    item = next((item for item in checklist_of(run) if item.id == item_id), None)
    if item is None:
        raise InvalidInput(f"Run {run.pk} has no checklist item {item_id[:40]!r}.")
    if earlier := item.mark:
        if item.verdict == verdict and output in ("", earlier.data["output"]):
            return
        if seen is not None and seen != earlier.pk and earlier.actor != actor:
            raise Conflict(f"{earlier.actor} has just marked this as {item.verdict_label.lower()}.")
        # It stays on the timeline, but the next run must not get both verdicts.
        TimelineEntry.objects.filter(pk=earlier.pk).update(is_fact=False)
    _record_mark(incident, run, item, verdict, output or (earlier.data["output"] if earlier else ""), actor)


def _record_mark(incident: Incident, run: Run, item: Item, verdict: str, output: str, actor: str) -> None:
    diagnosis = latest_results(run.setup.team, run.records()).get(DIAGNOSE)
    text = f'{item.kind.capitalize()} marked "{_WORDING[item.kind][verdict].lower()}": {item.text}'
    if isinstance(item.advice, Check) and verdict in ("passed", "failed") and item.advice.expected:
        text += f"\nExpected, and {'not seen' if verdict == 'failed' else 'seen'}: {item.advice.expected}"
    data = {
        "run": f"#{run.pk}",
        "id": item.id,
        "item": item.kind,
        "text": item.text,
        "command": item.advice.command or "",
        "when": (item.advice.when or "") if isinstance(item.advice, Check) else "",
        "verdict": verdict,
        "output": output,
        **{name: diagnosis.output[name] if diagnosis else "" for name in ("category", "runbook")},
    }
    text += f"\nOutput: {output}" if output else ""
    # Taking a verdict back is news too, to a run that relied on it.
    is_news = verdict != "skipped" or bool(output) or item.mark is not None
    record(incident, EntryKind.CHECK, text, actor=actor, fact=is_news, data=data)
