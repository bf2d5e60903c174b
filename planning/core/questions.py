"""The one interface between the engine and an advisor."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

from planning.core.facts import Fact, Finding
from planning.core.frozen import Frozen
from planning.core.lookups import Look
from planning.core.offers import Offer, answer_type_with
from planning.core.setup import Prompt
from planning.core.situation import Situation
from planning.core.specialists import Specialist


class StepRole(StrEnum):
    """The kinds of step that are not a specialist's. A specialist's step has its upper-case name as the role."""

    PLAN = "plan"
    REVIEW = "review"
    QUERY = "query"
    ROUTE = "route"
    TRIAGE = "triage"
    VOTE = "vote"
    MESSAGE = "message"
    EVIDENCE = "evidence"
    SLACK = "slack"
    RECHECK = "recheck"


class Turn(Frozen):
    role: Literal["user", "assistant"]
    text: str


class Question(Frozen):
    """All that an advisor may see for one step. It answers with an instance of `answer_type`."""

    role: str
    answer_type: type[Frozen]
    prompt: Prompt
    title: str
    service: str
    priority: str
    now: datetime
    facts: tuple[Fact, ...]
    # A specialist's task from the plan, a voter's name, or the message to answer.
    task: str = ""
    # The current results that this role reads, by specialist.
    results: dict[str, Frozen] = {}
    previous: Frozen | None = None
    feedback: str = ""
    findings: tuple[Finding, ...] = ()
    # These do not block. The reviewer weighs them, and a specialist that runs again sees its own.
    warnings: tuple[Finding, ...] = ()
    # For the planner and the reviewer: who can be planned, and whose results readiness needs.
    specialists: tuple[Specialist, ...] = ()
    needed: tuple[str, ...] = ()
    # Descriptions by name: profiles to route to, sources to query, or known services to triage to.
    choices: dict[str, str] = {}
    conversation: tuple[Turn, ...] = ()
    situation: Situation | None = None
    runbooks: tuple[str, ...] = ()
    practice: bool = False
    # These tell the recorded advisor which reply is due. The round is 0 outside the loop.
    recording: str = ""
    round: int = 0
    # The lookups that the answer may ask for, those made so far, and the ids of the facts that the last ones brought.
    offers: tuple[Offer, ...] = ()
    looks: tuple[Look, ...] = ()
    just_fetched: frozenset[str] = frozenset()

    @property
    def reply_type(self) -> type[Frozen]:
        """`answer_type`, or a subclass that can ask for the offers."""
        return answer_type_with(self.answer_type, self.offers)
