"""The advisor that needs no model: it matches the facts against runbooks, and answers every role from them."""

from collections.abc import Callable

from planning.advisors.runbooks import advice, ballots, conversation, diagnosis, passages, planner, sorting, update
from planning.advisors.runbooks.ranking import causes_shown
from planning.advisors.runbooks.references import reference_facts, related_pages, searched_runbook, team_words
from planning.core import answers
from planning.core.facts import Fact, FactKind
from planning.core.frozen import Frozen
from planning.core.questions import Question
from planning.library.signatures import shipped_signatures
from planning.outgoing.attempt import Attempt

__all__ = ["answer", "causes_shown", "reference_facts", "related_pages", "searched_runbook", "team_words", "warm_up"]

_ANSWERERS: dict[type[Frozen], Callable[[Question], Frozen]] = {
    answers.Plan: planner.plan,
    answers.Review: planner.review,
    answers.Diagnosis: diagnosis.diagnose,
    answers.Mitigation: advice.mitigate,
    answers.Verification: advice.verify,
    answers.Update: update.communicate,
    answers.Assessment: passages.assess,
    answers.Reply: conversation.reply,
    answers.Ballot: ballots.vote,
    answers.Triage: sorting.triage,
    answers.Route: sorting.route,
    answers.Queries: lambda question: answers.Queries(queries=()),
}


def warm_up() -> None:
    """Build the indexes now, so that the first click does not."""
    shipped_signatures()
    reference_facts([Fact(kind=FactKind.REPORT, text="Requests are failing.")])


def answer(question: Question, attempt: Attempt) -> Frozen:
    """Nothing here waits on a network or spends tokens, so the attempt is left as it came."""
    return _ANSWERERS[question.answer_type](question)
