"""Typed readers for environment variables. A bad value stops start-up and is named."""

import math
import os
import re
import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    """The variable's value, or the contents of the file that `NAME_FILE` names."""
    if path := os.environ.get(f"{name}_FILE"):
        try:
            return Path(path).read_text(encoding="utf-8-sig").strip()
        except (OSError, UnicodeError) as error:
            raise ImproperlyConfigured(f"{name}_FILE cannot be read: {error}") from None
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return [word.strip() for word in text(name, default).split(",") if word.strip()]


def choice(name: str, default: str, allowed: Collection[str]) -> str:
    value = text(name, default).lower()
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(allowed)}, not {value!r}.")
    return value


def flag(name: str) -> bool:
    return choice(name, "no", ("yes", "no", "true", "false", "on", "off", "1", "0")) in ("yes", "true", "on", "1")


def number(name: str, default: float, minimum: float = 0) -> float:
    value = text(name, str(default))
    try:
        parsed = float(value)
    except ValueError:
        parsed = math.nan
    if not minimum <= parsed < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number of at least {minimum:g}, not {value!r}.")
    return parsed


def integer(name: str, default: int, minimum: int = 0) -> int:
    value = number(name, default, minimum)
    if value != int(value):
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value:g}.")
    return int(value)


def url(name: str, schemes: Collection[str] = ("http", "https")) -> str:
    value = text(name)
    try:
        parts = urlsplit(value)
        valid = parts.scheme in schemes and parts.port != 0 and bool(parts.hostname or "http" not in parts.scheme)
    except ValueError:
        valid = False
    if value and not valid:
        # The value may hold a password, so it is not repeated.
        raise ImproperlyConfigured(f"{name} must be a URL that starts with {' or '.join(f'{s}://' for s in schemes)}")
    return value


def encryption_keys(name: str) -> list[str]:
    keys = text(name).replace(",", " ").split()
    if not all(re.fullmatch(r"[A-Za-z0-9+/_-]{43}=", key) for key in keys):
        raise ImproperlyConfigured(f"{name} must list keys of 32 bytes in base64. Make one: openssl rand -base64 32")
    return keys


def slack_channel(name: str) -> str:
    """An id, or a name with its #, as a service's record has it."""
    value = text(name).removeprefix("#")
    if not re.fullmatch(r"[^\s#,/]{0,80}", value):
        raise ImproperlyConfigured(f"{name} must be one channel's name, such as incidents, or its id.")
    return value if not value or re.fullmatch(r"[CG][A-Z0-9]{8,}", value) else f"#{value}"


def data_directory(name: str) -> Path:
    path = Path(text(name, "~/.sitrep")).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name} ({path}) cannot be used: {error.strerror}.") from None
    return path


def make_private(paths: Iterable[Path]) -> None:
    for path in paths:
        # SQLite removes its log as it closes, and only a file's owner may change its mode.
        with suppress(FileNotFoundError, PermissionError):
            path.chmod(0o600)


def published_address(name: str) -> str:
    """The URL for Compose's `[HOST:]PORT`, as seen from the machine that runs the containers."""
    if not (value := text(name)):
        return ""
    host, _, port = value.rpartition(":")
    if not port.isdecimal():
        # Compose also takes a range or no port, and then picks one itself.
        return ""
    return f"http://{'127.0.0.1' if host in ('', '0.0.0.0', '[::]', '::') else host}:{port}"


def generated_secret(path: Path) -> str:
    """The secret kept in `path`, made on first use."""
    if not path.exists():
        draft = path.with_name(f"{path.name}.{os.getpid()}")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(50))
        # Of two processes that start together, only one link succeeds, and both read a whole file.
        try:
            path.hardlink_to(draft)
        except FileExistsError:
            pass
        finally:
            draft.unlink()
    return path.read_text().strip()
