"""Routing profiles, from the admin's rows."""

from collections.abc import Mapping, Sequence

from incidents.models import Service, ServiceName
from planning.core.setup import Profile
from planning.core.specialists import Team, upstream
from planning.library.prompts import RolePrompt
from planning.models import RoutingProfile


def routing_profiles(team: Team, prompts: Mapping[str, RolePrompt]) -> tuple[Profile, ...]:
    return tuple(_profile(row, team, prompts) for row in RoutingProfile.objects.prefetch_related("prompts__prompt"))


def with_aliases(profiles: Sequence[Profile]) -> tuple[Profile, ...]:
    """Each profile's services under all their names. A name that a profile lists itself stays that profile's."""
    listed = {name.casefold() for profile in profiles for name in profile.services}
    pairs = ServiceName.objects.values_list("service__names__key", "key").filter(
        service__in=Service.objects.filter(names__key__in=listed)
    )
    others = [(name.casefold(), alias) for name, alias in pairs if alias.casefold() not in listed]

    def widened(profile: Profile) -> Profile:
        own = set(map(str.casefold, profile.services))
        aliases = sorted({alias for name, alias in others if name in own})
        return profile.model_copy(update={"services": (*profile.services, *aliases)})

    return tuple(map(widened, profiles))


def _profile(row: RoutingProfile, team: Team, prompts: Mapping[str, RolePrompt]) -> Profile:
    chosen = {name for name in row.specialists if name in team}
    # A specialist is of no use without those whose results it needs.
    offered = chosen.union(*(upstream(name, team) for name in chosen))
    pinned = {version.prompt.name: version for version in row.prompts.all()}
    return Profile(
        name=row.name,
        description=row.description,
        services=row.services,
        specialists=tuple(name for name in team if name in offered),
        runbooks=row.runbooks,
        prompts={name: prompts[name].at(version) for name, version in pinned.items() if name in prompts},
    )
