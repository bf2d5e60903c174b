from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse

from planning.admin.stored_values import RefusesStaleSave, describe_changes, values_of
from planning.models import AuditEntry


class AuditedAdmin(admin.ModelAdmin[Any]):
    """Refuses a save over someone else's, and records every add, change and delete in the audit log."""

    audit_subject: str
    # The labels of the fields whose values may be logged and shown. Any other is only named.
    shown_values: tuple[str, ...] = ()
    # The labels of the fields whose changes get a line of their own.
    audited_elsewhere: tuple[str, ...] = ()

    def audit(self, request: HttpRequest, text: str) -> None:
        AuditEntry.objects.create(actor=request.user.get_username(), subject=self.audit_subject, text=text)

    def stored_values(self, request: HttpRequest, obj: Any) -> dict[str, str]:
        values = values_of(obj)
        for inline in self.get_inline_instances(request, obj):
            rows = inline.get_formset(request, obj)(instance=obj).get_queryset()
            values[str(inline.verbose_name_plural)] = str([values_of(row) for row in rows])
        return values

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)
        with transaction.atomic():
            # All the rows, since some rules span them, such as keeping one admin. These tables are small.
            list(self.model.objects.select_for_update(no_key=True).order_by("pk").values_list("pk"))
            return super().changeform_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change=change, **kwargs)
        if not change:
            return form
        state = {"stored": self.stored_values(request, obj), "shown": self.shown_values}
        return type(form.__name__, (form, RefusesStaleSave), state)

    def construct_change_message(self, request: HttpRequest, form: Any, formsets: Any, add: bool = False) -> Any:
        if not isinstance(form, RefusesStaleSave):
            return super().construct_change_message(request, form, formsets, add)
        after = self.stored_values(request, self.model.objects.get(pk=form.instance.pk))
        after = {name: value for name, value in after.items() if name not in self.audited_elsewhere}
        changes = describe_changes(form.stored, after, shown=self.shown_values)
        return f"Changed {'; '.join(changes)}." if changes else ""

    def describe_addition(self, obj: Any) -> str:
        return f"Added {obj}."

    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        self.audit(request, self.describe_addition(obj))
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        entry = super().log_change(request, obj, message)
        if message:
            self.audit(request, f"{obj}: {entry.get_change_message()}")
        return entry

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        for obj in queryset:
            self.audit(request, f"Deleted {obj}.")
        return super().log_deletions(request, queryset)


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


@admin.register(AuditEntry)
class AuditEntryAdmin(ReadOnlyAdmin):
    list_display = ("at", "actor", "subject", "text")
    list_filter = ("subject",)
    search_fields = ("actor", "text")
