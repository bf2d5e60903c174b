"""Routing profiles overrule prompts, specialists and runbooks. Those pages say so in these words."""

from collections.abc import Collection

from planning.core.definitions import Roster
from planning.core.setup import DEFAULT_PROFILE
from planning.core.specialists import BUILT_IN
from planning.library.profiles import routing_profiles
from planning.library.prompts import role_prompts
from planning.library.runbooks import library, stands_in_for
from planning.library.specialists import roster
from planning.models import PromptVersion, RoutingProfile

WHERE = "under Routing profiles"


def pins(prompt_name: str) -> dict[str, str]:
    """The version that each profile uses in place of the active one."""
    pinned = PromptVersion.objects.filter(prompt__name=prompt_name, profiles__isnull=False).order_by("profiles__name")
    return {profile: f"v{number}" for profile, number in pinned.values_list("profiles__name", "number")}


def overruling_pins(prompt_name: str, label: str) -> tuple[str, bool]:
    """What keeps runs from using this version, if anything, and whether it keeps all of them from it."""
    others = {profile: pinned for profile, pinned in pins(prompt_name).items() if pinned != label}
    if not others:
        return "", False
    listed = " and ".join(f"the {profile} profile pins {pinned}" for profile, pinned in others.items())
    every_run = DEFAULT_PROFILE in others and len(others) == RoutingProfile.objects.count()
    return f"{listed}. Untick that {WHERE} to use {label} there.", every_run


def specialists_offered(working: Roster) -> dict[str, list[str]]:
    """For each of the team's specialists, the only profiles that offer it.

    Empty with no default profile, since an incident that goes to no profile is then offered them all.
    """
    profiles = routing_profiles(working.team, role_prompts(working))
    if all(profile.name != DEFAULT_PROFILE for profile in profiles):
        return {}
    own = (name for name in working.team if name not in BUILT_IN)
    return {name: [profile.name for profile in profiles if name in profile.specialists] for name in own}


def unused_specialist(name: str) -> str:
    unused = specialists_offered(roster()).get(name) == []
    return f"No run uses {name} yet, since no profile offers it. Tick it {WHERE}." if unused else ""


def losing_runbooks(slugs: Collection[str]) -> list[str]:
    """What each profile would be left with, without these runbooks of the admin's."""
    lost = {slug for slug in slugs if not stands_in_for(slug)}
    left = set(library().pages) - lost
    notices = []
    for profile in RoutingProfile.objects.all():
        if not (named := ", ".join(sorted(lost.intersection(profile.runbooks)))):
            continue
        if left.intersection(profile.runbooks):
            notices.append(f"The {profile} profile uses {named}.")
        else:
            incidents = f"incidents of {', '.join(profile.services)}" if profile.services else "its incidents"
            notices.append(
                f"The {profile} profile has no runbook but {named}. Without it, {incidents} get no runbooks."
                f" Choose others first, {WHERE}."
            )
    return notices
