from django.urls import path

from sitrep.accounts.oidc import views

# The names are the ones that mozilla-django-oidc looks up.
urlpatterns = [
    path("oidc/start", views.start, name="oidc_authentication_init"),
    path("oidc/callback", views.callback, name="oidc_authentication_callback"),
]
