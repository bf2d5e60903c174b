from django.contrib import admin
from django.urls import include, path

from sitrep.api.root import api

admin.site.site_header = admin.site.site_title = "Sitrep admin"
admin.site.index_title = "Settings"

urlpatterns = [
    path("api/v1/", api.urls),
    # Before the admin, whose own sign-in page it replaces.
    path("", include("sitrep.accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("sitrep.intake.urls")),
    path("", include("sitrep.operations.urls")),
    path("", include("planning.views.urls")),
]
