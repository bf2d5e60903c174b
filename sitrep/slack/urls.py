from django.urls import path

from sitrep.slack import views

urlpatterns = [
    path("events", views.events, name="slack-events"),
    path("account", views.account, name="slack-account"),
]
