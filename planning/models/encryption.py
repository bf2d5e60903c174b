"""Encrypts the secrets that the database holds. docs/secrets.md says where the keys come from, and why."""

import os
from contextlib import suppress
from pathlib import Path

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.db import models
from filelock import FileLock

# Some tokens are Fernet tokens themselves, but no secret holds a line break.
_MARK = "encrypted\n"


class EncryptedTextField(models.TextField[str, str]):
    """Encrypts on the way in. It never decrypts, so a backup copies it as it is, and a lost key breaks no query."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        stored = getattr(model_instance, self.attname)
        return encrypt(stored) if isinstance(stored, str) else stored


def is_encrypted(stored: str) -> bool:
    return stored.startswith(_MARK)


def can_encrypt() -> bool:
    """A key that only this host had would lock every other process out, so then none is made."""
    return bool(settings.ENCRYPTION_KEYS or settings.SHARED_DATA_DIR)


def encrypt(text: str) -> str:
    """Unchanged if it is empty or encrypted, or if this site has no key. Raises OSError if none can be kept."""
    if not text or is_encrypted(text) or not can_encrypt():
        return text
    if not _keys():
        add_key()
    return _MARK + MultiFernet(_keys()).encrypt(text.encode()).decode()


def decrypt(stored: str) -> str | None:
    """None if no key of this process opens it."""
    if not is_encrypted(stored):
        return stored
    # MultiFernet raises ValueError if it is given no key.
    with suppress(InvalidToken, ValueError):
        return MultiFernet(_keys()).decrypt(stored.removeprefix(_MARK)).decode()
    return None


def key_file() -> Path:
    return Path(settings.DATA_DIR, "encryption-keys")


def add_key() -> None:
    """Puts a new key first in the file. The others stay, since earlier backups need them."""
    path = key_file()
    draft = path.with_suffix(".new")
    with FileLock(path.with_suffix(".lock")):
        earlier = path.read_bytes() if path.exists() else b""
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
            file.write(Fernet.generate_key() + b"\n" + earlier)
            file.flush()
            # The key must reach the disk before anything that it encrypts does.
            os.fsync(file.fileno())
        draft.replace(path)


def _keys() -> list[Fernet]:
    """The first one encrypts. The file is read each time, so that a running process follows a rotation."""
    words = list(settings.ENCRYPTION_KEYS)
    with suppress(OSError):
        words += key_file().read_text(encoding="utf-8-sig", errors="replace").split()
    keys = []
    for word in words:
        with suppress(ValueError):
            keys.append(Fernet(word))
    return keys
