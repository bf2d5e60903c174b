"""Prints a result in psql's layouts."""

import csv
import io
from decimal import Decimal

from planning.drills.console.options import Options
from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.programs.psql.query import Result
from planning.drills.console.programs.psql.values import to_text
from planning.drills.scenarios.scenario import MAX_OUTPUT


def printed(result: Result, options: Options) -> str:
    rows = [[to_text(value).replace("\n", " ") for value in row] for row in result.rows]
    widths = [max(map(len, column)) for column in zip(result.titles, *rows, strict=True)]
    if sum(widths) * len(rows) > MAX_OUTPUT:
        raise NotRecorded("That result is too large for the console. Choose fewer columns or rows.")
    is_bare, count = "tuples-only" in options, f"({len(rows)} row{'s' * (len(rows) != 1)})"
    if "csv" in options:
        csv.writer(text := io.StringIO(), lineterminator="\n").writerows([result.titles] * (not is_bare) + rows)
        return text.getvalue().rstrip("\n")
    if "expanded" in options:
        return "\n".join(_expanded(result.titles, rows)) or count
    if "no-align" in options:
        head, body = ["|".join(result.titles)], [(options["F"] or "|").join(row) for row in rows]
    else:
        head, body = _heading(result.titles, widths), _aligned(result, rows, widths)
    return "\n".join(line.rstrip() for line in (body if is_bare else [*head, *body, count]))


def _heading(titles: list[str], widths: list[int]) -> list[str]:
    centred = (f" {title:^{width}} " for title, width in zip(titles, widths, strict=True))
    return ["|".join(centred), "+".join("-" * (width + 2) for width in widths)]


def _aligned(result: Result, rows: list[list[str]], widths: list[int]) -> list[str]:
    is_number = [
        all(type(value) in (int, Decimal) or value is None for value in one) for one in zip(*result.rows, strict=True)
    ]
    sides = [">" if number else "<" for number in is_number]
    return [
        "|".join(f" {cell:{side}{width}} " for cell, side, width in zip(row, sides, widths, strict=True))
        for row in rows
    ]


def _expanded(titles: list[str], rows: list[list[str]]) -> list[str]:
    left, right = max(map(len, titles), default=0), max((len(cell) for row in rows for cell in row), default=0)
    rule, lines = f"{'-' * (left + 1)}+{'-' * (right + 1)}", []
    for number, row in enumerate(rows, start=1):
        label = f"-[ RECORD {number} ]"
        lines += [
            label + rule[len(label) :],
            *(f"{title:{left}} | {cell}".rstrip() for title, cell in zip(titles, row, strict=True)),
        ]
    return lines
