from typing import Any

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from planning.models import AuditEntry


class AuditedAdmin(admin.ModelAdmin[Any]):
    """Records every add, change and delete in the audit log. It names the changed fields, never their values."""

    audit_subject: str

    def audit(self, request: HttpRequest, text: str) -> None:
        AuditEntry.objects.create(actor=request.user.get_username(), subject=self.audit_subject, text=text)

    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        self.audit(request, f"Added {obj}.")
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> Any:
        entry = super().log_change(request, obj, message)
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
