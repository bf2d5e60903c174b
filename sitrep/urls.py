from django.contrib import admin
from django.urls import include, path

from sitrep.api.root import api
from sitrep.operations import error_pages

admin.site.site_header = admin.site.site_title = "Sitrep admin"
admin.site.index_title = "Settings"

handler400, handler404, handler500 = error_pages.bad_request, error_pages.not_found, error_pages.server_error

urlpatterns = [
    path("api/v1/", api.urls),
    # Before the admin, whose own sign-in page it replaces.
    path("", include("sitrep.accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("sitrep.operations.urls")),
    path("slack/", include("sitrep.slack.urls")),
    path("", include("planning.views.urls")),
]
