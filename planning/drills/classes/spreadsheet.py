"""A class's results as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from planning.drills.classes.board import Row, Table
from planning.drills.debrief.scoring import PARTS

_COLUMNS = ("name", "scenario", "status", "seconds", "commands", "hints_taken", "answer", "score")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one, even within quotes.
_BEFORE_A_FORMULA = re.compile(r';(?=[\s"]*[-=+@])')


def results_csv(tables: Iterable[Table]) -> bytes:
    file = io.StringIO()
    writer = csv.DictWriter(file, (*_COLUMNS, "seconds_to_mitigate", *PARTS), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(_cells(table, row) for table in tables for row in table.rows)
    # Without the mark, Excel reads the file in the local code page.
    return file.getvalue().encode("utf-8-sig")


def _cells(table: Table, row: Row) -> dict[str, object]:
    cells: dict[str, object] = {"name": _as_text(row.trainee.name), "scenario": _as_text(table.scenario.name)}
    cells["status"] = row.drill.status if row.drill else "not started"
    if drill := row.drill:
        cells |= {"seconds": drill.seconds, "commands": drill.commands_run, "hints_taken": drill.hints_taken}
        cells["answer"] = _as_text(drill.answer)
    if score := row.score:
        cells |= {"score": score.total, "seconds_to_mitigate": score.mitigated_at}
        cells |= {part.name: part.points for part in score.parts}
    return cells


def _as_text(text: str) -> str:
    """Quotes do not stop a spreadsheet from reading "=1+1" as a formula, or "007" as a number. An apostrophe does."""
    text = _BEFORE_A_FORMULA.sub(";'", text)
    return text if not text or text[0].isalpha() else f"'{text}"
