"""A specialist is defined by one Markdown file: front matter says where it fits, and the body is its prompt."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from planning.core.front_matter import DocumentError, listed, split_front_matter
from planning.core.frozen import Frozen
from planning.core.questions import StepRole
from planning.core.specialists import BUILT_IN, Specialist, Team, upstream
from planning.core.vote import VOTERS

MAX_DEFINITION_CHARACTERS = 100_000
MAX_DESCRIPTION_CHARACTERS = 500
MAX_MODEL_CHARACTERS = 200
# The planner reads every description in each round.
MAX_TEAM_SPECIALISTS = 30

# A specialist's name is also its step's role and, in lower case, its prompt's name.
RESERVED_NAMES = frozenset(
    {*BUILT_IN, *(role.upper() for role in StepRole), *(f"VOTE_{name.upper()}" for name in VOTERS)}
)

_KEYS = ("name", "description", "requires", "reads", "model", "tools")
_NAME = re.compile(r"[A-Z][A-Z0-9_]{0,39}")
_NOTHING = ("", "~", "null", "none")


class Definition(Frozen):
    specialist: Specialist
    prompt: str
    # Empty means the default model.
    model: str = ""
    markdown: str

    @property
    def name(self) -> str:
        return self.specialist.name


class Roster(Frozen):
    """The definitions that work together, and what is wrong with the rest. Both are keyed by where they came from."""

    definitions: dict[str, Definition]
    problems: dict[str, str]

    @property
    def team(self) -> Team:
        return {definition.name: definition.specialist for definition in self.definitions.values()}


def parse_definition(markdown: str, *, default_name: str = "", built_in: bool = False) -> Definition:
    """Raises DocumentError, with the cause, when the text cannot be used."""
    if len(markdown) > MAX_DEFINITION_CHARACTERS:
        raise DocumentError(f"The definition is longer than {MAX_DEFINITION_CHARACTERS:,} characters.")
    fields, prompt = split_front_matter(markdown)
    if not fields:
        raise DocumentError("There is no front matter. Start with a '---' line, a name and a description, and '---'.")
    _refuse_misspelt_keys(fields)
    specialist = Specialist(
        name=_name(_line(fields, "name", 100) or default_name, built_in),
        description=_line(fields, "description", MAX_DESCRIPTION_CHARACTERS),
        requires=tuple(dict.fromkeys(map(_canonical, _names(fields, "requires")))),
        reads=tuple(dict.fromkeys(map(_canonical, _names(fields, "reads")))),
        tools=tuple(dict.fromkeys(name.lower() for name in _names(fields, "tools"))),
        result=fields["result"] if built_in else "assessment",
    )
    if not specialist.description:
        raise DocumentError("'description' is missing. The planner chooses specialists by it.")
    if not prompt:
        raise DocumentError("There is no prompt. Write the specialist's instructions after the front matter.")
    model = _line(fields, "model", MAX_MODEL_CHARACTERS)
    return Definition(specialist=specialist, prompt=prompt, model=model, markdown=markdown)


def assemble(candidates: Mapping[str, Definition]) -> Roster:
    """Leave out each definition that cannot work with the others. Of two with one name, the first stays."""
    places: dict[str, str] = {}
    problems: dict[str, str] = {}
    for place, definition in candidates.items():
        if definition.name in places:
            problems[place] = f"{definition.name} is already defined by {places[definition.name]}."
        elif len(places) >= len(BUILT_IN) + MAX_TEAM_SPECIALISTS:
            problems[place] = f"A team may have at most {MAX_TEAM_SPECIALISTS} specialists of its own."
        else:
            places[definition.name] = place
    team = {name: candidates[place].specialist for name, place in places.items()}
    # Leaving one out can strand those that require it.
    while faults := {name: fault for name in team if (fault := _fault(name, team))}:
        problems |= {places[name]: fault for name, fault in faults.items()}
        team = {name: specialist for name, specialist in team.items() if name not in faults}
    return Roster(definitions={places[name]: candidates[places[name]] for name in team}, problems=problems)


def _fault(name: str, team: Team) -> str:
    if name in (sources := upstream(name, team)):
        cycle = sorted(other for other in sources if name in upstream(other, team))
        return f"{name} would wait for its own result, in a cycle of {', '.join(cycle)}."
    for verb, others in (("requires", team[name].requires), ("reads", team[name].reads)):
        if unknown := [other for other in others if other not in team]:
            return f"{name} {verb} {unknown[0][:60]}, which is not a working specialist."
    return ""


def _refuse_misspelt_keys(fields: dict[str, Any]) -> None:
    """Editors and wikis add keys of their own, so only a near miss of ours is taken for a mistake."""
    for key in fields:
        if key not in _KEYS and (close := get_close_matches(key, _KEYS, n=1, cutoff=0.8)):
            raise DocumentError(f"'{key}' is not a key. Did you mean '{close[0]}'?")


def _name(text: str, built_in: bool) -> str:
    name = _canonical(text)
    if not name:
        raise DocumentError("'name' is missing.")
    if not _NAME.fullmatch(name):
        raise DocumentError(f"'{text}' cannot be a name. Use up to 40 of A-Z, 0-9 and _, starting with a letter.")
    if name in RESERVED_NAMES and not built_in:
        raise DocumentError(f"{name} is the name of one of Sitrep's own roles. Choose another.")
    return name


def _canonical(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip()).upper()


def _line(fields: dict[str, Any], key: str, limit: int) -> str:
    value = fields.get(key, "")
    if not isinstance(value, str):
        raise DocumentError(f"'{key}' must be one piece of text. Put it in quotes if it starts with a bracket.")
    line = " ".join(value.split())
    if len(line) > limit:
        raise DocumentError(f"'{key}' is longer than {limit} characters.")
    if not line.isprintable():
        raise DocumentError(f"'{key}' holds a character that cannot be printed.")
    return "" if line.lower() in _NOTHING else line


def _names(fields: dict[str, Any], key: str) -> list[str]:
    value = fields.get(key, "")
    if not all(isinstance(item, str) for item in (value if isinstance(value, list) else [value])):
        raise DocumentError(f"'{key}' must be a list of names, such as [ONE, TWO].")
    return [line for name in listed(value) if (line := _line({key: name}, key, 100))]
