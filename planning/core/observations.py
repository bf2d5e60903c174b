"""Holds a result to what people have already tried, whichever advisor wrote it."""

import re
from collections.abc import Iterator, Sequence

from planning.core.answers import Action, Diagnosis, Mitigation
from planning.core.facts import Fact, FactKind, Finding
from planning.core.frozen import Frozen

# Words that two wordings of one action need not share.
_FILLER = frozenset("a an and by for from in it its of on so that the then to with".split())  # noqa: SIM905
_SHARED_WORDS = 0.8


def check_against_observations(specialist: str, result: Frozen, facts: Sequence[Fact]) -> Iterator[Finding]:
    failures = [fact for fact in facts if fact.kind == FactKind.OBSERVATION and fact.data.get("verdict") == "failed"]
    for failure in failures:
        if isinstance(result, Mitigation) and failure.data.get("item") == "action":
            for action in (action for action in result.actions if _repeats(action, failure)):
                text = f'"{action.action}" was tried and did not help ({failure.id}). Propose something else.'
                yield Finding(specialist=specialist, kind="repeated_action", text=text)
        elif isinstance(result, Diagnosis) and failure.data.get("item") == "check" and _ignores(result, failure):
            text = (
                f"A check of this diagnosis failed ({failure.id}). Name another cause, or cite {failure.id}, "
                "say why this one still stands, and give it less than high confidence."
            )
            yield Finding(specialist=specialist, kind="ignored_check", text=text)


def _repeats(action: Action, failure: Fact) -> bool:
    if action.command and action.command.split() == failure.data.get("command", "").split():
        return True
    proposed, tried = _words(action.action), _words(failure.data.get("text", ""))
    return bool(tried) and len(proposed & tried) >= _SHARED_WORDS * max(len(proposed), len(tried))


def _ignores(diagnosis: Diagnosis, failure: Fact) -> bool:
    # Two runbooks may share a category and still be different diagnoses.
    same_runbook = diagnosis.runbook == failure.data.get("runbook", "") or not diagnosis.runbook
    if diagnosis.category != failure.data.get("category") or not same_runbook:
        return False
    return diagnosis.confidence == "high" or failure.id not in diagnosis.cites


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold())) - _FILLER
