"""The specialists, prompts and profiles that a new run takes."""

from pathlib import Path

from planning.core.front_matter import listed, split_front_matter
from planning.core.frozen import Frozen
from planning.core.setup import Profile, Prompt
from planning.core.specialists import BUILT_IN, Specialist


class Catalog(Frozen):
    specialists: tuple[Specialist, ...]
    prompts: dict[str, Prompt]
    profiles: tuple[Profile, ...] = ()


def current_catalog() -> Catalog:
    files = {
        path.stem: split_front_matter(path.read_text()) for path in (Path(__file__).parents[1] / "prompts").glob("*.md")
    }
    definitions = [files[name.lower()][0] for name in BUILT_IN]
    return Catalog(
        specialists=tuple(
            Specialist(**fields | {key: listed(fields.get(key)) for key in ("requires", "reads")})
            for fields in definitions
        ),
        prompts={name: Prompt(text=text, version="shipped") for name, (_, text) in files.items()},
    )
