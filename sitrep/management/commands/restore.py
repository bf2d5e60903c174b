from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from planning.models.encryption import decrypt
from sitrep.operations.backup import BackupError, restore_backup
from sitrep.operations.stored_secrets import stored_secrets


class Command(BaseCommand):
    help = "Load a backup into an empty SQLite or PostgreSQL database, whichever kind it came from."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            self.stdout.write(f"Restored {restore_backup(file):,} rows from {file}.")
        except (BackupError, OSError) as error:
            raise CommandError(f"Cannot restore {file}. {error}", returncode=2) from None
        if lost := ", ".join(dict.fromkeys(each.owner for each in stored_secrets() if decrypt(each.value) is None)):
            self.stdout.write(f"A backup holds no encryption key. Put it back, or enter the secret again for: {lost}.")
