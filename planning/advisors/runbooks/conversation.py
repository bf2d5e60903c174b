"""Answers a message from the incident's situation and its current advice. Words choose which part is quoted."""

import re
from collections.abc import Callable

from planning.advisors.runbooks import passages
from planning.advisors.runbooks.advice_parts import AdviceParts
from planning.advisors.runbooks.proposals import judged_proposal
from planning.core.answers import Diagnosis, Reply
from planning.core.questions import Question
from planning.core.specialists import DIAGNOSE

_NO_MODEL = "No model is in use, so this is quoted from"
_WHOLE = re.compile(
    r"summar|sitrep|situation|recap|\btl;? ?dr\b|catch (?:me|us) up|where (?:are we|do we stand)|hand(?:ing)? ?over"
    r"|what(?:'?s| is) (?:going on|happening|the (?:status|latest))|what happened"
    r"|^(?:any )?(?:status|updates?|news)\W*$"
)
# The situation's lines, by what a message asks.
_LINES = {
    r"\bwho(?:'?s| is)? (?:\w+ )?(?:lead|own|in charge|on|handling|working|running)": ("Lead",),
    r"\b(?:what|anything)\b.* (?:tried|been done|done so far)": ("Tried", "Tried earlier"),
    r"\bimpact|\baffected|how bad": ("Impact", "Alerts firing"),
    r"how long has|when did .*(?:start|begin)|since when": ("Status",),
    r"next update|update (?:is )?due": ("Next update",),
}
_RECOVERY = re.compile(
    r"\b(?:is|has|are) (?:it|this|we|the \w+) (?:been )?(?:fixed|resolved|over|recovered|ok|okay|good)\b"
    r"|\b(?:can|should) (?:i|we) (?:close|resolve) (?:it|this|the incident)|\b(?:it|that|fix) (?:has )?work(?:ed)?\b"
)
_CHANGES = re.compile(r"^(?:was|were|did|has|have|any|what)\b.*\b(?:deploy|releas|change)")
_WHY = re.compile(r"^why (?:is|are|does|do|did|would) (?!.*\b(?:not|n't)\b)")
_NEWS = re.compile(r"^(?:i|we)(?:'ve| have)?(?: just| already)? (?:\w+ed|ran|did)\b[^?]*$")
# The first that fits is taken.
_PARTS: dict[str, Callable[[AdviceParts], str]] = {
    r"\btell\b.*\b(?:customers|users|stakeholders|support|management)|status page|\b(?:draft|write)\b.*update": (
        AdviceParts.update
    ),
    r"\bavoid|\bworse\b|\bnot (?:to )?do\b|shouldn'?t": AdviceParts.warnings,
    r"\brisk|\bsafe|\bdanger|\bundo\b|\breversible|go(?:es)? wrong": AdviceParts.risks,
    r"what else|anything else|something else|other (?:cause|explanation|possib)|alternative": AdviceParts.alternatives,
    r"\bcheck|\bverif|\bconfirm|\btest\b|\bprove\b|\blook at\b": AdviceParts.checks,
    r"\bwhy\b|\bcause|\bwrong\b|\bsure\b|\bconfiden|\bevidence|\bdiagnos|\bexplain": AdviceParts.reasons,
    r"\bfix|\bmitigat|\bnext\b|\bfirst\b|\bnow\b|\bcommand|\baction|\bstop\b|(?:i|we|to) do\b": AdviceParts.actions,
    r"^(?:is|could|might|can) (?:it|this)\b": AdviceParts.alternatives,
}


def reply(question: Question) -> Reply:
    message = " ".join(question.task.casefold().replace("\u2019", "'").split())
    if told := _from_the_situation(message, question):
        return Reply(text=f"{_NO_MODEL} the incident's record.\n\n{told}")
    diagnosis = question.results.get(DIAGNOSE)
    if not isinstance(diagnosis, Diagnosis):
        return passages.reply(question)
    text = _from_the_advice(message, AdviceParts(question, diagnosis))
    if question.situation and question.situation.next_step and question.situation.next_step.out_of_date:
        text += "\n\nMore has become known since this was advised. Run again to take it in."
    return Reply(text=f"{_NO_MODEL} the current advice.\n\n{text}", cites=diagnosis.cites[:3])


def _from_the_situation(message: str, question: Question) -> str:
    if not question.situation:
        return ""
    if labels := [label for words, labels in _LINES.items() if re.search(words, message) for label in labels]:
        return question.situation.told_of(labels) or "Nothing is recorded about that yet."
    return question.situation.as_text() if _WHOLE.search(message) else ""


def _from_the_advice(message: str, advice: AdviceParts) -> str:
    if _RECOVERY.search(message):
        return advice.recovery()
    if _NEWS.search(message):
        return f"To have that count, add this message to the facts and run again.\n\n{advice.first_action()}"
    if _WHY.search(message):
        return advice.reasons()
    if _CHANGES.search(message):
        return advice.changes()
    if judged := judged_proposal(message, advice):
        return judged
    other = passages.runbook_asked_about(advice.question)
    if other and other.slug != advice.diagnosis.runbook:
        return f"{advice.standing_of(other.category)}\n\n{passages.passage(other, advice.question, only_checks=True)}"
    if part := next((part for words, part in _PARTS.items() if re.search(words, message)), None):
        return part(advice)
    return f"Nothing in it answers that exactly. In short:\n\n{advice.cause()}\n\n{advice.first_action()}"
