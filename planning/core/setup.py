"""Everything that a run fixes when it is accepted, apart from its facts."""

from datetime import datetime
from typing import Literal

from planning.core.frozen import Frozen
from planning.core.specialists import Specialist, Team

AdvisorName = Literal["runbooks", "model"]


class Prompt(Frozen):
    text: str
    # What the page calls this text, such as "shipped" or "v3".
    version: str
    # Empty means the default model.
    model: str = ""


class Profile(Frozen):
    """The specialists, runbooks and prompts that work one kind of incident."""

    name: str = "default"
    description: str = ""
    specialists: tuple[Specialist, ...]
    prompts: dict[str, Prompt]
    # Slugs of the runbooks to match against. Empty means all.
    runbooks: tuple[str, ...] = ()

    @property
    def team(self) -> Team:
        return {specialist.name: specialist for specialist in self.specialists}


class Setup(Frozen):
    advisor: AdvisorName
    title: str
    service: str
    priority: str
    opened_at: datetime
    accepted_at: datetime
    # The default comes first. With more than one, the advisor chooses.
    profiles: tuple[Profile, ...]
    # Why a rule chose the only profile, if one did.
    route_reason: str = ""
    # Names of the evidence sources to fetch before planning.
    sources: tuple[str, ...] = ()
    # Who chose to go on even if a required source fails.
    evidence_waived_by: str = ""
