"""The answer to one `kubectl get`: the server's own table, with the object behind each row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from planning.evidence.kinds.kubernetes.objects import ApiObject
from planning.evidence.kinds.kubernetes.resources import NODES, PODS, Resource
from planning.readers.kubernetes.objects.shown import format_labels

_MAX_CELL = 1_100


class Row(NamedTuple):
    cells: dict[str, str]
    # Empty for an event, whose cells say all.
    object: ApiObject


@dataclass(frozen=True)
class Listing:
    resource: Resource
    namespace: str = ""
    rows: Sequence[Row] = ()
    # Why nothing came, as the end of a sentence.
    problem: str = ""
    # Whether the server had more.
    is_cut: bool = False
    # Whether it holds only some objects, chosen by name.
    is_picked: bool = False

    @property
    def objects(self) -> list[ApiObject]:
        return [row.object for row in self.rows]

    @property
    def is_complete(self) -> bool:
        return not self.problem and not self.is_cut

    @property
    def part(self) -> str:
        """Its name among what a report has read."""
        return f"{self.namespace}/{self.resource.plural}"

    @property
    def arguments(self) -> str:
        names = [each.name for each in self.objects] if self.is_picked else []
        labels = ["--show-labels"] if self.resource in (PODS, NODES) else []
        return " ".join(["get", self.resource.plural, "-o wide", *labels, *names])

    def picking(self, is_wanted: Callable[[Row], bool]) -> Self:
        return replace(self, rows=[row for row in self.rows if is_wanted(row)])

    def as_table(self) -> str:
        if not self.rows:
            return f"No resources found in {self.namespace} namespace." if self.namespace else "No resources found"
        rows = [self._cells(row) for row in self.rows]
        return table([list(rows[0]), *(list(row.values()) for row in rows)])

    def _cells(self, row: Row) -> dict[str, str]:
        if self.resource not in (PODS, NODES):
            return row.cells
        return row.cells | {"LABELS": format_labels(row.object.labels) or "<none>"}


def table(rows: Sequence[Sequence[str]]) -> str:
    lines = [[" ".join(cell[:_MAX_CELL].split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("   ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
