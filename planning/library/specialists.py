"""The specialists in force: the built-in four, then the admin's, then the data directory's."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

from django.conf import settings

from planning.core.definitions import MAX_DEFINITION_CHARACTERS, Definition, Roster, assemble, parse_definition
from planning.core.front_matter import DocumentError
from planning.core.specialists import BUILT_IN
from planning.library.folder import Stamp, markdown_files, read_document
from planning.library.prompt_size import check_prompt_size
from planning.models import TeamSpecialist

PROMPTS = Path(__file__).parent / "shipped" / "prompts"
EXAMPLES = Path(__file__).parent / "shipped" / "specialists"


def problems() -> list[str]:
    """For each specialist that cannot be used, where it is and why."""
    return [f"{place}: {problem}" for place, problem in roster().problems.items()]


def roster(rows: Mapping[str, str] | None = None) -> Roster:
    """`rows` stands in for the admin's definitions, by name, to see what a change to them would do."""
    readers: dict[str, Callable[[], Definition]] = {
        admin_place(name): partial(read_definition, markdown, name)
        for name, markdown in (enabled_rows() if rows is None else rows).items()
    }
    for path in (file.path for file in specialist_files()):
        readers[path.relative_to(settings.DATA_DIR).as_posix()] = partial(_read_file, path)
    candidates, unreadable = dict(_built_in()), {}
    for place, read in readers.items():
        try:
            candidates[place] = read()
        except DocumentError as error:
            unreadable[place] = str(error)
    assembled = assemble(candidates)
    return Roster(definitions=assembled.definitions, problems=unreadable | assembled.problems)


def built_in_roster() -> Roster:
    return assemble(_built_in())


def read_definition(markdown: str, default_name: str = "") -> Definition:
    definition = parse_definition(markdown, default_name=default_name)
    check_prompt_size(definition.prompt)
    return definition


def enabled_rows() -> dict[str, str]:
    return dict(TeamSpecialist.objects.filter(enabled=True).order_by("id").values_list("name", "markdown"))


def admin_place(name: str) -> str:
    return f"the admin's {name}"


def specialist_files() -> tuple[Stamp, ...]:
    return tuple(markdown_files(settings.DATA_DIR / "specialists"))


@cache
def examples() -> dict[str, Definition]:
    """Shipped, and not in force until an admin copies one."""
    definitions = (parse_definition(path.read_text("utf-8")) for path in sorted(EXAMPLES.glob("*.md")))
    return {definition.name: definition for definition in definitions}


@cache
def _built_in() -> dict[str, Definition]:
    return {
        f"the built-in {name}": parse_definition((PROMPTS / f"{name.lower()}.md").read_text("utf-8"), built_in=True)
        for name in BUILT_IN
    }


def _read_file(path: Path) -> Definition:
    return read_definition(read_document(path, MAX_DEFINITION_CHARACTERS), path.stem)
