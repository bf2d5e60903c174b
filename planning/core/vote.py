"""Three voters answer apart, and code counts."""

from collections import Counter

from planning.core.answers import Ballot
from planning.core.progress import Decision, Outcome, StepRecord, Steps
from planning.core.questions import StepRole
from planning.core.setup import RunConfig

VOTERS = {"reliability": "Reliability", "customer_impact": "Customer impact", "cost_risk": "Cost and risk"}


def decide_vote(setup: RunConfig, steps: Steps) -> Decision:
    if not steps:
        return Decision(
            steps=tuple(StepRecord(key=f"vote:{voter}", role=StepRole.VOTE, task=voter) for voter in VOTERS)
        )
    return Decision(outcome=Outcome.COMPLETED if all(step.settled for step in steps) else None)


def count_ballots(steps: Steps) -> str:
    """The action that two of three chose. Any missing ballot leaves it to a person, and so does a split."""
    actions = [Ballot.model_validate(step.output).action for step in steps if step.done]
    if len(actions) == len(VOTERS):
        action, votes = Counter(actions).most_common(1)[0]
        if votes * 2 > len(VOTERS):
            return action
    return Outcome.NEEDS_OPERATOR_REVIEW.value


def decision_label(decision: str) -> str:
    """Of a vote's decision, or of one ballot's action."""
    return "Roll back" if decision == "ROLLBACK" else decision.replace("_", " ").capitalize()
