"""Gets an answer from the model. Retries belong to the step; the only second tries here change the request."""

import logging
from datetime import UTC, datetime
from typing import Any

from planning.advisors.model.calls import call_model
from planning.advisors.model.dialect import configured_dialect, current_dialect, remember
from planning.advisors.model.refusals import BadRequest
from planning.advisors.model.reply import Unusable, read_answer
from planning.advisors.model.request import build_request
from planning.advisors.model.transport import provider_host
from planning.attempt import Attempt
from planning.core.faults import Fault
from planning.core.frozen import Frozen
from planning.core.questions import Question
from planning.core.setup import Prompt

logger = logging.getLogger(__name__)


class Connection(Frozen):
    ok: bool


def answer(question: Question, attempt: Attempt) -> Frozen:
    """An instance of the question's answer type. Raises Fault or Aborted. Every request joins `attempt.calls`."""
    try:
        return _ask(question, attempt)
    except Unusable as mistake:
        try:
            return _ask(question, attempt, mistake)
        except Unusable as again:
            raise Fault(f"The model's reply was unusable, even after a repair: {again}. {again.fix}") from None


def check_connection() -> str:
    """Make one tiny structured call and describe it, or raise a Fault that says what to fix."""
    prompt = Prompt(text="This is a connection test. Set ok to true.", version="built in")
    question = Question(
        role="connection",
        answer_type=Connection,
        prompt=prompt,
        title="",
        service="",
        priority="",
        now=datetime.now(UTC),
        facts=(),
    )
    attempt = Attempt()
    answer(question, attempt)
    dialect = current_dialect()
    line = f"{dialect.model} at {provider_host()} answered in {attempt.calls[-1].seconds:.1f} s."
    return line if dialect == configured_dialect() else f"{line} It needs {dialect}."


def _ask(question: Question, attempt: Attempt, mistake: Unusable | None = None) -> Frozen:
    body = _call_adapting(question, attempt, mistake)
    call = attempt.calls[-1]
    try:
        return read_answer(body, question.answer_type)
    except Unusable as problem:
        call.error = f"Unusable reply: {problem}. {call.error}".strip()
        raise
    except Fault as fault:
        call.error = str(fault)
        raise


def _call_adapting(question: Question, attempt: Attempt, mistake: Unusable | None) -> Any:
    """Give up each parameter that the server calls unsupported. No dialect is tried twice, so this ends."""
    dialect = current_dialect(question.prompt.model)
    refused = set()
    while True:
        try:
            body = call_model(build_request(question, dialect, mistake), attempt)
        except BadRequest as refusal:
            refused.add(dialect)
            dialect = dialect.avoiding(refusal.complaint)
            if dialect in refused:
                raise
        else:
            if refused:
                remember(dialect)
                logger.warning("%s refused a parameter, and is now called with %s.", dialect.model, dialect)
            return body
