import socket
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from planning.engine.sweep import HEARTBEAT
from planning.models import Worker


class Command(BaseCommand):
    help = "A health check: fails unless a worker on this host has reported lately."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        here = Worker.objects.filter(name__startswith=f"{socket.gethostname()}:")
        if not here.filter(seen_at__gt=timezone.now() - HEARTBEAT * 3).exists():
            raise CommandError("No worker on this host has reported lately.")
