from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from planning.admin.audit import ReadOnlyAdmin
from planning.models import OutgoingMessage
from sitrep.slack.linking import unlink
from sitrep.slack.models import SlackAccount


@admin.register(SlackAccount)
class SlackAccountAdmin(ReadOnlyAdmin):
    """An admin can undo a link, but not make one: only a person can show that both accounts are theirs."""

    list_display = ("user", "slack_name", "slack_user", "linked_at")
    search_fields = ("user__username", "slack_name", "slack_user")

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return True

    def delete_model(self, request: HttpRequest, obj: SlackAccount) -> None:
        unlink(obj, actor=request.user.get_username())

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[SlackAccount]) -> None:
        for account in queryset:
            self.delete_model(request, account)


@admin.register(OutgoingMessage)
class OutgoingMessageAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "kind", "incident", "channel", "state", "error")
    list_filter = ("state", "kind")
    list_select_related = ("incident",)
    fields = list_display
    ordering = ("-id",)
