"""The form fields for a source's extra headers and its own CA."""

import base64
import re
import ssl
from contextlib import suppress
from typing import Any

from cryptography import x509
from django import forms

from incidents.text import clean_text

_MAX_HEADERS = 20
_HEADER = re.compile(r"([A-Za-z0-9!#$%&*+.^_|~-]+)\s*:\s*(.*)")
_OWN_HEADERS = {"accept-encoding", "connection", "content-length", "content-type", "transfer-encoding", "upgrade"}
_MAX_CERTIFICATE_TEXT = 300_000
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----([^-]*)-----END CERTIFICATE-----")


class _EmptyTextarea(forms.Textarea):
    def format_value(self, value: Any) -> None:
        return None


class HeadersField(forms.CharField):
    """Any value may be a secret, so neither the box nor an error repeats what was typed."""

    widget = _EmptyTextarea({"rows": 2, "class": "vLargeTextField", "autocomplete": "off", "spellcheck": "false"})

    def clean(self, value: Any) -> dict[str, str]:
        lines = clean_text(super().clean(value)).splitlines()
        headers: dict[str, str] = {}
        for number, line in enumerate(lines, start=1):
            if line.strip():
                name, text = _header(line.strip(), number)
                if name.lower() in map(str.lower, headers):
                    raise forms.ValidationError(f"Line {number} gives {name} a second time.")
                headers[name] = text
        if len(headers) > _MAX_HEADERS:
            raise forms.ValidationError(f"The limit is {_MAX_HEADERS} headers.")
        return headers


def _header(line: str, number: int) -> tuple[str, str]:
    if not (header := _HEADER.fullmatch(line)) or not header[2]:
        raise forms.ValidationError(f"Line {number} is not a name, a colon and a value, as in X-Scope-OrgID: shop.")
    if header[1].lower() in _OWN_HEADERS:
        raise forms.ValidationError(f"Line {number}: Sitrep sets {header[1]} itself.")
    if not (line.isascii() and header[2].isprintable()):
        raise forms.ValidationError(f"Line {number} holds a character that no header has. Copy it again.")
    return header[1], header[2]


class CertificatesField(forms.CharField):
    """PEM, however it is indented or wrapped, or PEM in base64 as Kubernetes shows it."""

    widget = forms.Textarea({"rows": 3, "class": "vLargeTextField", "spellcheck": "false"})

    def to_python(self, value: Any) -> str:
        if len(value or "") > _MAX_CERTIFICATE_TEXT:
            raise forms.ValidationError(f"The limit is {_MAX_CERTIFICATE_TEXT:,} characters.")
        if not (text := _pem_text(value)):
            return ""
        if "PRIVATE KEY" in text:
            raise forms.ValidationError("This holds a private key, which was not kept. Give only the certificate.")
        bodies = _CERTIFICATE.findall(text)
        if not bodies or len(bodies) != text.count("BEGIN CERTIFICATE"):
            raise forms.ValidationError("Give the whole certificate, from its BEGIN CERTIFICATE line to its END line.")
        return "".join(_certificate(body, number) for number, body in enumerate(bodies, start=1)).strip()

    def bound_data(self, data: Any, initial: Any) -> Any:
        return "" if "PRIVATE KEY" in _pem_text(data) else data


def _pem_text(value: str | None) -> str:
    text = clean_text(value or "").strip()
    with suppress(ValueError):
        return base64.b64decode("".join(text.split()), validate=True).decode("ascii")
    return text


def _certificate(body: str, number: int) -> str:
    try:
        der = base64.b64decode("".join(body.replace("\\n", "").split()), validate=True)
        x509.load_der_x509_certificate(der)
    except (ValueError, x509.InvalidVersion):
        raise forms.ValidationError(f"Certificate {number} is damaged. Copy it again.") from None
    return ssl.DER_cert_to_PEM_cert(der)
