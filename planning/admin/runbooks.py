from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.forms import modelform_factory
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.html import escape, format_html
from django.utils.text import slugify

from planning.admin.audit import AuditedAdmin
from planning.admin.documents import DocumentForm
from planning.admin.profile_notices import losing_runbooks
from planning.library.renaming import rename_in_profiles
from planning.library.runbook_format import Runbook, parse_runbook
from planning.library.runbooks import address_of, find_runbook, problems
from planning.models import TeamRunbook


class RunbookForm(DocumentForm):
    markdown_help = "Ordinary Markdown. Headings such as Signs, Checks and Mitigations say what each part is for."

    class Meta:
        labels = {"slug": "Name"}
        help_texts = {"slug": "Such as ledger-stuck. It replaces a shipped runbook or a file of the same name."}
        error_messages = {"slug": {"unique": "A runbook with this name already exists."}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.fields["enabled"].help_text = escape(" ".join(losing_runbooks([self.instance.slug])))

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"]).lower()

    def check_document(self, markdown: str, file_name: str) -> None:
        parse_runbook(self.cleaned_data.get("slug", ""), markdown)


@admin.register(TeamRunbook)
class RunbookAdmin(AuditedAdmin):
    audit_subject = "runbook"
    form = RunbookForm
    fields = ("slug", "markdown", "file", "enabled")
    shown_values = ("slug", "enabled")
    list_display = ("slug", "enabled", "updated_at")
    search_fields = ("slug", "markdown")
    ordering = ("slug",)
    change_list_template = "admin/runbooks.html"
    change_form_template = "admin/runbook_form.html"

    def get_urls(self) -> list[URLPattern]:
        preview = path("preview/", self.admin_site.admin_view(self.preview), name="planning_teamrunbook_preview")
        return [preview, *super().get_urls()]

    def preview(self, request: HttpRequest) -> HttpResponse:
        """How the text in the form would be understood. Nothing is saved."""
        typed = {"markdown": request.POST.get("markdown", "")}
        form = modelform_factory(TeamRunbook, RunbookForm, fields=("markdown",))(typed, request.FILES)
        slug = slugify(request.POST.get("slug", "")) or "untitled"
        runbook = parse_runbook(slug, form.cleaned_data["markdown"]) if form.is_valid() else None
        errors = [error for errors in form.errors.values() for error in errors]
        return render(request, "runbooks/preview.html", {"runbook": runbook, "errors": errors})

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"problems": problems()})

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django asks this for the page that confirms, for one row or several, and again when that is answered.
        if not request.POST.get("post"):
            _warn_of_loss(request, objs)
        return super().get_deleted_objects(objs, request)

    def save_model(self, request: HttpRequest, obj: TeamRunbook, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and "slug" in form.changed_data:
            rename_in_profiles("runbooks", form.initial["slug"], obj.slug)
        if not obj.enabled:
            _warn_of_loss(request, [obj])
        if obj.enabled and (runbook := find_runbook(obj.slug)):
            # Any Markdown is accepted, so this is how its writer learns whether the headings were understood.
            link = format_html('<a href="{}">See how it was read</a>.', address_of(runbook.slug))
            messages.info(request, format_html("{} {}", _summary(runbook), link))


def _warn_of_loss(request: HttpRequest, rows: Iterable[TeamRunbook]) -> None:
    for notice in losing_runbooks([row.slug for row in rows]):
        messages.warning(request, notice)


def _summary(page: Runbook) -> str:
    if page.sections:
        return f'Read as "{page.title}", with {len(page.sections)} problems.'
    parts = f"signs: {len(page.signs)}, checks: {len(page.checks)}, actions: {len(page.remedies)}"
    return f'Read as "{page.title}", with {parts}.'
