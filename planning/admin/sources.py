from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from incidents.text import clean_line
from planning.admin.audit import AuditedAdmin
from planning.admin.source_forms import editable_kinds, input_name, source_form
from planning.evidence.probing import probe_all, trial_fetch
from planning.evidence.registry import kind_of
from planning.evidence.source_kind import SourceKind
from planning.models.sources import EvidenceSource, PushedChange


@admin.register(EvidenceSource)
class EvidenceSourceAdmin(AuditedAdmin):
    audit_subject = "source"
    shown_values = ("name", "kind", "address", "tool", "services", "fetch", "required", "enabled")
    change_form_template = "evidence/admin/source_form.html"
    list_display = ("name", "kind_label", "url", "services", "timing", "required", "enabled", "test_button")
    ordering = ("name",)

    class Media:
        css = {"all": ["sitrep/evidence-admin.css"]}
        js = ["sitrep/evidence-admin.js"]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, form=source_form(), **kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        kinds = editable_kinds() if self.has_change_permission(request, obj) else []
        # Someone who may only look has no use for the boxes that take secrets.
        secrets = ("new_secret", "remove_secret", "new_headers", "remove_headers") if kinds else ()
        return (
            (None, {"fields": ("name", "kind", "description")}),
            ("Server", {"fields": ("url", "username", *secrets, "ca_certificate")}),
            *(_fieldset(kind) for kind in kinds if kind.fields),
            ("Use", {"fields": ("services", "timing", "required", "enabled")}),
        )

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        stored = EvidenceSource.objects.filter(pk=context["object_id"]).first()
        context["key_problem"] = stored and stored.key_problem
        return super().render_change_form(request, context, *args, **kwargs)

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        return [_inline(kind, kind.row_form) for kind in editable_kinds() if kind.row_form]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_change_permission(request, obj) and (obj is None or kind_of(obj).editable)

    def get_urls(self) -> list[URLPattern]:
        test = path("<int:source_id>/test/", self.admin_site.admin_view(self.test), name="test-source")
        return [test, *super().get_urls()]

    def response_add(self, request: HttpRequest, obj: Model, post_url_continue: str | None = None) -> HttpResponse:
        return _on_to_test(request, obj) or super().response_add(request, obj, post_url_continue)

    def response_change(self, request: HttpRequest, obj: Model) -> HttpResponse:
        return _on_to_test(request, obj) or super().response_change(request, obj)

    @admin.display(description="Kind", ordering="kind")
    def kind_label(self, source: EvidenceSource) -> str:
        return kind_of(source).label

    @admin.display(description="Test")
    def test_button(self, source: EvidenceSource) -> str:
        if source.key_problem:
            return format_html('<span class="key-missing">{}</span>', "Enter the secret again")
        return format_html('<button class="button" formaction="{}">Test</button>', _test_url(source))

    def test(self, request: HttpRequest, source_id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        source = get_object_or_404(EvidenceSource, pk=source_id)
        service, search = (clean_line(request.POST.get(name, ""))[:100] for name in ("service", "search"))
        fetch = trial_fetch(source, service, search or "error")
        probe = probe_all([fetch])[0] if request.method == "POST" else None
        context = {"title": f"Test {source}", "opts": self.opts, "source": source, "fetch": fetch, "probe": probe}
        context["takes_search"] = fetch.kind.takes_search(source)
        return render(request, "evidence/admin/test.html", self.admin_site.each_context(request) | context)


@admin.register(PushedChange)
class PushedChangeAdmin(AuditedAdmin):
    """Pipelines add these. An admin can only delete one that was pushed by mistake."""

    audit_subject = "source"
    fields = list_display = ("deployed_at", "service", "version", "change", "pushed_by")
    ordering = ("-deployed_at",)
    search_fields = ("service", "version", "change")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _fieldset(kind: SourceKind) -> tuple[str, dict[str, Any]]:
    return kind.label, {"fields": [input_name(kind, name) for name in kind.fields], "classes": _shown_for(kind)}


def _inline(kind: SourceKind, form: type[ModelForm[Any]]) -> type:
    options = {"model": form._meta.model, "form": form, "extra": 0, "max_num": 50, "classes": _shown_for(kind)}
    return type("RowInline", (admin.StackedInline,), options)


def _shown_for(kind: SourceKind) -> list[str]:
    """The classes by which evidence-admin.js hides a section while another kind is chosen."""
    return ["for-kind", f"for-kind-{kind.name}"]


def _test_url(source: Model) -> str:
    return reverse("admin:test-source", args=[source.pk])


def _on_to_test(request: HttpRequest, source: Model) -> HttpResponse | None:
    # A second request, so that the save's transaction is not held open while the source answers.
    return HttpResponseRedirect(_test_url(source), preserve_request=True) if "_test" in request.POST else None
