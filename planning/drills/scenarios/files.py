"""A scenario as a YAML file that a person can read and edit."""

from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from incidents.inputs import InvalidInput
from incidents.services.yaml_nodes import BadLine, Value, documents
from incidents.text import clean_text, decode_text
from planning.drills.scenarios.scenario import FORMAT, Place, Scenario

MAX_FILE_BYTES = 2_000_000

_LISTS = {"events", "hints", "spellings", "good_path", "actions", "commands", "moves", "states", "recordings"}
_PROBLEMS = {
    "model_type": "It must be 'key: value' lines",
    "string_type": "It must be text",
    "string_pattern_mismatch": "Use only small letters, digits and hyphens",
    "int_parsing": "It must be a whole number",
    "bool_parsing": "It must be true or false",
    "too_short": "It is empty",
    "too_long": "It may have at most {max_length:,} entries",
    "string_too_long": "It may have at most {max_length:,} characters",
}


def load_scenario(content: str | bytes) -> Scenario:
    """Raises InvalidInput, which names the line if there is one to name."""
    if len(content) > MAX_FILE_BYTES:
        raise too_large()
    found = list(documents(decode_text(content) if isinstance(content, bytes) else clean_text(content)))
    if not found:
        raise InvalidInput("The file is empty.")
    if len(found) > 1:
        raise BadLine(found[1].line, "A file holds one scenario, and a second begins here.")
    if found[0].is_text or found[0].is_list:
        raise BadLine(found[0].line, "A scenario must be 'key: value' lines, such as 'name: checkout-errors'.")
    if (version := found[0]["format"]) and version.text() != str(FORMAT):
        raise BadLine(version.line, f"This version of Sitrep reads format {FORMAT} only.")
    return _validated(found[0])


def dump_scenario(scenario: Scenario) -> str:
    fields = {"format": scenario.format, "name": scenario.name, "title": scenario.title, "level": scenario.level}
    fields |= scenario.model_dump(mode="json", exclude_defaults=True)
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)


def too_large() -> InvalidInput:
    return InvalidInput(f"A scenario's file may be at most {MAX_FILE_BYTES // 1_000_000} MB.")


def _validated(document: Value) -> Scenario:
    lines: dict[Place, int] = {}
    fields = _plain(document, (), lines)
    # A YAML alias repeats a text at no cost to the file.
    if _characters(fields) > MAX_FILE_BYTES:
        raise too_large()
    try:
        return Scenario.model_validate(fields)
    except ValidationError as error:
        # A misspelt field is also a missing one, and its own line says more.
        raise _explained(min(error.errors(), key=lambda one: one["type"] != "extra_forbidden"), lines) from None


def _plain(value: Value, place: Place, lines: dict[Place, int]) -> Any:
    """Notes the line of each place. A single value counts as a list of one."""
    lines[place] = value.line
    if value.is_list or (place and place[-1] in _LISTS):
        return [_plain(item, (*place, number), lines) for number, item in enumerate(value.items())]
    if value.is_text:
        return value.verbatim()
    return {key: _plain(field, (*place, key), lines) for key, field in value.fields.items() if field}


def _characters(value: Any) -> int:
    if isinstance(value, str):
        return len(value)
    return sum(map(_characters, value.values() if isinstance(value, dict) else value))


def _explained(error: ErrorDetails, lines: dict[Place, int]) -> BadLine:
    context = error.get("ctx", {})
    place: Place = context.get("place", error["loc"])
    line = next(lines[place[:length]] for length in range(len(place), -1, -1) if place[:length] in lines)
    field = next(part for part in reversed(place) if isinstance(part, str))[:80]
    if error["type"] == "missing":
        return BadLine(line, f"{field} is missing.")
    if error["type"] == "extra_forbidden":
        return BadLine(line, f"{field} is not a field here.")
    problem = _PROBLEMS[error["type"]].format(**context) if error["type"] in _PROBLEMS else error["msg"]
    return BadLine(line, f"{field}: {problem.replace('Input should', 'It must')}.")


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)
