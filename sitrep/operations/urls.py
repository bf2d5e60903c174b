from django.urls import path

from sitrep.operations import views

urlpatterns = [
    path("metrics", views.metrics, name="metrics"),
    path("status", views.status, name="status"),
]
