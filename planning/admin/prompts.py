"""Prompts in the admin. They are addressed by name, since one that nobody has edited has no row."""

import json
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.views.decorators.http import require_POST

from incidents.changes import Conflict
from incidents.models import Incident
from planning.admin.audit import ReadOnlyAdmin
from planning.admin.pages import admin_page, admin_path, prompt_or_404, version_or_404
from planning.admin.profile_notices import overruling_pins, pins, unused_specialist
from planning.admin.prompts_form import PromptForm
from planning.admin.replays import choose_incidents
from planning.core.differences import differences
from planning.core.faults import Fault
from planning.core.front_matter import DocumentError
from planning.core.tokens import estimate_tokens
from planning.library.prompt_changes import activate_version, choose_model, save_version
from planning.library.prompt_size import max_prompt_tokens
from planning.library.prompts import SHIPPED, RolePrompt, role_prompts
from planning.models import PromptSetting, PromptVersion
from planning.models.replays import Replay
from planning.trials.past_runs import replay_obstacle
from planning.trials.preview import preview_request

INCIDENTS_TO_OFFER = 100


@admin.register(PromptSetting)
class PromptAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            admin_path("", list_prompts, "planning_promptsetting_changelist"),
            admin_path("<name>/change/", edit_prompt, "planning_promptsetting_change"),
            admin_path("<name>/activate/", activate, "prompt_activate"),
            admin_path("<name>/diff/", show_difference, "prompt_diff"),
            admin_path("<name>/preview/", show_preview, "prompt_preview"),
            admin_path("<name>/replay/", choose_incidents, "prompt_replay"),
        ]


def list_prompts(request: HttpRequest) -> HttpResponse:
    drafts = PromptVersion.objects.filter(is_draft=True).order_by().values_list("prompt__name").annotate(Count("id"))
    counts = dict(drafts)
    rows = [(prompt, counts.get(name, 0), pins(name)) for name, prompt in role_prompts().items()]
    return admin_page(request, "prompts/list", "Prompts", rows=rows)


def edit_prompt(request: HttpRequest, name: str) -> HttpResponse:
    prompt = prompt_or_404(name)
    opened = prompt.at(version_or_404(prompt, request.GET.get("version")))
    seen = {"seen_version": prompt.current.version, "seen_model": prompt.chosen_model}
    form = PromptForm(
        request.POST or None,
        initial={"text": opened.text, "model": prompt.chosen_model, **seen},
        default_model=prompt.shipped_model or settings.MODEL,
    )
    if form.is_valid():
        save = _save_draft if "_draft" in request.POST else _save_and_activate
        return save(request, prompt, form.cleaned_data)
    outdated = prompt.active if prompt.shipped_has_changed else None
    return admin_page(
        request,
        "prompts/edit",
        f"The {name} prompt",
        prompt=prompt,
        opened=opened,
        form=form,
        versions=prompt.versions(),
        tokens=estimate_tokens(opened.text),
        max_tokens=max_prompt_tokens(),
        upgrade=differences(outdated.shipped_text, prompt.shipped_text) if outdated else None,
        obstacle=replay_obstacle(prompt),
        replays=Replay.objects.filter(prompt__name=name)[:10],
        pins=pins(name),
    )


@transaction.atomic
def _save_and_activate(request: HttpRequest, prompt: RolePrompt, data: dict[str, Any]) -> HttpResponse:
    actor = request.user.get_username()
    if data["model"] != data["seen_model"]:
        try:
            choose_model(prompt, data["model"], actor=actor, seen=data["seen_model"])
        except Conflict as conflict:
            messages.warning(request, f"{conflict} To use {data['model'] or 'the default'}, set it again.")
    version = save_version(prompt, data["text"], author=actor, note=data["note"])
    label = prompt.at(version).version
    try:
        activate_version(prompt, version, actor=actor, seen=data["seen_version"])
    except Conflict as conflict:
        messages.warning(request, f"{conflict} Your text is kept as {label}, and is not active. Compare the two.")
        return redirect(reverse("admin:prompt_diff", args=[prompt.name], query={"new": label}))
    _say_what_runs_use(request, prompt, label, lead="Saved. ")
    return redirect("admin:planning_promptsetting_change", prompt.name)


def _save_draft(request: HttpRequest, prompt: RolePrompt, data: dict[str, Any]) -> HttpResponse:
    version = save_version(prompt, data["text"], author=request.user.get_username(), note=data["note"])
    label = prompt.at(version).version
    if version and version.is_draft:
        messages.success(request, f"Saved as draft {label}. Runs do not use it until you activate it.")
    else:
        messages.info(request, f"This is the same text as {label}, so no draft was needed.")
    if data["model"] != data["seen_model"]:
        messages.warning(
            request, f"A draft holds text only. To use {data['model'] or 'the default model'}, press Save."
        )
    return redirect(reverse("admin:planning_promptsetting_change", args=[prompt.name], query={"version": label}))


@require_POST
def activate(request: HttpRequest, name: str) -> HttpResponse:
    prompt = prompt_or_404(name)
    version = version_or_404(prompt, request.POST.get("version"))
    try:
        activate_version(prompt, version, actor=request.user.get_username(), seen=request.POST.get("seen", ""))
        _say_what_runs_use(request, prompt, prompt.at(version).version)
    except (Conflict, DocumentError) as error:
        messages.error(request, f"Nothing was activated. {error}")
    return redirect("admin:planning_promptsetting_change", name)


def _say_what_runs_use(request: HttpRequest, prompt: RolePrompt, label: str, lead: str = "") -> None:
    text = f"the {SHIPPED} text" if label == SHIPPED else label
    when = "The next run" if settings.ADVISOR == "model" else "Once a model is set up, a run"
    pinned, every_run = overruling_pins(prompt.name, label)
    if unused := unused_specialist(prompt.name.upper()):
        messages.warning(request, f"{lead}{label} is active. {unused}")
    elif every_run:
        messages.warning(request, f"{lead}{label} is active, but no run uses it: {pinned}")
    elif pinned:
        messages.warning(request, f"{lead}{when} uses {text} of {prompt.name}, except that {pinned}")
    else:
        messages.success(request, f"{lead}{when} uses {text} of {prompt.name}.")


def show_difference(request: HttpRequest, name: str) -> HttpResponse:
    prompt = prompt_or_404(name)
    old, new = (prompt.at(version_or_404(prompt, request.GET.get(side))) for side in ("old", "new"))
    context = {"prompt": prompt, "old": old, "new": new, "passages": differences(old.text, new.text)}
    return admin_page(request, "prompts/diff", "Compare versions", versions=prompt.versions(), **context)


def show_preview(request: HttpRequest, name: str) -> HttpResponse:
    prompt = prompt_or_404(name)
    text = prompt.at(version_or_404(prompt, request.GET.get("version")))
    incidents = list(Incident.objects.only("title").order_by("-id")[:INCIDENTS_TO_OFFER])
    wanted = request.GET.get("incident", "").strip().removeprefix("#") or (str(incidents[0].pk) if incidents else "")
    context: dict[str, Any] = {"prompt": prompt, "text": text, "incidents": incidents, "wanted": wanted}
    if wanted.isdecimal() and (incident := Incident.objects.filter(pk=wanted[:20]).first()):
        try:
            preview = preview_request(incident, prompt, text)
            body = json.dumps(preview.request, indent=2, ensure_ascii=False)
            context |= {"incident": incident, "preview": preview, "body": body}
        except Fault as fault:
            context["problem"] = str(fault)
    else:
        context["problem"] = f"There is no incident #{wanted}." if wanted else "There are no incidents to preview yet."
    return admin_page(request, "prompts/preview", "Preview the request", versions=prompt.versions(), **context)
