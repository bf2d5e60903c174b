"""Prompts and profiles know a specialist or a runbook by its name, so they follow a change of name."""

from typing import Literal

from planning.core.front_matter import DocumentError
from planning.models import PromptSetting, RoutingProfile


def check_specialist_rename(old: str, new: str) -> None:
    if old != new and PromptSetting.objects.filter(name__in=(old.lower(), new.lower())).count() == 2:
        raise DocumentError(
            f"An earlier specialist named {new} has saved prompts, which those of {old} would replace."
            " Choose another name."
        )


def rename_specialist(old: str, new: str) -> None:
    for setting in PromptSetting.objects.filter(name=old.lower()):
        setting.name = new.lower()
        setting.save()
    rename_in_profiles("specialists", old, new)


def rename_in_profiles(field: Literal["specialists", "runbooks"], old: str, new: str) -> None:
    for profile in RoutingProfile.objects.select_for_update(no_key=True):
        if old in (names := getattr(profile, field)):
            setattr(profile, field, list(dict.fromkeys(new if name == old else name for name in names)))
            profile.save()
