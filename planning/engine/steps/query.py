"""Fetches what an answer asked for. A team's specialist first chooses among its sources, in a step of this kind too."""

from planning.core.answers import Queries
from planning.core.lookups import CallTool
from planning.core.loop import specialist_of
from planning.core.questions import Question
from planning.core.turns import is_fetch, new_lookups
from planning.engine.steps.advisor import ask_advisor, build_question
from planning.engine.steps.fetching import fetch_lookups
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.evidence import describe_sources
from planning.outgoing.attempt import Attempt


def question(context: StepContext) -> Question | None:
    if is_fetch(context.step) or not context.may_fetch:
        return None
    allowed = describe_sources(context.config.team[specialist_of(context.step)].tools)
    return build_question(context, choices=allowed) if allowed else None


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    if is_fetch(context.step):
        return fetch_lookups(context, attempt)
    if not (asked := question(context)):
        return StepResult()
    why = f"{specialist_of(context.step)} asked for it."
    queries = Queries.model_validate(ask_advisor(context, asked, attempt)).queries
    wanted = (CallTool(why=why, **dict(query)) for query in queries if query.source in asked.choices)
    return StepResult(lookups=new_lookups(wanted, context.steps))


KIND = StepKind(perform, question)
