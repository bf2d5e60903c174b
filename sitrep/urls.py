from django.contrib import admin
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import include, path
from django.views.defaults import page_not_found

from sitrep.api.root import api

admin.site.site_header = admin.site.site_title = "Sitrep admin"
admin.site.index_title = "Settings"


def handler404(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "There is no such route. /api/v1/docs lists them."}, status=404)
    return page_not_found(request, exception)


urlpatterns = [
    path("api/v1/", api.urls),
    # Before the admin, whose own sign-in page it replaces.
    path("", include("sitrep.accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("sitrep.operations.urls")),
    path("", include("planning.views.urls")),
]
