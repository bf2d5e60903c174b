"""Votes from the effect, risk and cost that a runbook states for each of its actions."""

from planning.advisors.runbooks.diagnosis import diagnose
from planning.advisors.runbooks.ranking import ranking_for
from planning.advisors.runbooks.remedies import open_remedies
from planning.advisors.runbooks.wording import first_sentence
from planning.core.answers import Ballot
from planning.core.questions import Question
from planning.core.stated_cause import statement_in
from planning.library.runbook_format import LEVELS, Vote

# How much each voter cares about an action's effect, risk and cost.
_CONCERNS = {"reliability": (3, 2, 0), "customer_impact": (4, 1, 0), "cost_risk": (1, 2, 2)}
_CEILINGS = {"high": 90, "medium": 70, "low": 45}
_LEVEL_NAMES = {level: name for name, level in LEVELS.items()}


def vote(question: Question) -> Ballot:
    ballot, statement = _vote(question), statement_in(question.facts)
    if statement is None:
        return ballot
    return ballot.model_copy(update={"reason": f"Going by the cause that {statement.by} stated: {ballot.reason}"})


def _vote(question: Question) -> Ballot:
    diagnosis, ranking = diagnose(question), ranking_for(question)
    if diagnosis.culprit and not diagnosis.runbook:
        reason = f"{diagnosis.headline} No rollback, scale-up or restart is known to help with that."
        return Ballot(reason=reason, action="MONITOR", confidence=_CEILINGS[diagnosis.confidence] // 2)
    if not diagnosis.runbook:
        return Ballot(
            reason="No runbook matches the facts, so none supports acting yet.", action="MONITOR", confidence=15
        )
    runbook = ranking.matches[diagnosis.runbook].runbook
    remedies = open_remedies(runbook, diagnosis.cites, question.facts, ranking)
    ceiling = _CEILINGS[diagnosis.confidence]
    options = [(remedy.vote, remedy.text) for remedy in remedies if remedy.vote]
    if not options:
        instead = f" It proposes instead: {first_sentence(remedies[0].text)}" if remedies else ""
        reason = f'The runbook "{runbook.title}" leaves no rollback, scale-up or restart to vote for.{instead}'
        return Ballot(reason=reason, action="MONITOR", confidence=ceiling // 2)
    choice, text = max(options, key=lambda option: _merit(option[0], question.task))
    effect, risk, cost = (_LEVEL_NAMES[level] for level in (choice.effect, choice.risk, choice.cost))
    return Ballot.model_validate(
        {
            "reason": f'{first_sentence(text)} For "{runbook.title}", its stated effect is {effect}, its risk {risk} '
            f"and its cost {cost}.",
            "action": choice.action,
            "confidence": round(ceiling * _merit(choice, question.task)),
        }
    )


def _merit(option: Vote, voter: str) -> float:
    """1 for an action of high effect, low risk and low cost."""
    effect, risk, cost = _CONCERNS.get(voter, (1, 1, 1))
    return (effect * option.effect + risk * (4 - option.risk) + cost * (4 - option.cost)) / (3 * (effect + risk + cost))
