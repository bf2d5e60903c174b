from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_http_methods

from planning.models import AuditEntry
from sitrep.accounts import links
from sitrep.accounts.forms import SignInForm, password_form
from sitrep.accounts.middleware import open_to_viewers
from sitrep.accounts.roles import role_of
from sitrep.accounts.users import uses_single_sign_on

# A link is also the way back in for someone who forgot their password, so it stands in for the old one.
_CAME_BY_LINK = "came_by_link"


@login_not_required
def sign_in(request: HttpRequest) -> HttpResponse:
    view = LoginView.as_view(
        template_name="accounts/sign_in.html",
        authentication_form=SignInForm,
        redirect_authenticated_user=request.method == "GET",
        extra_context={"single_sign_on": bool(settings.OIDC_ISSUER)},
    )
    return view(request)  # type: ignore[return-value]


@login_not_required
@require_GET
@never_cache
def sign_in_by_link(request: HttpRequest) -> HttpResponse:
    if user := links.redeem(request.GET.get("key", "").strip()):
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
        request.session[_CAME_BY_LINK] = True
        offer = 'You are signed in as {}. When you have a moment, <a href="{}">set a password</a> for next time.'
        messages.info(request, format_html(offer, user.username, reverse("password")))
    elif not request.user.is_authenticated:
        return render(request, "accounts/link_used.html", status=403)
    return redirect(settings.LOGIN_REDIRECT_URL)


@open_to_viewers
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def password(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    if uses_single_sign_on(user):
        # No form: a password would keep working after the provider had taken the person's access away.
        return _account_page(request, user, None)
    knows_old_one = user.has_usable_password() and not request.session.get(_CAME_BY_LINK)
    form = password_form(user, request.POST or None, ask_for_old=knows_old_one)
    if not form.is_valid():
        return _account_page(request, user, form)
    form.save()
    update_session_auth_hash(request, user)
    request.session.pop(_CAME_BY_LINK, None)
    AuditEntry.objects.create(actor=user.username, subject="user", text=f"{user} set a new password.")
    messages.success(request, f"Your password is saved. From now on, sign in as {user}.")
    return redirect(settings.LOGIN_REDIRECT_URL)


def _account_page(request: HttpRequest, user: User, form: Form | None) -> HttpResponse:
    return render(request, "accounts/password.html", {"form": form, "role": role_of(user)})
