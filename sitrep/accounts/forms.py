from typing import Any

from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.auth.models import User
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, QueryDict

from sitrep.accounts.users import find_user, fold


class SignInForm(AuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": "The user name or the password is wrong."}

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        # Django only tells the browser of this limit.
        MaxLengthValidator(self.fields["username"].widget.attrs["maxlength"])(typed)
        user = find_user(typed)
        return user.username if user else typed


def password_form(user: User, data: QueryDict | None, *, ask_for_old: bool) -> "SetPasswordForm[User]":
    form = PasswordChangeForm(user, data) if ask_for_old else SetPasswordForm(user, data)
    form.fields["new_password1"].help_text = "At least 8 characters, and not a common password."
    form.fields["new_password2"].label, form.fields["new_password2"].help_text = "New password again", ""
    return form


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that django-axes counts failures under."""
    return fold((credentials or request.POST).get("username") or "")
