from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.urls import reverse
from filelock import FileLock, Timeout

from planning.engine.sweep import expire_queue_leases
from planning.outgoing.address import remember_address, site_address
from sitrep.accounts.links import first_sign_in_path
from sitrep.operations.database import migrate
from sitrep.operations.demo import seed_demo
from sitrep.server.web import Server
from sitrep.server.worker import QueueWorker, exit_now, treat_sigterm_as_interrupt, warm_up


class Command(BaseCommand):
    help = "Migrate, then serve the dashboard and the API. With no REDIS_URL, also work the queue."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="The address to listen on.")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--demo", action="store_true", help="Add sample incidents, once.")

    def handle(self, *, host: str, port: int, demo: bool, **options: Any) -> None:
        treat_sigterm_as_interrupt()
        ownership = FileLock(settings.DATA_DIR / "queue.lock", blocking=False)
        try:
            if settings.EMBEDDED:
                ownership.acquire()
        except Timeout:
            raise CommandError(f"Another `sitrep serve` is already using {settings.DATA_DIR}.") from None
        migrate()
        if connection.vendor == "sqlite" and settings.EMBEDDED:
            expire_queue_leases()
        if demo:
            seed_demo()
        server = _listen(host, port)
        worker = QueueWorker(settings.WORKER_CONCURRENCY) if settings.EMBEDDED else None
        with suppress(KeyboardInterrupt):
            if worker:
                worker.start()
            self._announce(host, server.port)
            connection.close()
            warm_up(calls_model=settings.EMBEDDED)
            server.run()
        if worker:
            worker.stop()
        exit_now()

    def _announce(self, host: str, port: int) -> None:
        name = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)
        remember_address(f"http://{name}:{port}")
        address = site_address()
        advisor = (
            f"the model {settings.MODEL}" if settings.ADVISOR == "model" else "built-in runbooks (no model is set)"
        )
        self.stdout.write(f"Sitrep is serving at {address}{reverse('incidents')}\nAdvisor: {advisor}")
        self.stdout.write(f"Data: {settings.DATA_DIR if connection.vendor == 'sqlite' else 'PostgreSQL'}")
        if path := first_sign_in_path():
            self.stdout.write(f"\nSign in with this one-time link:\n  {address}{path}\n")
        self.stdout.flush()


def _listen(host: str, port: int) -> Server:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be between 0 and 65535.", returncode=2)
    try:
        return Server(host, port)
    except (OSError, ValueError) as error:
        raise CommandError(f"Cannot listen on {host}:{port} ({error}). Choose another --host or --port.") from None
