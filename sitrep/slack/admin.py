from django.contrib import admin
from django.db.models import QuerySet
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
    actions = ("unlink_accounts",)

    @admin.action(description="Unlink the selected accounts")
    def unlink_accounts(self, request: HttpRequest, accounts: QuerySet[SlackAccount]) -> None:
        for account in accounts:
            unlink(account, actor=request.user.get_username())


@admin.register(OutgoingMessage)
class OutgoingMessageAdmin(ReadOnlyAdmin):
    list_display = ("created_at", "kind", "incident", "channel", "state", "error")
    list_filter = ("state", "kind")
    list_select_related = ("incident",)
    fields = list_display
    ordering = ("-id",)
