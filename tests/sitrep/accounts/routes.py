"""Sitrep's routes with single sign-on, and two views that have no decorators, as a newly written view would not."""

from django.http import HttpResponse
from django.template import RequestContext, Template
from django.urls import include, path


def page(source):
    return lambda request: HttpResponse(Template(source).render(RequestContext(request)))


urlpatterns = [
    path("plain", page("Plain")),
    path("asks", page("{% if can_respond %}yes{% else %}no{% endif %}")),
    path("", include("sitrep.accounts.oidc.urls")),
    path("", include("sitrep.urls")),
]
