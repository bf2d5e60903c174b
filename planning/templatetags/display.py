import re
from collections.abc import Mapping
from datetime import UTC, datetime

from django import template
from django.utils.html import format_html

from incidents.categories import category_words
from incidents.text import shorten
from planning.core.placeholders import fill
from planning.core.redaction import redact
from planning.core.vote import decision_label
from planning.core.wording import utc_without_year
from planning.readers.blocks import PROGRAMS

_ENDS_WITH_A_COMMAND = re.compile(rf"(.+?:) ({PROGRAMS}.*[^.])")

register = template.Library()
register.filter("redact", redact)
register.filter("category", category_words)
register.filter("decision", decision_label)


@register.filter
def moment(value: datetime | None) -> str:
    """A time in UTC, which the page's script rewrites in the reader's zone."""
    if value is None:
        return ""
    utc = value.astimezone(UTC)
    return format_html('<time datetime="{}">{}</time>', utc.isoformat(timespec="seconds"), utc_without_year(utc))


@register.filter
def start(text: str, length: int) -> str:
    """The redacted opening of a text that may be long. What marks a value as secret may come after it."""
    return shorten(redact(text[: length + 2_000]), length)


@register.filter
def duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    for unit, size in (("d", 86400), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= size:
            return f"{seconds / size:.1f}".removesuffix(".0") + f" {unit}"
    return f"{seconds * 1000:.0f} ms"


@register.filter
def words(name: str) -> str:
    return name.replace("_", " ")


@register.filter
def filled(command: str, values: Mapping[str, str] | str) -> str:
    """With what people typed for its placeholders. A page that has no such values gives an empty string."""
    return command if isinstance(values, str) else fill(command, values)


@register.filter
def reason_and_command(reason: str) -> tuple[str, str]:
    """A request for output may end with the command that fetches it, which is shown ready to copy."""
    match = _ENDS_WITH_A_COMMAND.fullmatch(reason)
    return (match[1], match[2]) if match else (reason, "")


@register.filter
def lookup(mapping: Mapping[str, object], key: str) -> object:
    return mapping.get(key)
