from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import RedirectView

from sitrep.accounts import views

urlpatterns: list[URLPattern | URLResolver] = [
    path("login", views.sign_in, name="login"),
    path("login/link", views.sign_in_by_link, name="sign-in-link"),
    path("logout", login_not_required(LogoutView.as_view()), name="logout"),
    path("password", views.password, name="password"),
    # These two hide the admin's own pages.
    path("admin/login/", login_not_required(RedirectView.as_view(pattern_name="login", query_string=True))),
    path("admin/password_change/", RedirectView.as_view(pattern_name="password")),
]
if settings.OIDC_ISSUER:
    urlpatterns.append(path("", include("sitrep.accounts.oidc.urls")))
