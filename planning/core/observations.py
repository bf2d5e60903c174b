"""Holds a result to what people have already tried, whichever advisor wrote it."""

from collections.abc import Iterator, Sequence

from planning.core.answers import Action, Diagnosis, Mitigation
from planning.core.facts import Fact, FactKind, Finding
from planning.core.frozen import Frozen
from planning.core.repeats import Wording, is_a_repeat


def check_against_observations(specialist: str, result: Frozen, facts: Sequence[Fact]) -> Iterator[Finding]:
    if isinstance(result, Mitigation):
        for failure in _marks(facts, "action", "failed"):
            for action in (action for action in result.actions if _repeats(action, failure, facts)):
                text = f'"{action.action}" was tried and did not help ({failure.id}). Propose something else.'
                yield Finding(specialist=specialist, kind="repeated_action", text=text)
    elif isinstance(result, Diagnosis):
        for failure in failed_checks(result.category, result.runbook, facts):
            if result.confidence == "high" or failure.id not in result.cites:
                text = (
                    f"A check of this diagnosis failed ({failure.id}). Name another cause, or cite {failure.id}, "
                    "say why this one still stands, and give it less than high confidence."
                )
                yield Finding(specialist=specialist, kind="ignored_check", text=text)


def was_tried_in_vain(action: Action, facts: Sequence[Fact]) -> bool:
    return any(_repeats(action, failure, facts) for failure in _marks(facts, "action", "failed"))


def failed_checks(category: str, runbook: str, facts: Sequence[Fact]) -> list[Fact]:
    """Those of a diagnosis like this one. Two runbooks may share a category and still be different diagnoses."""
    alike = (failure for failure in checks_of_a_cause(facts, "failed") if failure.data.get("category") == category)
    return [failure for failure in alike if not runbook or runbook == failure.data.get("runbook", "")]


def checks_of_a_cause(facts: Sequence[Fact], verdict: str) -> list[Fact]:
    """The checks that bear on a diagnosis. One that fails after acting says only that the remedy did not work."""
    checks = _marks(facts, "check", verdict)
    return [check for check in checks if verdict != "failed" or not (_came_after(check) or "outweighed" in check.data)]


def outweighed(check: Fact) -> Fact:
    text = f"{check.text}\nSince then, newer facts have shown this cause again."
    return check.model_copy(update={"text": text, "data": check.data | {"outweighed": "true"}})


def _came_after(check: Fact) -> bool:
    # Marks from earlier releases, and a model's checks, may not say when.
    when = check.data.get("when")
    return when == "after" if when else check.data.get("text", "").startswith("After")


def _marks(facts: Sequence[Fact], item: str, verdict: str) -> list[Fact]:
    """A thing that was marked again for the same cause, in whichever run, counts as it was marked last."""
    marks = (fact for fact in facts if fact.kind == FactKind.OBSERVATION and fact.data.get("item") == item)
    latest = {tuple(map(mark.data.get, ("text", "command", "category", "runbook"))): mark for mark in marks}
    return [mark for mark in latest.values() if mark.data.get("verdict") == verdict]


def _repeats(action: Action, failure: Fact, facts: Sequence[Fact]) -> bool:
    names = (fact.text.removeprefix("Service: ") for fact in facts if fact.source == "service")
    tried = Wording(failure.data.get("text", ""), failure.data.get("command", ""))
    return is_a_repeat(Wording(action.action, action.command or ""), tried, next(names, ""))
