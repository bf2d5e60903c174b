import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from sitrep.slack.manifest import manifest


class Command(BaseCommand):
    help = "Print the manifest to make the Slack app from."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--http", action="store_true", help="Have Slack call this site, in place of Socket Mode.")

    def handle(self, *, http: bool, **options: Any) -> None:
        if http and not settings.PUBLIC_URL.startswith("https://"):
            raise CommandError(
                "--http needs SITREP_PUBLIC_URL, as an https address that Slack can reach.", returncode=2
            )
        self.stdout.write(json.dumps(manifest(settings.PUBLIC_URL if http else ""), indent=2))
