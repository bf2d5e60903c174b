"""Gets an answer from the model. Retries belong to the step; the only second tries here change the request."""

import logging
from datetime import UTC, datetime
from typing import Any

from django.conf import settings

from planning.advisors.model.calls import call_model
from planning.advisors.model.dialect import Dialect, configured_dialect, current_dialect, remember
from planning.advisors.model.refusals import BadRequest
from planning.advisors.model.reply import SpentOnReasoning, UnusableReply, read_answer
from planning.advisors.model.request import NoRoom, build_request
from planning.advisors.model.transport import provider_host
from planning.core.faults import Fault
from planning.core.frozen import Frozen
from planning.core.questions import Question
from planning.core.setup import Prompt
from planning.outgoing.attempt import Attempt

logger = logging.getLogger(__name__)


class ConnectionAnswer(Frozen):
    ok: bool


def answer(question: Question, attempt: Attempt) -> Frozen:
    """An instance of the question's answer type. Raises Fault or Aborted. Every request joins `attempt.calls`."""
    try:
        return _ask(question, attempt)
    except SpentOnReasoning as spent:
        return _ask_with_more_room(question, attempt, spent)
    except UnusableReply as mistake:
        try:
            return _ask(question, attempt, mistake)
        except UnusableReply as again:
            raise Fault(f"The model's reply was unusable, even after a repair: {again}. {again.fix}") from None


def check_connection(model: str = "") -> str:
    """Make one tiny structured call and describe it, or raise a Fault that says what to fix."""
    prompt = Prompt(text="This is a connection test. Set ok to true.", version="built in", model=model)
    question = Question(
        role="connection",
        answer_type=ConnectionAnswer,
        prompt=prompt,
        title="",
        service="",
        priority="",
        now=datetime.now(UTC),
        facts=(),
    )
    attempt = Attempt()
    answer(question, attempt)
    dialect = current_dialect(model)
    line = f"{dialect.model} at {provider_host()} answered in {attempt.calls[-1].seconds:.1f} s."
    return line if dialect == configured_dialect(model) else f"{line} It needs {dialect}."


def _ask_with_more_room(question: Question, attempt: Attempt, spent: SpentOnReasoning) -> Frozen:
    """Doubles the output limit for one call, as far as the window allows."""
    limit = min(2 * settings.OUTPUT_TOKENS, settings.CONTEXT_TOKENS // 2)
    if limit > settings.OUTPUT_TOKENS:
        try:
            return _ask(question, attempt, output_tokens=limit)
        except UnusableReply as again:
            problem = f"The model's reply was unusable, even with a limit of {limit:,} tokens: {again}."
            raise Fault(f"{problem} {again.fix}") from None
        except (NoRoom, BadRequest):
            # The higher limit is not the operator's setting, so the first problem is the one to fix.
            pass
    raise Fault(f"The model's reply was unusable: {spent} of {settings.OUTPUT_TOKENS:,} tokens. {spent.fix}")


def _ask(
    question: Question, attempt: Attempt, mistake: UnusableReply | None = None, output_tokens: int | None = None
) -> Frozen:
    body = _call_adapting(question, attempt, mistake, output_tokens)
    call = attempt.calls[-1]
    try:
        return read_answer(body, question.reply_type)
    except UnusableReply as problem:
        call.error = f"UnusableReply reply: {problem}. {call.error}".strip()
        raise
    except Fault as fault:
        call.error = str(fault)
        raise


def _call_adapting(
    question: Question, attempt: Attempt, mistake: UnusableReply | None, output_tokens: int | None
) -> Any:
    """Give up each parameter that the server refuses. No dialect is tried twice, so this ends."""
    dialect = current_dialect(question.prompt.model)
    refused: set[Dialect] = set()
    last_request, refusal = None, None
    while True:
        request = build_request(question, dialect, mistake, output_tokens)
        # Leaving out the fact ids changes nothing for a role that cites none, so the last refusal stands.
        if refusal is None or request != last_request:
            try:
                body = call_model(request, attempt)
                break
            except BadRequest as error:
                last_request, refusal = request, error
        refused.add(dialect)
        dialect = dialect.avoiding(refusal.complaint)
        if dialect in refused:
            raise refusal
    if refused:
        remember(dialect)
        logger.warning("%s refused a parameter, and is now called with %s.", dialect.model, dialect)
    return body
