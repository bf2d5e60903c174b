"""A specialist's result, checked against the facts."""

from planning.advisors.runbooks import team_words
from planning.core.answers import Diagnosis, Update
from planning.core.problems import completed
from planning.core.questions import Question
from planning.core.specialists import DIAGNOSE
from planning.core.stated_cause import with_statement
from planning.core.updates import completed_update
from planning.engine.steps.advisor import build_question
from planning.engine.steps.leads import ask_with_lookups, with_offers
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.grounding import check_result, worked_out
from planning.outgoing.attempt import Attempt


def _question(context: StepContext) -> Question:
    question = build_question(context)
    return with_offers(question, context) if context.step.role == DIAGNOSE else question


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    question = _question(context)
    answer, lookups = ask_with_lookups(context, question, attempt)
    result = worked_out(answer)
    if isinstance(result, Diagnosis):
        result = with_statement(completed(result, context.facts), context.facts)
    elif isinstance(result, Update):
        result = completed_update(result, question.priority, context.facts, question.results.get(DIAGNOSE))
    facts = [*context.facts, *team_words(question)]
    raised = check_result(context.step.role, result, facts, question.results.values())
    return StepResult.checked(result, raised, lookups)


KIND = StepKind(perform, _question)
