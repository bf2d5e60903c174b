from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest

from sitrep.accounts.users import find_user, fold


class SignInForm(AuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": "The user name or the password is wrong."}

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        user = find_user(typed)
        return user.username if user else typed


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """The name that django-axes counts failures under."""
    return fold((credentials or request.POST).get("username") or "")
