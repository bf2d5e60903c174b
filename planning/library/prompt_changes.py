"""Every write to a prompt, each with its line in the audit log."""

from django.db import transaction

from incidents.changes import Conflict
from planning.library.prompt_size import check_prompt_size
from planning.library.prompts import SHIPPED, RolePrompt
from planning.models import AuditEntry, PromptSetting, PromptVersion


def lock_prompt(prompt: RolePrompt) -> PromptSetting:
    return PromptSetting.objects.select_for_update(no_key=True).get_or_create(name=prompt.name)[0]


@transaction.atomic
def save_version(prompt: RolePrompt, text: str, *, author: str, note: str = "") -> PromptVersion | None:
    """A new draft, or the version that already has this text. None is the shipped text."""
    if text == prompt.shipped_text:
        return None
    setting = lock_prompt(prompt)
    if same := setting.versions.filter(text=text, shipped_text=prompt.shipped_text).first():
        return same
    version = setting.versions.create(
        number=setting.versions.count() + 1, text=text, shipped_text=prompt.shipped_text, author=author, note=note
    )
    audit_prompt(author, f"Saved {version}. {note}".strip())
    return version


@transaction.atomic
def activate_version(prompt: RolePrompt, version: PromptVersion | None, *, actor: str, seen: str = "") -> None:
    """`seen` is the active version as the admin saw it: if another has been activated since, raise Conflict."""
    setting = lock_prompt(prompt)
    if setting.active == version:
        return
    before = prompt.at(setting.active).version
    if seen and seen != before:
        raise Conflict(f"Someone else made {before} active while you had this page open.")
    if version:
        # The window may have shrunk since the version was written.
        check_prompt_size(version.text)
        version.is_draft = False
        version.save(update_fields=["is_draft"])
    setting.active = version
    setting.save()
    audit_prompt(actor, f"Activated {prompt.name} {version.label if version else SHIPPED} in place of {before}.")


@transaction.atomic
def choose_model(prompt: RolePrompt, model: str, *, actor: str, seen: str | None = None) -> None:
    """`seen` is the model as the admin saw it: if another has been chosen since, raise Conflict."""
    setting = lock_prompt(prompt)
    if setting.model != model:
        before, after = (name or "the default" for name in (setting.model, model))
        if seen is not None and seen != setting.model:
            raise Conflict(f"Someone else changed the model to {before} while you had this page open.")
        setting.model = model
        setting.save()
        audit_prompt(actor, f"Changed the model of {prompt.name} from {before} to {after}.")


def audit_prompt(actor: str, text: str) -> None:
    AuditEntry.objects.create(actor=actor, subject="prompt", text=text)
