"""The advisors have one interface: a question in, an answer of the question's type out."""

from planning.advisors import model, recorded, runbooks
from planning.core.frozen import Frozen
from planning.core.questions import Question
from planning.core.setup import RunAdvisor
from planning.outgoing.attempt import Attempt


def ask(advisor: RunAdvisor, question: Question, attempt: Attempt) -> Frozen:
    if advisor == "recorded":
        return recorded.answer(question)
    return model.answer(question, attempt) if advisor == "model" else runbooks.answer(question, attempt)
