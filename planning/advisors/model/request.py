"""Builds the request for a question. This is the one point that all text passes on its way to a model."""

import json
from collections.abc import Sequence
from functools import lru_cache

from django.conf import settings

from planning.advisors.model import briefing
from planning.advisors.model.dialect import Dialect, current_dialect
from planning.advisors.model.fitting import fit_sections
from planning.advisors.model.reply import UnusableReply
from planning.advisors.model.schema import Json, offering, schema_text, strict_schema
from planning.core.condensing import select_facts
from planning.core.facts import Fact
from planning.core.faults import Fault
from planning.core.questions import Question
from planning.core.redaction import MASK
from planning.core.tokens import estimate_tokens
from planning.outgoing.cleaning import safe_text

# What a chat template adds around two messages.
TEMPLATE_TOKENS = 20
# Below this, there is no room to say anything about the incident.
MIN_BRIEFING_TOKENS = 400
MAX_QUOTED_REPLY = 1_500


class NoRoom(Fault):
    """The prompt and the room kept for the answer leave none for the facts."""


def build_request(
    question: Question,
    dialect: Dialect | None = None,
    mistake: UnusableReply | None = None,
    output_tokens: int | None = None,
) -> Json:
    """The body of a chat completion that fits the window. With a `mistake`, it asks for that to be repaired."""
    dialect = dialect or current_dialect(question.prompt.model)
    output_tokens = output_tokens or settings.OUTPUT_TOKENS
    window = settings.CONTEXT_TOKENS - output_tokens
    system = _system_message(question)
    room = window - request_tokens(_request(question, dialect, output_tokens, system, "", ()))
    if question.offers and room < MIN_BRIEFING_TOKENS + _offer_tokens(question):
        # An answer from the facts at hand is worth more than the chance to ask for others.
        return build_request(question.model_copy(update={"offers": ()}), dialect, mistake, output_tokens)
    if room < MIN_BRIEFING_TOKENS:
        raise _no_room(question)
    rest = _after_the_facts(question, mistake, room * 3 // 5)
    allowance = room - estimate_tokens(rest)
    every_fact, cited = _outgoing_facts(question.facts), briefing.cited_ids(question) | question.just_fetched
    # Labels and the ids in the schema all take room, so the whole is measured until it fits.
    while allowance > 0:
        facts = select_facts(every_fact, allowance, keep=cited)
        user = f"{briefing.opening(question, facts)}\n\n{rest}"
        request = _request(question, dialect, output_tokens, system, user, facts)
        excess = request_tokens(request) - window
        if excess <= 0:
            return request
        allowance = allowance * min(95, 100 * allowance // (allowance + excess)) // 100
    raise _no_room(question)


def message_tokens(request: Json) -> int:
    return TEMPLATE_TOKENS + sum(estimate_tokens(message["content"]) for message in request["messages"])


def request_tokens(request: Json) -> int:
    """Some providers put the response format in the window too."""
    return message_tokens(request) + estimate_tokens(json.dumps(request.get("response_format"), separators=(",", ":")))


def _request(
    question: Question, dialect: Dialect, output_tokens: int, system: str, user: str, facts: Sequence[Fact]
) -> Json:
    choices = [safe_text(name) for name in question.choices]
    fact_ids = [fact.id for fact in facts if fact.id and dialect.lists_fact_ids]
    values = {"cites": fact_ids, "profile": choices, "source": choices, "tool": [each.tool for each in question.offers]}
    schema = offering(strict_schema(question.reply_type), values)
    parameters = dialect.parameters(question.role.lower(), schema, output_tokens)
    return parameters | {"messages": [{"role": "system", "content": system}, {"role": "user", "content": user}]}


def _offer_tokens(question: Question) -> int:
    return estimate_tokens("\n".join((briefing.ON_LOOKUPS, *(offer.as_text() for offer in question.offers))))


def _system_message(question: Question) -> str:
    form = f'Reply with one JSON object and nothing else. It follows this JSON schema, named "{question.role.lower()}":'
    return f"{_recurring(question.prompt.text)}\n\n{briefing.RULES}\n\n{form}\n{schema_text(question.reply_type)}"


def _after_the_facts(question: Question, mistake: UnusableReply | None, tokens: int) -> str:
    sections = briefing.sections(question)
    closing = safe_text(briefing.closing(question))
    if mistake:
        quoted = [f"Problem: {mistake}", f"Reply: {mistake.content}"]
        sections["your unusable reply"] = [safe_text(entry)[:MAX_QUOTED_REPLY] for entry in quoted]
        closing = "Your last reply could not be used. Answer again, briefly, with one JSON object that fits the schema."
    blocks = (briefing.data_block(name, entries) for name, entries in fit_sections(sections, tokens).items())
    return "\n\n".join((*blocks, closing))


# Prompts and the names of sources recur in call after call.
_recurring = lru_cache(maxsize=256)(safe_text)


def _outgoing_facts(facts: Sequence[Fact]) -> list[Fact]:
    texts = _outgoing_lines(tuple(fact.text for fact in facts))
    return [
        fact if (text, source) == (fact.text, fact.source) else fact.model_copy(update={"text": text, "source": source})
        for fact, text, source in zip(facts, texts, (_recurring(fact.source) for fact in facts), strict=True)
    ]


# Every step of a run sends the same facts.
@lru_cache(maxsize=32)
def _outgoing_lines(texts: tuple[str, ...]) -> tuple[str, ...]:
    """Redacted together as well as apart, since a pasted private key is one secret and many facts."""
    whole = "\n".join(texts)
    if (redacted := safe_text(whole)) == whole:
        return texts
    harmless = set(redacted.split("\n"))
    return tuple(
        "\n".join(line if line in harmless else MASK for line in safe_text(text).split("\n")) for text in texts
    )


def _no_room(question: Question) -> NoRoom:
    return NoRoom(
        f"The {question.role.lower()} prompt leaves no room for the facts in a window of {settings.CONTEXT_TOKENS:,}"
        " tokens. Shorten the prompt, raise SITREP_CONTEXT_TOKENS or lower SITREP_OUTPUT_TOKENS."
    )
