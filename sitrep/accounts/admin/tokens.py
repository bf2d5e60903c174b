from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from planning.admin.audit import ReadOnlyAdmin
from sitrep.accounts import tokens
from sitrep.accounts.models import ApiToken, Role


class TokenForm(forms.ModelForm[ApiToken]):
    # No token opens the admin, so that role would be a responder's under another name.
    role = forms.ChoiceField(
        choices=[(role, role.label) for role in (Role.VIEWER, Role.RESPONDER)],
        initial=Role.RESPONDER,
        help_text="A viewer reads. A responder also sends alerts, works incidents and starts runs.",
    )


@admin.register(ApiToken)
class ApiTokenAdmin(ReadOnlyAdmin):
    """A token is added or revoked, never edited or deleted, so that the list shows who has had access."""

    form = TokenForm
    fields = ("name", "role")
    list_display = ("name", "prefix", "role", "works", "created_at", "last_used_at", "revoked_at")
    list_display_links = None
    search_fields = ("name", "prefix")
    actions = ("revoke",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return True

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        actor, form_key = request.user.get_username(), request.POST.get("form_key", "")
        token, obj.secret = tokens.issue(obj.name, obj.role, actor=actor, form_key=form_key)
        obj.pk, obj.prefix, obj.revoked_at = token.pk, token.prefix, token.revoked_at

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: str | None = None) -> HttpResponse:
        # No redirect with a message, which would leave the secret in a cookie.
        new = {"title": f"New token: {obj.name}", "secret": obj.secret}
        shown = {"title": f"Revoked token: {obj.name}"} if obj.revoked_at else new
        context = self.admin_site.each_context(request) | shown
        return TemplateResponse(request, "accounts/new_token.html", context)

    @admin.display(boolean=True)
    def works(self, token: ApiToken) -> bool:
        return token.revoked_at is None

    @admin.action(description="Revoke selected tokens")
    def revoke(self, request: HttpRequest, selected: QuerySet[ApiToken]) -> None:
        for token in selected:
            tokens.revoke(token, actor=request.user.get_username())
        self.message_user(request, "The selected tokens no longer work.")
