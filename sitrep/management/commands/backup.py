from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from planning.models.encryption import key_file
from sitrep.operations.backup import BackupError, write_backup


class Command(BaseCommand):
    help = "Save the database, the secret key and the team's files to one zip. The server may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            write_backup(file.absolute())
        except (BackupError, OSError) as error:
            raise CommandError(f"Cannot save {file}. {error}", returncode=2) from None
        self.stdout.write(f"Saved {file}. It holds secrets, so keep it as you would the database.")
        if key_file().exists():
            self.stderr.write(
                f"The key to the sources' secrets is not in it. Keep a copy of {key_file()} elsewhere.", str
            )
