"""Turns a runbook's Markdown into parts of sentences."""

import re

from planning.core import wording


def prose(markdown: str) -> str:
    return markdown.replace("`", "")


def first_sentence(markdown: str) -> str:
    return wording.first_sentence(prose(markdown))


def lower_first(text: str) -> str:
    """For the middle of a sentence. A name such as DNS or PostgreSQL keeps its capital."""
    first = text.partition(" ")[0]
    is_name = first[1:] != first[1:].lower() or first in ("Redis", "Kafka", "Kubernetes", "Linux", "Elasticsearch")
    return text if is_name else text[:1].lower() + text[1:]


def naming(service: str, text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w-]*", service) or service == "unknown":
        return text
    return text.replace("the service", f"the {service.removesuffix('-service')} service", 1)
