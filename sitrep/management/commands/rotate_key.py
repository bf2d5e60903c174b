from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from planning.models.encryption import add_key, can_encrypt, key_file
from sitrep.operations.database import migrate
from sitrep.operations.stored_secrets import encrypt_again, stored_secrets


class Command(BaseCommand):
    help = "Encrypt the stored secrets under a new key, or under the first in SITREP_ENCRYPTION_KEY if that is set."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        if not can_encrypt():
            problem = "There is no key. Set SITREP_ENCRYPTION_KEY for every process: openssl rand -base64 32"
            raise CommandError(problem, returncode=2)
        migrate()
        key = "the first key in SITREP_ENCRYPTION_KEY" if settings.ENCRYPTION_KEYS else _new_key()
        secrets = list(stored_secrets())
        lost = encrypt_again(secrets)
        self.stdout.write(f"Secrets that are now encrypted under {key}: {len(secrets) - len(lost)}.")
        if lost:
            owners = ", ".join(dict.fromkeys(secret.owner for secret in lost))
            raise CommandError(f"No key opens the secret of: {owners}. Enter it again, or put its key back.")


def _new_key() -> str:
    try:
        add_key()
    except OSError as error:
        raise CommandError(f"The key cannot be kept in {key_file()}: {error.strerror}.", returncode=2) from None
    return f"a new key, the first in {key_file()}"
