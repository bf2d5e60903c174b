from collections.abc import Mapping

from planning.core.frozen import Frozen

DIAGNOSE, MITIGATE, VERIFY, COMMUNICATE = "DIAGNOSE", "MITIGATE", "VERIFY", "COMMUNICATE"
BUILT_IN = (DIAGNOSE, MITIGATE, VERIFY, COMMUNICATE)


class Specialist(Frozen):
    """A specialist as data. Its prompt is the one named after it, in lower case."""

    name: str
    description: str = ""
    requires: tuple[str, ...] = ()
    # Results that it uses when they exist, besides those it requires.
    reads: tuple[str, ...] = ()
    # A key of `answers.RESULT_SCHEMAS`.
    result: str = "assessment"
    tools: tuple[str, ...] = ()

    @property
    def inputs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.reads, *self.requires)))


Team = Mapping[str, Specialist]


def upstream(name: str, team: Team) -> frozenset[str]:
    """Every specialist whose result reaches this one, directly or through another."""
    found: set[str] = set()
    pending = [name]
    while pending:
        new = {source for source in team[pending.pop()].inputs if source in team} - found
        found |= new
        pending.extend(new)
    return frozenset(found)
