"""The workshop's advisor: it plays back model-written replies, which the loop then judges as it would any others."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from planning.core.frozen import Frozen
from planning.core.questions import Question


def answer(question: Question) -> Frozen:
    reply = _recordings()[question.recording][question.round - 1][question.role]
    if "cites" in reply:
        reply = reply | {"cites": _facts_quoted(reply["cites"], question)}
    return question.answer_type.model_validate(reply)


def _facts_quoted(quotes: list[str], question: Question) -> list[str]:
    """A recording cites by a fact's words, since its number depends on what the trainee has added."""
    found = (next((fact.id for fact in question.facts if quote in fact.text), "") for quote in quotes)
    return list(dict.fromkeys(filter(None, found)))


@cache
def _recordings() -> dict[str, list[dict[str, dict[str, Any]]]]:
    return dict(yaml.safe_load(Path(__file__).with_name("replies.yaml").read_text("utf-8")))
