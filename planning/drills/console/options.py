"""Reads a command's options as most programs do: in any order, short or long, joined or apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from planning.drills.console.outcomes import NotRecorded


@dataclass
class Options:
    words: list[str] = field(default_factory=list)
    # By each option's last spelling. One that takes no value has an empty one.
    given: dict[str, list[str]] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self.given and self.given[name][-1] != "false"

    def __getitem__(self, name: str) -> str:
        return self.given.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return self.given.get(name, [])

    def number(self, name: str, default: int) -> int:
        digits = self[name].lstrip("+-")
        if digits and not (digits.isdecimal() and len(digits) < 10):
            raise NotRecorded(f"{self[name][:40]} is not a number that the console can use.")
        return int(digits) if digits else default

    def allow_only(self, names: str) -> None:
        """An option that was passed over in silence would make the output a lie."""
        for name in self.given.keys() - set(names.split()):
            raise NotRecorded(
                f"The console does not know the option {'-' if len(name) == 1 else '--'}{name[:40]} here."
            )


def parse_options(
    words: Sequence[str], *, valued: str = "", flags: str = "", until_first_word: bool = False
) -> Options:
    """Each option is listed as its spellings, such as "n,namespace". A bare number, as in `head -5`, is "number"."""
    names = {spelling: one.split(",")[-1] for one in f"{valued} {flags}".split() for spelling in one.split(",")}
    takes_value = set(valued.replace(",", " ").split())
    options, rest = Options(), iter(words)
    for word in rest:
        if word == "--":
            options.words += rest
        elif not word.startswith("-") or word == "-":
            options.words += [word, *rest] if until_first_word else [word]
        else:
            for name, value in _options_in(word, rest, takes_value):
                options.given.setdefault(names.get(name, name), []).append(value)
    return options


def _options_in(word: str, rest: Iterator[str], takes_value: set[str]) -> Iterator[tuple[str, str]]:
    if word.startswith("--"):
        name, equals, value = word[2:].partition("=")
        yield name, next(rest, "") if name in takes_value and not equals else value
    elif word[1:].isdecimal():
        yield "number", word[1:]
    else:
        for place, letter in enumerate(word[1:], start=2):
            if letter in takes_value:
                yield letter, word[place:].removeprefix("=") or next(rest, "")
                return
            yield letter, ""
