"""The specialists, prompts and profiles that a new run takes."""

from functools import cache, lru_cache

from planning.core.frozen import Frozen
from planning.core.setup import DEFAULT_PROFILE, Profile, Prompt
from planning.core.specialists import BUILT_IN, Specialist
from planning.library.profiles import routing_profiles, with_aliases
from planning.library.prompt_size import max_prompt_tokens
from planning.library.prompts import role_prompts, unedited_prompts
from planning.library.specialists import built_in_roster, roster, specialist_files
from planning.models import PromptSetting, RoutingProfile, TeamSpecialist


class Catalog(Frozen):
    """The fields of `RunConfig` that do not depend on the incident."""

    specialists: tuple[Specialist, ...]
    prompts: dict[str, Prompt]
    runbooks: tuple[str, ...] = ()
    profiles: tuple[Profile, ...] = ()


def current_library() -> Catalog:
    """While nothing changes, this costs one look at the folder and one query, or two if profiles name services."""
    catalog = _load((specialist_files(), _row_stamps(), max_prompt_tokens()))
    if any(profile.services for profile in catalog.profiles):
        return catalog.model_copy(update={"profiles": with_aliases(catalog.profiles)})
    return catalog


@cache
def shipped_library() -> Catalog:
    """For drills, whose pages must show nothing that a team has written."""
    team = built_in_roster()
    return Catalog(
        specialists=tuple(definition.specialist for definition in team.definitions.values()),
        prompts={name: prompt.current for name, prompt in unedited_prompts(team).items()},
    )


def _row_stamps() -> frozenset[object]:
    models = (PromptSetting, TeamSpecialist, RoutingProfile)
    first, *others = (model.objects.order_by().values_list("name", "updated_at") for model in models)
    return frozenset(first.union(*others))


@lru_cache(maxsize=1)
def _load(stamps: object) -> Catalog:
    working = roster()
    team = working.team
    prompts = role_prompts(working)
    active = {name: prompt.current for name, prompt in prompts.items()}
    match routing_profiles(team, prompts):
        case [only] if only.name == DEFAULT_PROFILE:
            # With nothing to choose among, it is applied here and the run has no route step.
            offered = tuple(team[name] for name in team if name in (*BUILT_IN, *only.specialists))
            return Catalog(specialists=offered, prompts=active | only.prompts, runbooks=only.runbooks)
        case profiles:
            return Catalog(specialists=tuple(team.values()), prompts=active, profiles=profiles)
