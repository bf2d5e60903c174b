"""Encrypts the secrets that were stored while there was no key, and moves them all to a new key."""

import logging
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.apps import apps
from django.db import OperationalError, connection, transaction
from django.db.models import Model

from planning.models.encryption import EncryptedTextField, can_encrypt, decrypt, encrypt, is_encrypted

logger = logging.getLogger(__name__)


class StoredSecret(NamedTuple):
    model: type[Model]
    pk: Any
    column: str
    value: str

    @property
    def owner(self) -> str:
        return f"{self.model._meta.verbose_name} {self.model._default_manager.get(pk=self.pk)}"


def stored_secrets() -> Iterator[StoredSecret]:
    for model in apps.get_models():
        for column in (field.name for field in model._meta.fields if isinstance(field, EncryptedTextField)):
            rows = model._default_manager.exclude(**{column: ""}).values_list("pk", column)
            yield from (StoredSecret(model, pk, column, value) for pk, value in list(rows))


def encrypt_plain_secrets() -> None:
    """Not a migration, since a site may get its key long after it upgrades."""
    if can_encrypt():
        try:
            encrypt_again([secret for secret in stored_secrets() if not is_encrypted(secret.value)])
        except OSError as error:
            logger.warning("Secrets stay unencrypted, since no key can be kept: %s", error)


def encrypt_again(secrets: list[StoredSecret]) -> list[StoredSecret]:
    """Under the first key. Returns those that no key opens, which are left as they are."""
    lost = []
    for secret in secrets:
        if (text := decrypt(secret.value)) is None:
            lost.append(secret)
            continue
        # Conditional, so that a secret which an admin has just replaced stays replaced.
        unchanged = secret.model._default_manager.filter(pk=secret.pk, **{secret.column: secret.value})
        unchanged.update(**{secret.column: encrypt(text)})
    if connection.vendor == "sqlite" and not all(is_encrypted(secret.value) for secret in secrets):
        transaction.on_commit(_erase_freed_pages)
    return lost


def _erase_freed_pages() -> None:
    try:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except OperationalError as error:
        logger.warning("The database file may still hold secrets as they were before encryption: %s", error)
