"""JSON as one line for each record, since neither one huge line nor one for each field can be cited."""

import json
from collections.abc import Iterator
from typing import Any

_SHORT_LIST = 200
_LONGEST_LABEL = 120


def lines_of(value: object, *, one_of_many: bool = False) -> list[str]:
    """`value` is decoded JSON, or text that may be JSON."""
    try:
        if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
            value = json.loads(value)
        return list(_records(value, in_list=one_of_many and isinstance(value, dict)))
    except (ValueError, RecursionError):
        return [str(value)]


def _records(value: object, *, in_list: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _record(value, labelled=in_list)
    elif isinstance(value, list) and (not in_list or any(isinstance(item, dict | list) for item in value)):
        for item in value:
            yield from _records(item, in_list=True)
    else:
        # A list of plain values inside a list is a row, such as a time and a message.
        yield from value.splitlines() if isinstance(value, str) else [_dumped(value)]


def _record(record: dict[str, Any], *, labelled: bool) -> Iterator[str]:
    holders = {key: item for key, item in record.items() if _holds_records(item)}
    if rest := {key: item for key, item in record.items() if key not in holders}:
        yield _dumped(rest)
    label = _label(rest) if labelled and holders else ""
    for key, item in holders.items():
        # The key stays, since it may be all that marks a value as a secret.
        yield from (f"{label}{key}: {line}" for line in _records(item))


def _label(fields: dict[str, Any]) -> str:
    """Says which record of a list a line came from: all its plain fields if they are short, or else the first."""
    choices = (_dumped(some) for some in (fields, *({key: item} for key, item in fields.items())) if some)
    return next((f"{text} " for text in choices if len(text) <= _LONGEST_LABEL), "")


def _holds_records(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_records, value.values()))
    if isinstance(value, list):
        # A few tags or ports belong with their record.
        are_words = not any(isinstance(item, dict | list) or " " in str(item) for item in value)
        return not are_words or len(_dumped(value)) > _SHORT_LIST
    return isinstance(value, str) and "\n" in value


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
