"""The parts of a SELECT, and the words of any statement."""

import re
from dataclasses import dataclass
from typing import Any

from planning.drills.console.outcomes import NotRecorded

_TOKEN = re.compile(r"""--[^\n]*+|('(?:[^']|'')*+'|"[^"]*+"|\d++(?:\.\d++)?|\w++|::|<>|[<>!]=|\|\||!?~\*?|\S)""")


@dataclass(frozen=True)
class Node:
    # "value", "column", "star", "call", "select", "list", "case" or "cast". An operator is a call.
    kind: str
    value: Any = None
    parts: tuple["Node", ...] = ()
    # Of an aggregate.
    distinct: bool = False
    only: "Node | None" = None


@dataclass(frozen=True)
class Source:
    table: "str | Select"
    alias: str
    on: Node | None = None
    keeps_unmatched: bool = False


@dataclass(frozen=True)
class Select:
    distinct: bool
    columns: tuple[tuple[Node, str], ...]
    sources: tuple[Source, ...]
    where: Node | None
    group_by: tuple[Node, ...]
    having: Node | None
    # Each with whether it descends, and whether nulls come last.
    order_by: tuple[tuple[Node, bool, bool], ...]
    limit: int | None


class Unreadable(NotRecorded):
    def __init__(self, what: str) -> None:
        super().__init__(f"The console's SQL does not know {what[:80]}. It reads plain SELECTs of the recorded views.")


def statements(sql: str) -> list[list[str]]:
    """The tokens of each, in small letters unless they are quoted."""
    found: list[list[str]] = [[]]
    for token in filter(None, _TOKEN.findall(sql)):
        if token == ";":
            found.append([])
        else:
            found[-1].append(token if token.startswith("'") else token.strip('"') if token[0] == '"' else token.lower())
    return [tokens for tokens in found if tokens]
