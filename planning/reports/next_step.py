"""The one thing to do next, from the advice and from what people have marked."""

from incidents.text import shorten
from planning.core.answers import Action, Check
from planning.core.placeholders import fill
from planning.core.progress import Outcome
from planning.core.results import latest_results
from planning.core.situation import NextStep
from planning.core.specialists import MITIGATE, VERIFY
from planning.models import Run
from planning.reports.current_advice import RunState, caveat_on
from planning.response.checklist import Item


def next_step(latest: Run | None, advice: RunState | None) -> NextStep:
    if latest is None or advice is None:
        return NextStep(text="Paste what you see, and generate a recommendation.")
    if not latest.ended:
        return NextStep(text="Wait for the recommendation, which is being worked out.")
    if item := _next_item(advice.checklist):
        return _advised(item, advice)
    if advice.checklist:
        return NextStep(
            text="Nothing that was advised is left to try. Paste what you see now, and generate a new recommendation."
        )
    if latest.outcome == Outcome.NEEDS_INFORMATION:
        asked = latest.rounds.values_list("missing_information", flat=True).last() or []
        return NextStep(text=shorten(f"Fetch and paste: {'; '.join(each['field'] for each in asked)}.", 280))
    return NextStep(text=f"Run again. The last run gave no advice: {latest.state_label.lower()}.")


def _next_item(checklist: list[Item]) -> Item | None:
    """The next action, until one has helped. A check of the effect follows only an action that may have had one."""
    verdicts = {item.verdict for item in checklist if item.kind == "action"}
    unmarked = [item for item in checklist if not item.mark]
    actions = [] if "passed" in verdicts else [item for item in unmarked if item.kind == "action"]
    checks = [item for item in unmarked if isinstance(item.advice, Check) and item.advice.when != "before"]
    nothing_worked = bool(verdicts) and verdicts <= {"failed", "skipped"}
    return None if nothing_worked else next(iter(actions or checks), None)


def _advised(item: Item, advice: RunState) -> NextStep:
    run = advice.run
    source = latest_results(run.setup.team, run.records())[MITIGATE if item.kind == "action" else VERIFY]
    # Its doubts are shown beside it in the advice, and would be lost here.
    if source.findings:
        return NextStep(text="Judge the advice yourself: parts of it are not supported by the facts.")
    # Working down the checklist adds facts too, but only a failure among them puts the rest of it in doubt.
    expected = sum(mark.is_fact and mark.data["verdict"] != "failed" for mark in advice.since.marks)
    command, risk = item.advice.command or "", item.advice.risk if isinstance(item.advice, Action) else ""
    return NextStep(
        text=shorten(item.text, 400),
        command=fill(command, advice.values),
        risk=risk,
        caveat=caveat_on(run, source, f"{item.text} {command} {risk}"),
        run=run.pk,
        item=item.id,
        out_of_date=advice.since.new_facts > expected,
    )
