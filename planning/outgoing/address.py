"""Where people reach this Sitrep, for the links that leave it."""

from pathlib import Path

from django.conf import settings


def remember_address(address: str) -> None:
    """Note where the server listens, for the other processes that share its data directory."""
    _address_file().write_text(address)


def site_address(port: int | None = None) -> str:
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    if port is None and settings.PUBLISHED_URL:
        return settings.PUBLISHED_URL
    if port is None and _address_file().exists():
        return _address_file().read_text().strip()
    return f"http://127.0.0.1:{port or 8000}"


def _address_file() -> Path:
    return settings.DATA_DIR / "address"
