from typing import Any

from axes.utils import reset as forget_failures
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from planning.admin.audit import AuditedAdmin
from sitrep.accounts.links import cancel_links
from sitrep.accounts.models import Role
from sitrep.accounts.roles import role_of, set_role, store_role
from sitrep.accounts.users import describe_new_user, find_user, fold, is_last_admin, uses_single_sign_on

# Roles stand in for groups and permissions.
admin.site.unregister([Group, User])


class RoleForm(forms.ModelForm[User]):
    role = forms.ChoiceField(
        choices=Role.choices,
        initial=Role.RESPONDER,
        help_text="A viewer reads. A responder also works incidents and starts runs. An admin also changes settings.",
    )

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if (namesake := find_user(name)) and namesake != self.instance:
            raise forms.ValidationError(f"There is already a user named {namesake}.")
        return name


class AddUserForm(RoleForm, AdminUserCreationForm):  # type: ignore[type-arg]
    pass


class ChangeUserForm(RoleForm, UserChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["role"] = role_of(self.instance)
        if uses_single_sign_on(self.instance):
            self.fields["role"].disabled = True
            self.fields["role"].help_text = "Their groups at the provider set this each time they sign in."

    def clean(self) -> None:
        super().clean()
        stays_admin = self.cleaned_data.get("role") == Role.ADMIN and self.cleaned_data.get("is_active")
        if not stays_admin and is_last_admin(self.instance):
            raise forms.ValidationError("This is the last admin. Make someone else an admin first.")


@admin.register(User)
class UserAdmin(AuditedAdmin, auth_admin.UserAdmin[User]):
    audit_subject = "user"
    shown_values = ("username", "role", "active")
    audited_elsewhere = ("role",)
    form = ChangeUserForm
    add_form = AddUserForm
    add_fieldsets = ((None, {"fields": ("username", "role", "usable_password", "password1", "password2")}),)
    readonly_fields = ("identity", "last_login")
    list_display = ("username", "current_role", "signs_in_with", "is_active", "last_login")
    list_filter = ()
    list_select_related = ("identity",)
    search_fields = ("username",)
    actions = ("unlock",)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        credential = "identity" if uses_single_sign_on(obj) else "password"
        return ((None, {"fields": ("username", "role", "is_active", credential, "last_login")}),)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change:
            set_role(obj, form.cleaned_data["role"], actor=request.user.get_username())
        else:
            store_role(obj, form.cleaned_data["role"])
        if not obj.is_active:
            cancel_links(obj)

    def stored_values(self, request: HttpRequest, obj: User) -> dict[str, str]:
        return {"username": obj.username, "role": role_of(obj), "active": "yes" if obj.is_active else "no"}

    def describe_addition(self, obj: User) -> str:
        return describe_new_user(obj)

    def response_change(self, request: HttpRequest, obj: User) -> HttpResponse:
        if obj != request.user or obj.is_superuser:
            return super().response_change(request, obj)
        # Any page of the admin would now refuse them.
        self.message_user(request, f"You are now a {role_of(obj)}, so the settings are closed to you.")
        return redirect("incidents")

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # With no object this is about deleting in bulk, which could take every admin at once.
        return obj is not None and not is_last_admin(obj)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        if (user := self.get_object(request, id)) and uses_single_sign_on(user):
            raise PermissionDenied(f"{user} uses single sign-on, and cannot have a password here.")
        return super().user_change_password(request, id, form_url)

    @admin.display(description="role")
    def current_role(self, user: User) -> str:
        return role_of(user).label

    @admin.display(description="signs in with")
    def signs_in_with(self, user: User) -> str:
        if uses_single_sign_on(user):
            return "Single sign-on"
        return "Password" if user.has_usable_password() else "One-time link"

    @admin.action(description="Unlock after wrong passwords")
    def unlock(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if forget_failures(username=fold(user.username)):
                self.audit(request, f"Unlocked {user}.")
        self.message_user(request, "They can try their password again now.")
