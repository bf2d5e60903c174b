"""The current advice, put into words one part at a time."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from incidents.categories import category_words
from planning.advisors.runbooks.ranking import ranking_for
from planning.advisors.runbooks.wording import prose
from planning.core.answers import Action, Check, Diagnosis, Mitigation, Update, Verification
from planning.core.facts import FactKind
from planning.core.observations import failed_checks, was_tried_in_vain
from planning.core.questions import Question
from planning.core.specialists import COMMUNICATE, MITIGATE, VERIFY
from planning.core.wording import shorten_between_words

_FACTS_QUOTED = 3


@dataclass(frozen=True)
class AdviceParts:
    question: Question
    diagnosis: Diagnosis

    @property
    def _mitigation(self) -> Mitigation:
        result = self.question.results.get(MITIGATE)
        return result if isinstance(result, Mitigation) else Mitigation(actions=())

    @property
    def _checks(self) -> tuple[Check, ...]:
        result = self.question.results.get(VERIFY)
        return result.checks if isinstance(result, Verification) else ()

    @cached_property
    def open_actions(self) -> list[Action]:
        """Without those that have been marked "did not help" since."""
        return [each for each in self._mitigation.actions if not was_tried_in_vain(each, self.question.facts)]

    @cached_property
    def to_avoid(self) -> list[str]:
        """The advice's own warnings, and those of the runbook behind it."""
        match = ranking_for(self.question).matches.get(self.diagnosis.runbook)
        every = (*map(prose, match.runbook.avoid if match else ()), *self._mitigation.avoid)
        # Both may give one warning, each with its own reason.
        return list({re.split("[,:]", warning)[0]: warning for warning in every}.values())

    def cause(self) -> str:
        diagnosis = self.diagnosis
        line = f"Likely cause, with {diagnosis.confidence} confidence: {diagnosis.headline or diagnosis.cause}"
        failed = failed_checks(diagnosis.category, diagnosis.runbook, self.question.facts)
        return f"{line} A check of it failed ({failed[-1].id}), so it is in doubt." if failed else line

    def reasons(self) -> str:
        cited = (f for f in self.question.facts if f.id in self.diagnosis.cites and f.kind is not FactKind.RUNBOOK)
        quoted = [f"{fact.id}: {shorten_between_words(fact.text, 300)}" for fact in cited][:_FACTS_QUOTED]
        detail = self.diagnosis.cause.removeprefix(self.diagnosis.headline or self.diagnosis.cause).strip()
        lists = (listed("It rests on", quoted), listed("Not known", self.diagnosis.unknowns))
        return paragraphs(f"{self.cause()} {detail}".strip(), *lists)

    def alternatives(self) -> str:
        rivals = (detailed(each.cause, "", {"Check": each.check}) for each in self.diagnosis.alternatives)
        return paragraphs(self.cause(), listed("It could also be", rivals) or "It names no other cause.")

    def standing_of(self, category: str) -> str:
        if category == self.diagnosis.category:
            return f"{self.cause()} What you name is of the same kind."
        is_a_rival = any(each.category == category for each in self.diagnosis.alternatives)
        listing = "lists" if is_a_rival else "does not list"
        return f"{self.cause()} It {listing} {category_words(category)} as an alternative."

    def changes(self) -> str:
        fetched = [f"{fact.id}: {fact.text}" for fact in self.question.facts if fact.kind is FactKind.DEPLOYMENT]
        unknown = "No deployments were fetched for it. That does not mean that there were none."
        return listed("It knew of these deployments", fetched[:_FACTS_QUOTED]) or unknown

    def actions(self) -> str:
        return listed("It proposes, in order", map(described, self.open_actions)) or self.first_action()

    def first_action(self) -> str:
        first = listed("It proposes first", map(described, self.open_actions[:1]))
        return first or "It has no action left to try. Report what you see now, and run again."

    def risks(self) -> str:
        actions = (detailed(each.action, "", {"Risk": each.risk, "Undo": each.undo}) for each in self.open_actions)
        return paragraphs(listed("Its actions", actions) or self.first_action(), listed("Avoid", self.to_avoid))

    def warnings(self) -> str:
        return listed("Avoid", self.to_avoid) or paragraphs("It names nothing to avoid.", self.risks())

    def checks(self, heading: str = "Check", *, only_after: bool = False) -> str:
        wanted = (each for each in self._checks if each.when == "after" or not only_after)
        lines = (detailed(each.check, each.command or "", {"Expect": each.expected}) for each in wanted)
        return listed(heading, lines) or "It has no checks for that."

    def recovery(self) -> str:
        return paragraphs("Sitrep cannot tell that for you.", self.checks("To find out", only_after=True))

    def update(self) -> str:
        if isinstance(self.question.results.get(COMMUNICATE), Update):
            return "It includes a stakeholder update. Read it on the incident's page, where you can edit and send it."
        return "It has no stakeholder update. You can write one on the incident's page."


def described(action: Action) -> str:
    return detailed(action.action, action.command or "", {"Risk": action.risk, "Undo": action.undo})


def detailed(text: str, command: str, details: dict[str, str]) -> str:
    return "\n  ".join(filter(None, (text, command, *(f"{name}: {value}" for name, value in details.items() if value))))


def listed(heading: str, items: Iterable[str]) -> str:
    """Empty without items."""
    lines = [f"- {item}" for item in items]
    return "\n".join((f"{heading}:", *lines)) if lines else ""


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
