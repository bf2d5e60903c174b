"""A trainee's regular expressions. Pydantic's engine takes linear time, so none can hang a server as Python's could."""

import math
import re
from collections.abc import Callable, Iterator

from pydantic_core import SchemaError, SchemaValidator, core_schema

from planning.drills.console.outcomes import NotRecorded

MAX_PATTERN = 300
MAX_REPEATS = 500
# Characters that one pattern may read while it finds where its matches begin and end.
MAX_SCANNED = 20_000_000

_PIECE = re.compile(r"\[\^?\]?(?:\[:\w+:\]|[^\]])*+\]|\\.|.", re.DOTALL)
# Unicode's classes are far slower to compile.
_ASCII = {r"\w": "[[:word:]]", r"\W": "[[:^word:]]", r"\d": "[0-9]"} | dict.fromkeys((r"\b", r"\<", r"\>"), r"(?-u:\b)")
_SWAPPED_IN_BASIC = {key: value for sign in "|(){}+?" for key, value in ((sign, f"\\{sign}"), (f"\\{sign}", sign))}


def literal(text: str) -> str:
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text)


def from_basic(pattern: str) -> str:
    """Without -E, grep and sed take `a|b` literally, and `a\\|b` as a choice."""
    return "".join(_SWAPPED_IN_BASIC.get(piece, piece) for piece in _PIECE.findall(pattern))


class Pattern:
    def __init__(self, pattern: str, *, any_case: bool = False) -> None:
        repeats = math.prod(max(int(count), 1) for count in re.findall(r"(\d+),?\}", pattern[:MAX_PATTERN]))
        if len(pattern) > MAX_PATTERN or repeats > MAX_REPEATS:
            raise NotRecorded(f"A pattern may have {MAX_PATTERN} characters, and repeat {MAX_REPEATS} times in all.")
        self._at_start, self._at_end = pattern.startswith("^"), pattern.endswith("$") and not pattern.endswith(r"\$")
        self._source = f"(?{'i' * any_case}s:{''.join(_ASCII.get(one, one) for one in _PIECE.findall(pattern))})"
        self._scanned = 0
        self.is_in = _compiled(self._source)

    def spans(self, lines: list[str]) -> Iterator[list[tuple[int, int]]]:
        """For each line, its leftmost and longest matches. The engine only says yes or no, so it is asked of slices."""
        begins, fills = _compiled(f"^{self._source}"), _compiled(f"^{self._source}$")
        for line in lines:
            found: list[tuple[int, int]] = []
            for start in range(1 if self._at_start else len(line)) if self.is_in(line) else ():
                if (not found or start >= found[-1][1]) and self._ask(begins, line[start:]):
                    ends = [len(line)] if self._at_end else range(len(line), start - 1, -1)
                    found.append((start, next((end for end in ends if self._ask(fills, line[start:end])), start)))
            yield found

    def _ask(self, test: Callable[[str], bool], text: str) -> bool:
        self._scanned += len(text) + 100
        if self._scanned > MAX_SCANNED:
            raise NotRecorded("That is too much text for this pattern. Narrow it with grep or tail first.")
        return test(text)


def _compiled(pattern: str) -> Callable[[str], bool]:
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern, regex_engine="rust-regex")).isinstance_python
    except SchemaError:
        raise NotRecorded("The console cannot read that pattern. It has no back-references or look-arounds.") from None
