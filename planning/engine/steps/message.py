"""Replies to a message, which is its run's report."""

from django.conf import settings

from planning.advisors.runbooks import team_words
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question
from planning.core.redaction import redact
from planning.core.results import current_results, result_of
from planning.engine.conversation import recent_turns
from planning.engine.steps.advisor import build_question
from planning.engine.steps.leads import ask_with_lookups, with_offers
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.grounding import check_result
from planning.outgoing.attempt import Attempt


def question(context: StepContext) -> Question:
    run, results = context.run, {}
    if advice := run.based_on:
        team = advice.setup.team
        results = {name: result_of(team, step) for name, step in current_results(team, advice.records()).items()}
    turns = recent_turns(run, settings.CHAT_WINDOW)
    return with_offers(build_question(context, task=redact(run.report), results=results, conversation=turns), context)


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    asked = question(context)
    reply, lookups = ask_with_lookups(context, asked, attempt)
    # The reply may repeat what the message itself says, and the situation if it was given one.
    facts = [*context.facts, Fact(kind=FactKind.NOTE, text=context.run.report), *team_words(asked)]
    if asked.situation:
        facts.append(Fact(kind=FactKind.NOTE, text=asked.situation.as_text()))
    return StepResult.checked(reply, check_result(context.step.role, reply, facts), lookups)


KIND = StepKind(perform, question)
