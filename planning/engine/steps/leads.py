"""Lets DIAGNOSE, or the reply to a message, ask for lookups along with its answer."""

from planning.core.evidence import Evidence
from planning.core.frozen import Frozen
from planning.core.lookups import Lookup
from planning.core.loop import is_repair
from planning.core.offers import lookups_in
from planning.core.questions import Question
from planning.core.salience import most_salient, shape
from planning.core.turns import has_turns_left, is_fetch, looks_in, new_lookups
from planning.engine.steps.advisor import ask_advisor
from planning.engine.steps.step_kind import StepContext
from planning.outgoing.attempt import Attempt

# More would crowd out the detections and the report.
_KEPT_OF_A_REPORT = 12


def with_offers(question: Question, context: StepContext) -> Question:
    """The last turn is offered nothing, and neither is a repair."""
    steps, step = context.steps, context.step
    if not context.config.lookups:
        return question
    may_ask = has_turns_left(step.role, steps) and not is_repair(step)
    fields = {
        "offers": context.config.lookups if may_ask else (),
        "looks": tuple(look for *_, look in looks_in(steps)),
        "just_fetched": _just_fetched(context),
    }
    return question.model_copy(update=fields)


def ask_with_lookups(context: StepContext, question: Question, attempt: Attempt) -> tuple[Frozen, tuple[Lookup, ...]]:
    """The plain answer, and whatever new it asks for."""
    answer = ask_advisor(context, question, attempt)
    if not question.offers:
        return answer, ()
    wanted = lookups_in(answer, question.offers, question.service)
    return question.answer_type.model_validate(dict(answer)), new_lookups(wanted, context.steps)


def _just_fetched(context: StepContext) -> frozenset[str]:
    """The ids of the newest fetch's most telling facts, which a call keeps whatever else it must cut."""
    newest = next((step for step in reversed(context.steps) if is_fetch(step) and step.done), None)
    texts: set[str] = set()
    for report in Evidence.model_validate(newest.output).sources if newest else ():
        lines = [fact.text for fact in report.facts]
        texts.update(lines[place] for place in most_salient(lines, list(map(shape, lines)), _KEPT_OF_A_REPORT))
    return frozenset(fact.id for fact in context.facts if fact.text in texts)
