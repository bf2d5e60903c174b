"""What people may type, read the same way by the forms, the API and the command line."""

import re

from incidents.models import Status
from incidents.text import clean_line, clean_text

MAX_REPORT_CHARACTERS = 12_000_000
MAX_TEXT_CHARACTERS = 20_000
MAX_STATED_CAUSE_CHARACTERS = 1_000

_PRIORITY = re.compile(r"(?:p|priority|s|sev|severity)?[ _-]?([1-4])", re.IGNORECASE)


class InvalidInput(ValueError):
    """The message names the cause, and is fit to show."""


def parse_priority(value: object) -> str:
    if match := _PRIORITY.fullmatch(clean_line(str(value))):
        return f"P{match[1]}"
    raise InvalidInput(f"Unknown priority {str(value)[:40]!r}. Use P1, P2, P3 or P4.")


def parse_status(value: object) -> str:
    status = re.sub(r"[ -]", "_", clean_line(str(value)).lower())
    if status not in Status.values:
        raise InvalidInput(f"Unknown status {str(value)[:40]!r}. Use {', '.join(Status.values)}.")
    return status


def parse_text(value: str, name: str, limit: int = MAX_TEXT_CHARACTERS, *, required: bool = True) -> str:
    # Far past the limit there is no need to clean it first.
    text = value if len(value) > 2 * limit else clean_text(value).strip()
    if len(text) > limit:
        raise InvalidInput(f"The {name} is too long: {len(text):,} characters, and the limit is {limit:,}.")
    if required and not text:
        raise InvalidInput(f"The {name} is empty.")
    return text


def parse_report(value: str) -> str:
    return parse_text(value, "report", MAX_REPORT_CHARACTERS)


def parse_title(value: str) -> str:
    return parse_text(clean_line(value), "title", 200)


def parse_service(value: str) -> str:
    return parse_text(clean_line(value), "service", 100)


def parse_description(value: str) -> str:
    return parse_text(value, "description", required=False)


def parse_stated_cause(value: str) -> str:
    return parse_text(clean_line(value), "stated cause", MAX_STATED_CAUSE_CHARACTERS, required=False)
