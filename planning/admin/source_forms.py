"""What an admin may enter for a source. Its secret and its headers go in and never come out."""

import re
from copy import deepcopy
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django import forms
from django.forms.utils import pretty_name

from incidents.text import clean_line
from planning.admin.source_fields import CertificatesField, HeadersField
from planning.core.redaction import redact
from planning.evidence.registry import KINDS
from planning.evidence.source_kind import SourceKind
from planning.models.encryption import can_encrypt, decrypt, encrypt, key_file
from planning.models.sources import EvidenceSource

_SECRET_PARAMETER = re.compile(r"token|key|secret|passw|auth|sig", re.IGNORECASE)
# These fields of the tool kind have columns of their own. Every other kind's field is stored in `settings`.
_COLUMNS = ("tool", "arguments")


def editable_kinds() -> list[SourceKind]:
    return [kind for kind in KINDS.values() if kind.editable]


def input_name(kind: SourceKind, field: str) -> str:
    """Two kinds may each have a field of one name."""
    return field if (kind.name == "tool" and field in _COLUMNS) else f"{kind.name}-{field}"


def source_form() -> type["SourceForm"]:
    """The form with every kind's fields, so that choosing a kind needs no second page."""
    fields = {}
    for kind in editable_kinds():
        for name, field in deepcopy(kind.fields).items():
            # Whether it is required depends on the chosen kind, so `clean` decides.
            field.required, field.label = False, field.label or pretty_name(name)
            fields[input_name(kind, name)] = field
    return type("SourceForm", (SourceForm,), fields)


class SourceForm(forms.ModelForm[EvidenceSource]):
    kind = forms.ChoiceField(choices=lambda: [(kind.name, kind.label) for kind in editable_kinds()])
    new_secret = forms.CharField(
        label="Secret",
        required=False,
        max_length=8000,
        widget=forms.PasswordInput({"autocomplete": "new-password", "class": "vTextField"}),
        help_text="A bearer token, or the username's password. It is never shown again.",
    )
    remove_secret = forms.BooleanField(label="Remove the secret", required=False)
    new_headers = HeadersField(
        label="Extra headers",
        required=False,
        max_length=16_000,
        help_text="One on each line, as in X-Scope-OrgID: shop. They replace the old ones, and are never shown.",
    )
    remove_headers = forms.BooleanField(label="Remove the headers", required=False)
    ca_certificate = CertificatesField(
        label="CA certificate",
        required=False,
        help_text="In PEM, if a private CA signed the server's certificate. No other CA is then trusted.",
    )

    class Meta:
        model = EvidenceSource
        fields = (
            *("name", "kind", "description", "url", "username", "ca_certificate"),
            *("services", "timing", "required", "enabled"),
        )
        help_texts = {
            "name": "Facts cite it, and a specialist lists it under tools.",
            "description": "Helps a specialist to decide whether to ask.",
            "url": "Such as https://mcp.example.com/mcp or http://prometheus:9090.",
            "username": "Only for basic authentication.",
            "services": "Separated by commas. Empty means every service.",
            "required": "If it fails before planning, the run stops as Evidence unavailable.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._describe_stored("secret", "Set.")
        self._describe_stored("headers", f"Set: {', '.join(self.instance.headers)}.")
        if kind := KINDS.get(self.instance.kind):
            self.initial.update({input_name(kind, name): value for name, value in self.instance.settings.items()})

    def _describe_stored(self, name: str, if_set: str) -> None:
        field, stored = self.fields[f"new_{name}"], getattr(self.instance, f"stored_{name}")
        # A form that comes back with an error cannot carry the secret that was typed into it.
        hint = f"Enter the new {name} again." if self.data.get(f"new_{name}") else ""
        if decrypt(stored) is None:
            hint = f"Set, but the key is missing. Enter the {name} again."
        elif stored:
            hint = f"{if_set} {hint or 'Leave empty for no change.'}"
        field.widget.attrs["placeholder"] = hint
        if not can_encrypt():
            field.help_text = f"{field.help_text} Stored unencrypted until SITREP_ENCRYPTION_KEY is set."

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"].lower()
        if any(name == kind.reserved_name for kind in KINDS.values()):
            raise forms.ValidationError(f"{name} is the name of a built-in source. Choose another.")
        return name

    def clean_url(self) -> str:
        url = clean_line(self.cleaned_data["url"])
        kind = KINDS.get(self.cleaned_data.get("kind", ""))
        if not url and kind and not kind.needs_url:
            return url
        try:
            parts = urlsplit(url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and " " not in url
        except ValueError:
            valid = False
        if not valid:
            raise forms.ValidationError("Give an address that starts with http:// or https://.")
        secret_parameter = any(_SECRET_PARAMETER.search(name) for name, _ in parse_qsl(parts.query))
        if "@" in parts.netloc or secret_parameter or redact(url) != url:
            bare = parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
            self.data = {**dict(self.data.items()), "url": redact(bare)}
            raise forms.ValidationError("Credentials in an address would be shown. Put them in the Secret field.")
        return url

    def clean_new_secret(self) -> str:
        secret = re.sub(r"(?i)^bearer ", "", clean_line(self.cleaned_data["new_secret"]))
        if not secret.isascii():
            raise forms.ValidationError("This holds a character that no token has. Copy it again.")
        return secret

    def clean(self) -> None:
        super().clean()
        self._store_kind_fields()
        self._store_secret("secret")
        self._store_secret("headers")
        signs_in = self.instance.stored_secret or self.cleaned_data.get("username")
        if signs_in and "authorization" in map(str.lower, self.instance.headers):
            self.add_error("new_headers", "Give an Authorization header, or a username and secret, but not both.")

    def _store_secret(self, name: str) -> None:
        data, source, column = self.cleaned_data, self.instance, f"stored_{name}"
        if data.get(f"new_{name}") or data.get(f"remove_{name}"):
            setattr(source, name, data.get(f"new_{name}", ""))
        elif getattr(source, column) and "url" in data and urlsplit(data["url"])[:2] != urlsplit(source.url)[:2]:
            # Otherwise anyone who can edit a source could have its secret sent to a server of their own.
            self.add_error(
                f"new_{name}", f"The address is now another server's. Enter the {name} again, or tick Remove."
            )
        try:
            # Saving would encrypt it too, but could not say what went wrong.
            setattr(source, column, encrypt(getattr(source, column)))
        except OSError as error:
            self.add_error(f"new_{name}", f"The key cannot be kept in {key_file()}: {error.strerror}.")

    def _store_kind_fields(self) -> None:
        """Only the chosen kind's fields count. What was typed for another is dropped, mistakes included."""
        self.instance.settings = {}
        for kind in editable_kinds():
            for name, field in kind.fields.items():
                key = input_name(kind, name)
                if kind.name != self.cleaned_data.get("kind"):
                    self.errors.pop(key, None)
                    self.cleaned_data[key] = getattr(EvidenceSource(), key, None)
                elif key in self.errors:
                    continue
                elif field.required and self.cleaned_data[key] in field.empty_values:
                    self.add_error(key, field.error_messages["required"])
                elif key not in _COLUMNS:
                    self.instance.settings[name] = self.cleaned_data[key]
