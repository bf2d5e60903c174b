from datetime import UTC, datetime

from planning.core.answers import Diagnosis, Review
from planning.core.facts import Fact, FactKind, extend_facts
from planning.core.questions import Question
from planning.core.setup import Prompt


def report(*lines):
    return extend_facts((), [Fact(kind=FactKind.REPORT, text=line, source="report") for line in lines])


def question(**changes):
    fields = {
        "role": "DIAGNOSE",
        "answer_type": Diagnosis,
        "prompt": Prompt(text="Find the cause.", version="shipped"),
        "title": "Auth is restarting",
        "service": "auth",
        "priority": "P2",
        "now": datetime(2026, 3, 4, 3, 7, tzinfo=UTC),
        "facts": report("Auth pods are OOMKilled every five minutes", "CPU is fine"),
    }
    return Question(**fields | changes)


def review(**changes):
    return question(role="review", answer_type=Review, **changes)
