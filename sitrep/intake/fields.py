"""The kinds of value that senders' bodies share. Each takes whatever a real sender might mean by it."""

import json
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, PlainValidator, ValidationError

from incidents.inputs import InvalidInput

Body = TypeVar("Body", bound=BaseModel)


def as_text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def as_pairs(value: Any) -> dict[str, str]:
    if not isinstance(value, dict | None):
        raise ValueError("It must be an object")
    return {name: as_text(item) for name, item in (value or {}).items()}


def _as_labels(value: Any) -> dict[str, str]:
    return {name.lower(): text for name, text in as_pairs(value).items()}


def _as_moment(value: Any) -> datetime | None:
    if value is None or value == "":
        return None
    try:
        moment = datetime.fromisoformat(value.strip().upper())
        # Go writes "no time" as the year 1.
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC) if moment.year > 1970 else None
    except (AttributeError, OverflowError, ValueError):
        raise ValueError("It must be a time such as 2026-03-10T14:02:11Z") from None


def folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Text = Annotated[str, BeforeValidator(as_text)]
Pairs = Annotated[dict[str, str], PlainValidator(as_pairs)]
Labels = Annotated[dict[str, str], PlainValidator(_as_labels)]
Moment = Annotated[datetime | None, PlainValidator(_as_moment)]


def validated(shape: type[Body], value: Any, name: str = "The body") -> Body:
    if not isinstance(value, dict):
        raise InvalidInput(f"{name} must be a JSON object.")
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        problems = " ".join(_explained(item["loc"], item["type"], item["msg"]) for item in error.errors()[:5])
        raise InvalidInput(f"{name} is not valid. {problems}") from None


def _explained(path: tuple[int | str, ...], kind: str, message: str) -> str:
    reason = "It must be an object" if kind == "model_type" else message.removeprefix("Value error, ").rstrip(".")
    return f"{'.'.join(map(str, path))}: {reason}."
