"""Everything that a run fixes when it is accepted, apart from its facts."""

from datetime import datetime
from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from planning.core.frozen import Frozen
from planning.core.offers import Offer
from planning.core.situation import Situation
from planning.core.specialists import BUILT_IN, Specialist, Team

AdvisorName = Literal["runbooks", "model"]
# Nobody can choose the third: only a lab's run has it.
RunAdvisor = Literal[AdvisorName, "recorded"]
DEFAULT_PROFILE = "default"


class Prompt(Frozen):
    text: str
    # What the page calls this text, such as "shipped" or "v3".
    version: str
    # Empty means the default model.
    model: str = ""


class Profile(Frozen):
    """The specialists, runbooks and prompts that work one kind of incident."""

    name: str
    description: str = ""
    # Incidents of these services come here with no choice made.
    services: tuple[str, ...] = ()
    # The team's own specialists to offer beside the built-in four.
    specialists: tuple[str, ...] = ()
    # Slugs of the runbooks to match against. Empty means all.
    runbooks: tuple[str, ...] = ()
    # Used in place of the active prompts of the same names.
    prompts: dict[str, Prompt] = {}


class RunConfig(Frozen):
    advisor: RunAdvisor
    title: str
    service: str
    priority: str
    started_at: datetime
    accepted_at: datetime
    specialists: tuple[Specialist, ...] = ()
    prompts: dict[str, Prompt] = {}
    # Slugs of the runbooks to match against. Empty means all.
    runbooks: tuple[str, ...] = ()
    # The profiles to route among. An incident that goes to none of them keeps everything above.
    profiles: tuple[Profile, ...] = ()
    # Whether the service and priority are someone's choice. Triage may then only raise the priority.
    classified: bool = True
    # Names of the evidence sources to fetch before planning.
    sources: tuple[str, ...] = ()
    # What DIAGNOSE, or the reply to a message, may ask to have fetched.
    lookups: tuple[Offer, ...] = ()
    # Who chose to go on even if a required source fails. `workflows.waived_by` says whether it came to that.
    evidence_waived_by: str = ""
    # Why the runbooks advise although a model is set, when nobody chose that.
    advisor_note: str = ""
    # The incident's id when the run was accepted. None in a run from an earlier release.
    incident: int | None = None
    # For the runbooks' reply to a message: where the incident stood when it was sent.
    situation: Situation | None = None
    # A drill's run. It sees only what Sitrep ships: no history, service record, team document or live source.
    practice: bool = False
    # Which of its recordings the recorded advisor plays.
    recording: str = ""
    # The ids of the drill's commands that its recorded source reads.
    gathered: tuple[int, ...] = ()

    @model_validator(mode="after")
    def _keep_recordings_from_real_work(self) -> Self:
        if self.advisor == "recorded" and not self.practice:
            raise ValueError("The recorded advisor answers only in a drill.")
        if self.gathered and not self.practice:
            raise ValueError("A console's output is read only in a drill.")
        return self

    @cached_property
    def team(self) -> Team:
        return {specialist.name: specialist for specialist in self.specialists}

    def profile_named(self, name: str) -> Profile | None:
        return next((p for p in self.profiles if p.name.casefold() == name.strip().casefold()), None)

    def profile_by_rule(self) -> Profile | None:
        return next((p for p in self.profiles if self.service.casefold() in map(str.casefold, p.services)), None)

    def within(self, profile: Profile) -> "RunConfig":
        offered = (*BUILT_IN, *profile.specialists)
        return self.changed(
            specialists=tuple(specialist for specialist in self.specialists if specialist.name in offered),
            prompts=self.prompts | profile.prompts,
            runbooks=profile.runbooks,
        )

    def changed(self, **changes: object) -> "RunConfig":
        # `model_copy` would carry the cached team along.
        return RunConfig(**{name: getattr(self, name) for name in RunConfig.model_fields} | changes)
