import socket
from typing import Any

from django.core.management import BaseCommand, CommandError

from sitrep.operations.state import live_workers


class Command(BaseCommand):
    help = "A health check: fails unless a worker on this host has reported lately."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        if not any(worker.name.startswith(f"{socket.gethostname()}:") for worker in live_workers()):
            raise CommandError("No worker on this host has reported lately.")
