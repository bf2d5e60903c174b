from django.http import HttpResponse
from django.urls import path

urlpatterns = [
    path("", lambda request: HttpResponse(), name="incidents"),
    path("incidents/new", lambda request: HttpResponse(), name="new-incident"),
    path("incidents/<int:incident_id>", lambda request, incident_id: HttpResponse(), name="incident"),
    path("runs/<int:run_id>", lambda request, run_id: HttpResponse(), name="run"),
]
