"""The address, token and CA to use, where they are in files. A cluster rotates its tokens, so each fetch reads them."""

import os
from copy import copy
from pathlib import Path

from django.conf import settings

from incidents.text import decode_text
from planning.evidence.fetch import UnusableSource
from planning.models.sources import EvidenceSource

BUILT_IN_NAME = "default-cluster"
ACCOUNT_FOLDER = Path("/var/run/secrets/kubernetes.io/serviceaccount")


def with_account(source: EvidenceSource) -> EvidenceSource:
    """A copy that holds all three. The pod's own token only ever goes to the pod's own cluster."""
    source = copy(source)
    if not source.url:
        source.url = _own_cluster()
        source.ca_certificate = source.ca_certificate or _read(ACCOUNT_FOLDER / "ca.crt", "The pod's CA certificate")
        source.secret = source.secret or _read(ACCOUNT_FOLDER / "token", "The pod's service account token")
    if source.name == BUILT_IN_NAME and source.pk is None:
        if path := settings.KUBERNETES_TOKEN_FILE:
            source.secret = _read(Path(path), "SITREP_KUBERNETES_TOKEN_FILE")
        if path := settings.KUBERNETES_CA_FILE:
            source.ca_certificate = _read(Path(path), "SITREP_KUBERNETES_CA_FILE")
    return source


def _own_cluster() -> str:
    host, port = os.environ.get("KUBERNETES_SERVICE_HOST"), os.environ.get("KUBERNETES_SERVICE_PORT", "443")
    if not host:
        raise UnusableSource("It has no address, and Sitrep does not run in a pod. Give the API server's address.")
    return f"https://[{host}]:{port}" if ":" in host else f"https://{host}:{port}"


def _read(path: Path, what: str) -> str:
    try:
        text = decode_text(path.expanduser().read_bytes()).strip()
    except OSError as error:
        raise UnusableSource(f"{what} cannot be read at {path}: {error.strerror}.") from None
    if not text:
        raise UnusableSource(f"{what} is empty, at {path}.")
    return text
