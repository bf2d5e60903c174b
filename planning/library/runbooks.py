"""The runbooks in force. For one slug, the admin's replaces the data directory's, which replaces the shipped one."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache, partial
from pathlib import Path
from urllib.parse import quote

from django.conf import settings

from incidents.text import clean_text, decode_text
from planning.core.front_matter import DocumentError
from planning.library.folder import Stamp, markdown_files, read_document
from planning.library.runbook_format import MAX_RUNBOOK_CHARACTERS, EmptyPage, Runbook, parse_runbook
from planning.models import TeamRunbook

SHIPPED = Path(__file__).parent / "shipped" / "runbooks"
_INDEX_PAGES = ("_index", "index", "readme")


@dataclass(frozen=True, eq=False)
class Library:
    # By slug.
    pages: dict[str, Runbook]
    problems: tuple[str, ...]

    def find(self, slug: str) -> Runbook | None:
        """A page, or one of its sections."""
        page = self.pages.get(slug.rpartition("#")[0])
        sections = {section.slug: section for section in page.sections} if page else {}
        return self.pages.get(slug) or sections.get(slug)


def library(*, practice: bool = False) -> Library:
    """A drill gets the shipped runbooks alone."""
    if practice:
        return _shipped_library()
    folder = settings.DATA_DIR / "runbooks"
    edits = TeamRunbook.objects.filter(enabled=True).values_list("slug", "updated_at")
    return _load(folder, tuple(markdown_files(folder)), frozenset(edits))


@lru_cache(maxsize=64)
def library_for_run(accepted_at: datetime, practice: bool = False) -> Library:
    """Looking for edits costs more than a step does, so a process looks once for all the steps of a run."""
    return library(practice=practice)


def runbooks() -> tuple[Runbook, ...]:
    return tuple(library().pages.values())


def find_runbook(slug: str) -> Runbook | None:
    return library().find(slug)


def is_a_teams_own(slug: str) -> bool:
    """By its name alone, with no query. A page that replaces a shipped runbook is not counted."""
    return bool(slug) and slug not in _shipped_library().pages


def stands_in_for(slug: str) -> bool:
    """Whether a file or a shipped runbook has this slug, and so is in force when the admin's is not."""
    return any((folder / f"{slug}.md").is_file() for folder in (SHIPPED, settings.DATA_DIR / "runbooks"))


def problems() -> list[str]:
    """For each runbook that cannot be used, where it is and why."""
    return list(library().problems)


def address_of(slug: str) -> str:
    """Where people read this runbook, from the site's root."""
    return f"/runbooks/{quote(slug, safe='/#')}"


@cache
def shipped_runbooks() -> tuple[Runbook, ...]:
    paths = sorted(SHIPPED.glob("*.md"))
    return tuple(parse_runbook(path.stem, decode_text(path.read_bytes()), shipped=True) for path in paths)


@cache
def _shipped_library() -> Library:
    return Library({runbook.slug: runbook for runbook in shipped_runbooks()}, ())


@lru_cache(maxsize=1)
def _load(folder: Path, files: tuple[Stamp, ...], edits: frozenset[object]) -> Library:
    readers: dict[str, Callable[[], Runbook]] = {}
    for file in files:
        name = file.path.relative_to(folder)
        readers[f"runbooks/{name.as_posix()}"] = partial(_read_file, name.with_suffix("").as_posix(), file.path)
    if edits:
        for slug, markdown in TeamRunbook.objects.filter(enabled=True).values_list("slug", "markdown"):
            readers[f"The admin's runbook '{slug}'"] = partial(_parse, slug, clean_text(markdown))
    found = {runbook.slug: runbook for runbook in shipped_runbooks()}
    broken = []
    for place, read in readers.items():
        try:
            runbook = read()
            found[runbook.slug] = runbook
        except DocumentError as error:
            # Site generators want such a file in each folder.
            if not (isinstance(error, EmptyPage) and Path(place).stem.lower() in _INDEX_PAGES):
                broken.append(f"{place}: {error}")
    return Library(found, tuple(broken))


def _read_file(slug: str, path: Path) -> Runbook:
    return _parse(slug, read_document(path, MAX_RUNBOOK_CHARACTERS))


# An edit to one runbook does not parse the others again.
_parse = lru_cache(maxsize=16_384)(parse_runbook)
