"""Turns a runbook's Markdown into parts of sentences."""

import re


def prose(markdown: str) -> str:
    return markdown.replace("`", "")


def first_sentence(text: str) -> str:
    return re.split(r"(?<=[.!?])\s+(?=[A-Z])", prose(text), maxsplit=1)[0]


def lower_first(text: str) -> str:
    """For the middle of a sentence. A name such as DNS or PostgreSQL keeps its capital."""
    first = text.partition(" ")[0]
    is_name = first[1:] != first[1:].lower() or first in ("Redis", "Kafka", "Kubernetes", "Linux", "Elasticsearch")
    return text if is_name else text[:1].lower() + text[1:]


def naming(service: str, text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w-]*", service) or service == "unknown":
        return text
    return text.replace("the service", f"the {service.removesuffix('-service')} service", 1)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "\u2026"
