from pathlib import PurePath
from typing import Any

from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from planning.admin.audit import AuditedAdmin
from planning.admin.documents import DocumentForm
from planning.admin.pages import admin_page, admin_path
from planning.admin.profile_notices import specialists_offered, unused_specialist
from planning.core.front_matter import DocumentError
from planning.evidence import describe_sources
from planning.library.prompts import role_prompts
from planning.library.renaming import check_specialist_rename, rename_specialist
from planning.library.specialists import admin_place, enabled_rows, examples, read_definition, roster
from planning.models import AuditEntry, PromptSetting, TeamSpecialist

TEMPLATE = "---\nname: \ndescription: \nrequires: []\ntools: []\n---\n"


class SpecialistForm(DocumentForm):
    markdown_help = "Write its instructions after the front matter, which may also have reads and model."

    def check_document(self, markdown: str, file_name: str) -> None:
        name = read_definition(markdown, PurePath(file_name).stem or self.instance.name).name
        if TeamSpecialist.objects.filter(name=name).exclude(pk=self.instance.pk).exists():
            raise DocumentError(f"{name} is already defined in the admin. Edit that one, or choose another name.")
        if self.cleaned_data["enabled"]:
            _refuse_clashes(name, markdown, replacing=self.instance.name)
        check_specialist_rename(self.instance.name, name)
        self.former_name, self.instance.name = self.instance.name, name


def _refuse_clashes(name: str, markdown: str, *, replacing: str) -> None:
    others = {other: text for other, text in enabled_rows().items() if other != replacing}
    for place, definition in roster(others).definitions.items():
        if definition.name == name:
            raise DocumentError(f"{name} is already defined by {place}.")
    if problem := roster(others | {name: markdown}).problems.get(admin_place(name)):
        raise DocumentError(problem)


@admin.register(TeamSpecialist)
class SpecialistAdmin(AuditedAdmin):
    audit_subject = "specialist"
    form = SpecialistForm
    fields = ("markdown", "file", "enabled")
    shown_values = ("name", "enabled")

    def get_urls(self) -> list[URLPattern]:
        listing = admin_path("", list_specialists, "planning_teamspecialist_changelist")
        return [
            listing,
            admin_path("export/<name>.md", export, "specialist_export"),
            admin_path("switch/<name>/", switch, "specialist_switch"),
            *(pattern for pattern in super().get_urls() if pattern.name != listing.name),
        ]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"markdown": TEMPLATE}

    def save_model(self, request: HttpRequest, obj: TeamSpecialist, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and form.former_name != obj.name:
            rename_specialist(form.former_name, obj.name)
        _warn_if_unused(request, obj.name)
        prompt = role_prompts().get(obj.name.lower())
        if prompt and prompt.active:
            messages.warning(request, f"Runs use {prompt.active}, from Prompts, in place of this definition's text.")


def _warn_if_unused(request: HttpRequest, name: str) -> None:
    if notice := unused_specialist(name):
        messages.warning(request, notice)


def list_specialists(request: HttpRequest) -> HttpResponse:
    team = roster()
    rows = {admin_place(row.name): row for row in TeamSpecialist.objects.order_by("name")}
    taken = {each.name for each in team.definitions.values()} | {row.name for row in rows.values()}
    tools = {tool for each in team.definitions.values() for tool in each.specialist.tools}
    offered = specialists_offered(team)
    known = {*role_prompts(team), *(name.lower() for name in taken)}
    return admin_page(
        request,
        "specialists",
        "Specialists",
        working=[(place, each, rows.get(place), offered.get(each.name)) for place, each in team.definitions.items()],
        unclaimed=PromptSetting.objects.exclude(name__in=known).order_by("name"),
        idle=[row for place, row in rows.items() if place not in team.definitions],
        examples=[example for name, example in examples().items() if name not in taken],
        problems=[f"{place}: {problem}" for place, problem in team.problems.items()],
        unknown_tools=tools - set(describe_sources(sorted(tools))),
    )


def export(request: HttpRequest, name: str) -> HttpResponse:
    documents = {each.name: each.markdown for each in (*examples().values(), *roster().definitions.values())}
    documents |= dict(TeamSpecialist.objects.values_list("name", "markdown"))
    if name.upper() not in documents:
        raise Http404("There is no such specialist.")
    headers = {"Content-Disposition": content_disposition_header(True, f"{name.lower()}.md")}
    text = documents[name.upper()].strip() + "\n"
    return HttpResponse(text, content_type="text/markdown; charset=utf-8", headers=headers)


@require_POST
def switch(request: HttpRequest, name: str) -> HttpResponse:
    """Switch a row on or off. An example becomes a row when it is first switched on."""
    row = next((row for row in TeamSpecialist.objects.all() if row.name == name), None)
    if row is None and name not in examples():
        raise Http404("There is no such specialist.")
    row = row or TeamSpecialist(name=name, markdown=examples()[name].markdown)
    row.enabled = "on" in request.POST
    try:
        if row.enabled:
            _refuse_clashes(name, row.markdown, replacing=name)
    except DocumentError as error:
        messages.error(request, f"{name} stays off. {error}")
    else:
        TeamSpecialist.objects.update_or_create(name=name, defaults={"markdown": row.markdown, "enabled": row.enabled})
        text = f"Switched {name} {'on' if row.enabled else 'off'}."
        AuditEntry.objects.create(actor=request.user.get_username(), subject="specialist", text=text)
        messages.success(request, text)
        _warn_if_unused(request, name)
    return redirect("admin:planning_teamspecialist_changelist")
