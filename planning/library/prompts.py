"""Every prompt: its shipped text, and the version and the model that an admin has chosen for it."""

import re
from dataclasses import dataclass, replace
from functools import cache

from planning.core.definitions import Roster
from planning.core.front_matter import split_front_matter
from planning.core.questions import StepRole
from planning.core.setup import Prompt
from planning.core.specialists import BUILT_IN
from planning.library.specialists import PROMPTS, roster
from planning.models import PromptSetting, PromptVersion

SHIPPED = "shipped"


@dataclass(frozen=True)
class RolePrompt:
    name: str
    description: str
    # For a team's specialist, these two come from its definition.
    shipped_text: str
    shipped_model: str = ""
    is_specialist: bool = False
    active: PromptVersion | None = None
    chosen_model: str = ""

    @property
    def model(self) -> str:
        return self.chosen_model or self.shipped_model

    @property
    def in_loop(self) -> bool:
        return self.is_specialist or self.name in (StepRole.PLAN, StepRole.REVIEW, StepRole.QUERY)

    @property
    def is_custom(self) -> bool:
        return self.is_specialist and self.name.upper() not in BUILT_IN

    @property
    def shipped_has_changed(self) -> bool:
        return self.active is not None and self.active.shipped_text != self.shipped_text

    @property
    def current(self) -> Prompt:
        return self.at(self.active)

    def at(self, version: PromptVersion | None) -> Prompt:
        """What a run takes for a version. None is the shipped text."""
        text, label = (version.text, version.label) if version else (self.shipped_text, SHIPPED)
        return Prompt(text=text, version=label, model=self.model)

    def versions(self) -> list[PromptVersion]:
        return list(PromptVersion.objects.filter(prompt__name=self.name))

    def version(self, label: str) -> PromptVersion | None:
        """Raises PromptVersion.DoesNotExist for a label that is neither a version's nor the shipped text's."""
        if label == SHIPPED:
            return None
        number = int(label[1:]) if re.fullmatch(r"v[0-9]{1,9}", label) else 0
        return PromptVersion.objects.get(prompt__name=self.name, number=number)


def role_prompts(team: Roster | None = None) -> dict[str, RolePrompt]:
    prompts = unedited_prompts(team or roster())
    for setting in PromptSetting.objects.filter(name__in=prompts).select_related("active"):
        prompts[setting.name] = replace(prompts[setting.name], active=setting.active, chosen_model=setting.model)
    return prompts


def unedited_prompts(team: Roster) -> dict[str, RolePrompt]:
    """By name, in the order of the loop and then of the alphabet."""
    specialists = [
        RolePrompt(each.name.lower(), each.specialist.description, each.prompt, each.model, is_specialist=True)
        for each in team.definitions.values()
    ]
    others = _other_roles()
    in_order = (others[StepRole.PLAN], *specialists, others[StepRole.REVIEW], others[StepRole.QUERY], *others.values())
    return {prompt.name: prompt for prompt in in_order}


@cache
def _other_roles() -> dict[str, RolePrompt]:
    paths = [path for path in sorted(PROMPTS.glob("*.md")) if path.stem.upper() not in BUILT_IN]
    documents = {path.stem: split_front_matter(path.read_text("utf-8")) for path in paths}
    return {name: RolePrompt(name, fields["description"], text) for name, (fields, text) in documents.items()}
