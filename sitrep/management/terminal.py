"""A run as plain text."""

from collections.abc import Iterator

from incidents.categories import category_words
from planning.core.answers import Assessment, Diagnosis, Mitigation, Update, Verification
from planning.core.frozen import Frozen
from planning.core.progress import Outcome
from planning.core.results import current_results, latest_results, result_of
from planning.models import Run
from planning.reports.saved_result import saved_result


def describe_run(run: Run) -> str:
    return "\n".join(_lines(run))


def _lines(run: Run) -> Iterator[str]:
    saved, team, steps = saved_result(run), run.setup.team, run.records()
    facts = {fact.id: fact.text for fact in saved.facts}
    yield f"{run.outcome} (incident #{run.incident_id}, run {run.pk}, rounds: {run.iterations}, advisor: {run.advisor})"
    # Scripts read the outcome from the first line.
    if run.headline:
        yield f"\n{run.headline}"
    if run.error:
        yield run.error
    if run.outcome == Outcome.NEEDS_OPERATOR_REVIEW:
        yield f"This advice did not pass review. {saved.rounds[-1].feedback}"
    if run.outcome == Outcome.NEEDS_INFORMATION:
        yield saved.rounds[-1].rationale
    current = current_results(team, steps)
    for name, step in latest_results(team, steps).items():
        yield f"\n{name}" + ("" if name in current else " (superseded)")
        yield from (f"  {line}" for line in _result_lines(result_of(team, step), facts))
        yield from (f"  ! Not supported by the facts: {finding.text}" for finding in step.findings)
        yield from (f"  ? Not in the facts: {warning.text}" for warning in step.warnings)
    if saved.missing_information:
        yield "\nFETCH NEXT"
        yield from (f"  - {question.field}: {question.reason}" for question in saved.missing_information)
    if current:
        yield "\nNothing has been run or checked. An operator still has to verify this advice."


def _result_lines(result: Frozen, facts: dict[str, str]) -> Iterator[str]:
    match result:
        case Diagnosis():
            category = "" if result.category == "unknown" else f"{category_words(result.category)}, "
            yield f"{result.cause} ({category}{result.confidence} confidence)"
            if result.culprit:
                yield f"Culprit: {result.culprit.kind} {result.culprit.name}"
            yield from (f"Calculated: {each.as_text()}" for each in result.calculations)
            if result.victims:
                yield f"Affected: {', '.join(result.victims)}"
            for cite in (cite for cite in result.cites if cite in facts):
                first, *rest = facts[cite].split("\n")
                yield f"  {cite}: {first}"
                yield from (f"  {' ' * len(cite)}  {line}" for line in rest)
            yield from (f"Also broken: {problem.headline}" for problem in result.other_problems)
            yield from (
                f"Or: {other.cause} ({category_words(other.category)}) {other.check}" for other in result.alternatives
            )
        case Mitigation():
            if result.answer:
                yield f"To your question: {result.answer}"
            for number, action in enumerate(result.actions, start=1):
                yield from _item(number, action.action, action.command, Risk=action.risk, Undo=action.undo)
                if action.undo_command:
                    yield f"   $ {action.undo_command}"
            yield from (f"Avoid: {text}" for text in result.avoid)
        case Verification():
            yield result.assessment
            for number, check in enumerate(result.checks, start=1):
                notes = {"When": check.when or "", "Command": check.effect.label if check.effect else ""}
                yield from _item(number, check.check, check.command, **notes, Expect=check.expected)
        case Update():
            yield from result.as_text().splitlines()
        case Assessment():
            yield result.summary
            yield from (f"- {text}" for text in result.recommendations)


def _item(number: int, text: str, command: str | None, **notes: str) -> Iterator[str]:
    yield f"{number}. {text}"
    if command:
        yield f"   $ {command}"
    yield from (f"   {label}: {note}" for label, note in notes.items() if note)
