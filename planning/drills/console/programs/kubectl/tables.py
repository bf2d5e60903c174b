"""Reads and prints kubectl's aligned tables."""

import re
from collections.abc import Iterator, Sequence

Row = dict[str, str]

_HEADER = re.compile(r"(?:NAME|NAMESPACE|LAST SEEN)  ")


def read_tables(output: str) -> Iterator[list[Row]]:
    for block in output.split("\n\n"):
        lines = [line for line in block.splitlines() if not line.startswith("Warning: ")]
        if len(lines) > 1 and _HEADER.match(lines[0]):
            columns = list(re.finditer(r"\S+(?: \S+)*", lines[0]))[:30]
            ends = [*(column.start() for column in columns[1:]), None]
            spans = list(zip(columns, ends, strict=True))
            yield [{column[0]: line[column.start() : end].strip() for column, end in spans} for line in lines[1:]]


def print_table(rows: Sequence[Row], *, headers: bool = True) -> str:
    cells = [list(rows[0])] * headers + [[row.get(column, "") for column in rows[0]] for row in rows]
    widths = [min(max(map(len, column)), 200) for column in zip(*cells, strict=True)]
    return "\n".join("   ".join(map(str.ljust, line, widths)).rstrip() for line in cells)
