from importlib import import_module

from django.apps import AppConfig


class SitrepConfig(AppConfig):
    name = "sitrep"

    def ready(self) -> None:
        import_module("sitrep.celery")
