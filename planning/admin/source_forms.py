"""What an admin may enter for a source. Its secret goes in and never comes out."""

import json
import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django import forms
from django.forms.fields import InvalidJSONInput

from incidents.text import clean_json, clean_line, clean_text
from planning.core.redaction import redact
from planning.evidence.configured import RESERVED_NAMES
from planning.evidence.placeholders import NAMES, promql_problem, unknown_placeholder
from planning.models.sources import EvidenceSource, PrometheusQuery, SourceKind

_KINDS = (SourceKind.DEPLOYMENTS, SourceKind.TOOL, SourceKind.PROMETHEUS)
_PLACEHOLDERS = ", ".join(f"{{{name}}}" for name in NAMES)
_SECRET_PARAMETER = re.compile(r"token|key|secret|passw|auth|sig", re.IGNORECASE)
_MAX_ARGUMENTS = 10_000


class ArgumentsField(forms.JSONField):
    def to_python(self, value: Any) -> Any:
        text = clean_text(value or "").strip()
        if len(text) > _MAX_ARGUMENTS or text.count("[") + text.count("{") > 200:
            raise forms.ValidationError(f"The limit is {_MAX_ARGUMENTS:,} characters and 200 brackets.")
        try:
            arguments = json.loads(text or "{}", parse_constant=str)
        except ValueError as error:
            raise forms.ValidationError(f"This is not valid JSON: {error}.") from None
        if not isinstance(arguments, dict):
            raise forms.ValidationError('Give a JSON object, such as {"service": "{service}"}.')
        _refuse_unknown_placeholders(text)
        return clean_json(arguments)

    def bound_data(self, data: Any, initial: Any) -> Any:
        # Shown again exactly as it was typed.
        return InvalidJSONInput(data or "")

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(data) != (initial or {}))
        except forms.ValidationError:
            return True


class SourceForm(forms.ModelForm[EvidenceSource]):
    kind = forms.ChoiceField(choices=[(kind.value, kind.label) for kind in _KINDS])
    new_secret = forms.CharField(
        label="Secret",
        required=False,
        max_length=8000,
        widget=forms.PasswordInput({"autocomplete": "new-password", "class": "vTextField"}),
        help_text="A bearer token, or the username's password. It is never shown again.",
    )
    remove_secret = forms.BooleanField(label="Remove the secret", required=False)
    arguments = ArgumentsField(
        required=False,
        initial=dict,
        widget=forms.Textarea({"rows": 4, "class": "vLargeTextField"}),
        help_text=f"A JSON object. Its strings may hold {_PLACEHOLDERS}.",
    )

    class Meta:
        model = EvidenceSource
        fields = (
            "name",
            "kind",
            "description",
            "url",
            "username",
            "tool",
            "arguments",
            "services",
            "timing",
            "required",
            "enabled",
        )
        help_texts = {
            "name": "Facts cite it, and a specialist lists it under tools.",
            "description": "Helps a specialist to decide whether to ask.",
            "url": "Such as https://mcp.example.com/mcp or http://prometheus:9090.",
            "username": "Only for basic authentication.",
            "tool": "The one tool that Sitrep may call. Choose one that only reads.",
            "services": "Separated by commas. Empty means every service.",
            "required": "If it fails before planning, the run stops as Evidence unavailable.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A form that comes back with an error cannot carry the secret that was typed into it.
        advice = "Enter the new one again." if self.data.get("new_secret") else ""
        hint = f"Set. {advice or 'Leave empty to keep it.'}" if self.instance.secret else advice
        self.fields["new_secret"].widget.attrs["placeholder"] = hint

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"].lower()
        if name in RESERVED_NAMES:
            raise forms.ValidationError(f"{name} is the name of a built-in source. Choose another.")
        return name

    def clean_url(self) -> str:
        url = clean_line(self.cleaned_data["url"])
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
        data = self.cleaned_data
        if data.get("kind") != SourceKind.TOOL:
            data.update(tool="", arguments={})
        elif not data.get("tool"):
            self.add_error("tool", "Name the tool to call.")
        if data.get("new_secret") or data.get("remove_secret"):
            self.instance.secret = data.get("new_secret", "")
        elif self.instance.secret and "url" in data and urlsplit(data["url"])[:2] != urlsplit(self.instance.url)[:2]:
            # Otherwise anyone who can edit a source could have its secret sent to a server of their own.
            self.add_error("new_secret", "The address is now another server's. Enter the secret again, or remove it.")


class QueryForm(forms.ModelForm[PrometheusQuery]):
    class Meta:
        model = PrometheusQuery
        fields = ("title", "promql", "unit", "services")
        widgets = {"promql": forms.Textarea({"rows": 2, "class": "vLargeTextField"})}
        help_texts = {
            "title": "What it measures, in plain words, such as Memory usage.",
            "promql": 'A quoted label value may hold {service} or {search}, as in up{job="{service}"}.',
            "services": "Separated by commas. Empty means every service of this source.",
        }

    def clean_promql(self) -> str:
        promql = clean_text(self.cleaned_data["promql"])
        _refuse_unknown_placeholders(promql)
        if problem := promql_problem(promql):
            raise forms.ValidationError(problem)
        return promql


def _refuse_unknown_placeholders(template: str) -> None:
    if unknown := unknown_placeholder(template):
        raise forms.ValidationError(f"{unknown} is not a placeholder. Use {_PLACEHOLDERS}.")
