"""What advisors answer. Each class is a domain type and a model's output schema at once.

A model writes fields in the order given, so reasons come before verdicts. A `SkipJsonSchema` field is
filled by code and never offered to a model.
"""

from enum import StrEnum
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from planning.core.frozen import Frozen
from planning.core.wording import shorten

MAX_HEADLINE = 200


def _lower(value: Any) -> Any:
    return value.strip().lower().replace(" ", "_") if isinstance(value, str) else value


def _upper(value: Any) -> Any:
    return value.strip().upper().replace(" ", "_") if isinstance(value, str) else value


def _one_short_line(text: str) -> str:
    return shorten(" ".join(text.split()), MAX_HEADLINE)


CategoryName = Literal[
    "memory",
    "cpu",
    "disk",
    "bad_deploy",
    "bad_config",
    "certificate",
    "dns",
    "network",
    "database_connections",
    "database_performance",
    "replication",
    "queue_backlog",
    "cache",
    "dependency_outage",
    "rate_limit_quota",
    "traffic_overload",
    "credentials_permissions",
    "scheduling_capacity",
    "image_pull",
    "health_probe",
    "clock_time",
    "security_attack",
    "unknown",
]
CATEGORIES: tuple[CategoryName, ...] = get_args(CategoryName)

Category = Annotated[CategoryName, BeforeValidator(_lower)]
Confidence = Annotated[Literal["low", "medium", "high"], BeforeValidator(_lower)]
Priority = Annotated[Literal["P1", "P2", "P3", "P4"], BeforeValidator(_upper)]
VoteAction = Annotated[Literal["ROLLBACK", "SCALE_UP", "RESTART", "MONITOR"], BeforeValidator(_upper)]
Name = Annotated[str, BeforeValidator(_upper)]
Headline = Annotated[str, AfterValidator(_one_short_line)]


class PlanStep(Frozen):
    # Any string, so that an invented name is a rejected plan and not a parsing failure.
    specialist: Name
    task: str = ""


class MissingInformation(Frozen):
    field: str = Field(description="What to fetch.")
    reason: str = Field("", description="Why it matters and how to fetch it.")


class Plan(Frozen):
    goal: str = ""
    steps: tuple[PlanStep, ...]
    rationale: str = ""
    missing_information: tuple[MissingInformation, ...] = ()


class Review(Frozen):
    feedback: str = ""
    ready: bool


class Alternative(Frozen):
    cites: tuple[Name, ...] = ()
    cause: str = ""
    category: Category
    check: str = Field("", description="Read-only.")


class Culprit(Frozen):
    kind: str
    name: str

    @property
    def key(self) -> str:
        """The same whenever this thing is blamed, however it is capitalised."""
        return " ".join(f"{self.kind} {self.name}".casefold().split())[:200]


def _if_named(culprit: Culprit | None) -> Culprit | None:
    return culprit if culprit and culprit.name.strip() else None


class Problem(Frozen):
    """Something else that is broken, beside the likely cause."""

    headline: str
    culprit: Culprit | None = None
    victims: tuple[str, ...] = ()
    cites: tuple[Name, ...] = ()


class Calculation(Frozen):
    expression: str
    # What the value is, with its unit: "hours until the disk is full".
    meaning: str = ""
    value: SkipJsonSchema[float | None] = None

    def as_text(self) -> str:
        if self.value is None:
            return f"{self.expression} (could not be worked out)"
        value = f"{self.value:,.0f}" if abs(self.value) >= 1000 else f"{self.value:.3g}"
        return f"{self.expression.partition('=')[0].strip()} = {value} {self.meaning}".strip()


class Diagnosis(Frozen):
    cites: tuple[Name, ...] = ()
    calculations: tuple[Calculation, ...] = ()
    culprit: Annotated[Culprit | None, AfterValidator(_if_named)] = Field(
        None, description="The one broken thing, as a fact names it."
    )
    headline: Headline = ""
    cause: str
    category: Category
    confidence: Confidence
    alternatives: tuple[Alternative, ...] = ()
    unknowns: tuple[str, ...] = ()
    runbook: SkipJsonSchema[str] = ""
    # What fails only because the culprit does.
    victims: SkipJsonSchema[tuple[str, ...]] = ()
    other_problems: SkipJsonSchema[tuple[Problem, ...]] = ()


class Action(Frozen):
    action: str
    risk: str = ""
    undo: str = ""
    command: str | None = None
    undo_command: SkipJsonSchema[str | None] = None


class Mitigation(Frozen):
    answer: str = Field("", description="The answer to a question that the reporter asked, or empty.")
    actions: tuple[Action, ...]
    avoid: tuple[str, ...] = Field((), description="Tempting actions that would make it worse.")


class Effect(StrEnum):
    """What running a command does, from the most harmless to the least."""

    READ_ONLY = "read_only"
    UNKNOWN = "unknown"
    WRITES = "writes"

    @property
    def label(self) -> str:
        return {"read_only": "Read-only", "unknown": "Effect unknown", "writes": "Writes"}[self]


class Check(Frozen):
    check: str
    # None in results that were saved before checks said this.
    when: Annotated[Literal["before", "after"] | None, BeforeValidator(_lower)] = None
    command: str | None = None
    expected: str = ""
    effect: SkipJsonSchema[Effect | None] = None


def _before_then_after(checks: tuple[Check, ...]) -> tuple[Check, ...]:
    return tuple(sorted(checks, key=lambda check: check.when == "after"))


class Verification(Frozen):
    assessment: str
    checks: Annotated[tuple[Check, ...], AfterValidator(_before_then_after)] = ()


class Claim(Frozen):
    """One sentence of an update, and the facts that it rests on."""

    text: str
    cites: tuple[Name, ...] = ()


class Update(Frozen):
    status: SkipJsonSchema[str] = ""
    impact: str = Field(description="End each sentence with the facts that it rests on: [F5, F7].")
    known: str = Field("", description="Cited in the same way.")
    proposed: str = ""
    next_update: SkipJsonSchema[str] = ""
    claims: SkipJsonSchema[tuple[Claim, ...]] = ()

    @property
    def cited_claims(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.cites]

    def as_text(self) -> str:
        parts = self.model_dump(exclude={"claims"})
        return "\n".join(f"{name.replace('_', ' ').capitalize()}: {text}" for name, text in parts.items() if text)


class Assessment(Frozen):
    """The result of a team's own specialist."""

    cites: tuple[Name, ...] = ()
    summary: str
    recommendations: tuple[str, ...] = ()


class Query(Frozen):
    source: str
    search: str = ""


class Queries(Frozen):
    """What a specialist with tools wants fetched before it answers."""

    queries: tuple[Query, ...]


class Ballot(Frozen):
    reason: str
    action: VoteAction
    confidence: int = Field(ge=0, le=100)


class Reply(Frozen):
    text: str
    cites: tuple[Name, ...] = ()


class Triage(Frozen):
    reason: str = ""
    service: str
    priority: Priority


class Route(Frozen):
    reason: str = ""
    profile: str


RESULT_SCHEMAS: dict[str, type[Frozen]] = {
    "diagnosis": Diagnosis,
    "mitigation": Mitigation,
    "verification": Verification,
    "update": Update,
    "assessment": Assessment,
}
