"""Which repository and environment belong to a service."""

import re
from typing import Any

from django import forms

from incidents.services.lookup import names_of
from incidents.text import clean_text
from planning.evidence.fetch import Fetch
from planning.models.sources import EvidenceSource

_REPOSITORY = re.compile(r"[\w-]+/(?!\.+$)[\w.-]+", re.ASCII)


class RepositoriesField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return re.sub(r"https?://[^/\s]+/|(?:\.git|/)(?= *$)", "", clean_text(value or "").strip(), flags=re.MULTILINE)

    def validate(self, value: str) -> None:
        super().validate(value)
        for repository in parse_repositories(value).values():
            if not _REPOSITORY.fullmatch(repository.replace("{service}", "x")):
                raise forms.ValidationError(f'"{repository}" is not a repository, such as example/auth.')
        if len(parse_repositories(value)) < sum(bool(line.strip()) for line in value.splitlines()):
            raise forms.ValidationError("Give one line for each service, and at most one that names no service.")


def parse_repositories(text: str) -> dict[str, str]:
    """By service, in lower case. The one for all other services is under ""."""
    lines = (line.rpartition("=") for line in text.splitlines() if line.strip())
    return {service.strip().lower(): repository.strip() for service, _, repository in lines}


def repository_of(source: EvidenceSource, service: str) -> str:
    listed = parse_repositories(source.settings.get("repositories", ""))
    names = (service.lower(), *sorted(names_of(service)), "")
    repository = next((listed[name] for name in names if name in listed), "").replace("{service}", service)
    return repository if _REPOSITORY.fullmatch(repository) else ""


def environment_of(fetch: Fetch) -> str:
    return str(fetch.source.settings.get("environment") or "production").replace("{service}", fetch.service)
