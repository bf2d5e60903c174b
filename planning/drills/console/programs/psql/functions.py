"""SQL's operators, and the functions that need nothing but their arguments."""

import operator
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from functools import lru_cache, reduce
from typing import Any

from planning.drills.console.patterns import Pattern, literal
from planning.drills.console.programs.psql.values import from_text, interval, like, pretty_size, to_text

MAX_TEXT = 10_000

Function = Callable[..., Any]


@lru_cache(maxsize=128)
def _pattern(text: str, any_case: bool) -> Pattern:
    return Pattern(text, any_case=any_case)


def _matches(*, any_case: bool, wanted: bool = True) -> Function:
    return lambda text, pattern: _pattern(pattern, any_case).is_in(to_text(text)) == wanted


def _is_like(*, any_case: bool) -> Function:
    def test(text: Any, pattern: str) -> bool:
        regular = literal(pattern.replace("\\", "")).replace("%", ".*").replace("_", ".")
        return _pattern(f"^{regular}$", any_case).is_in(to_text(text))

    return test


def _compared(compare: Function) -> Function:
    return lambda left, right: compare(like(left, right), like(right, left))


def _number(value: Any) -> Any:
    if not isinstance(value, int | Decimal | timedelta):
        raise TypeError
    return value


def _divided(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else _number(left) / right


def _minus(left: Any, right: Any) -> Any:
    return left - (interval(right) if isinstance(left, datetime) and isinstance(right, str) else right)


def _epoch(field: str, value: Any) -> Decimal:
    if field != "epoch":
        raise ValueError(field)
    return Decimal(f"{value.total_seconds() if isinstance(value, timedelta) else value.timestamp():.6f}")


def _same(left: Any, right: Any) -> bool:
    return bool(like(left, right) == like(right, left))


def _logic(deciding: bool) -> Function:
    return lambda *sides: deciding if deciding in sides else None if None in sides else not deciding


# These give null if any argument is null.
STRICT: dict[str, Function] = {
    "=": _same,
    **dict.fromkeys(["<>", "!="], _compared(operator.ne)),
    **{
        sign: _compared(getattr(operator, name))
        for sign, name in {"<": "lt", ">": "gt", "<=": "le", ">=": "ge"}.items()
    },
    "+": lambda left, right: left + _number(right),
    "-": _minus,
    "*": lambda left, right: _number(left) * _number(right),
    "/": _divided,
    "||": lambda left, right: (to_text(left) + to_text(right))[:MAX_TEXT],
    "[]": lambda items, place: items[place - 1] if 0 < place <= len(items) else None,
    "~": _matches(any_case=False),
    "~*": _matches(any_case=True),
    "!~": _matches(any_case=False, wanted=False),
    "!~*": _matches(any_case=True, wanted=False),
    "like": _is_like(any_case=False),
    "ilike": _is_like(any_case=True),
    "in": lambda value, items: any(_same(value, item) for item in items),
    "not": operator.not_,
    "left": lambda text, length: to_text(text)[:length],
    **dict.fromkeys(["substr", "substring"], lambda text, start, length=MAX_TEXT: text[max(start - 1, 0) :][:length]),
    "host": lambda address: to_text(address).partition("/")[0],
    "lower": str.lower,
    "upper": str.upper,
    "length": len,
    "cardinality": len,
    "array_length": lambda items, dimension: len(items) or None,
    "round": lambda number, digits=0: round(Decimal(number), min(max(digits, 0), 20)),
    "extract": _epoch,
    "date_part": _epoch,
    "pg_size_pretty": pretty_size,
    "pg_wal_lsn_diff": _compared(operator.sub),
    "unnest": tuple,
}
LENIENT: dict[str, Function] = {
    "and": _logic(deciding=False),
    "or": _logic(deciding=True),
    "is": _same,
    "coalesce": lambda *values: next((value for value in values if value is not None), None),
}
# Each gets the values that are not null, of which there is at least one.
AGGREGATES: dict[str, Function] = {
    "count": len,
    "min": min,
    "max": max,
    "sum": lambda values: reduce(operator.add, map(_number, values)),
    "avg": lambda values: Decimal(sum(values)) / len(values),
    "array_agg": tuple,
}
CASTS: dict[str, Function] = {
    "text": to_text,
    "interval": interval,
    **dict.fromkeys(["int", "integer", "bigint"], lambda value: round(_number(like(value, 0)))),
    **dict.fromkeys(["numeric", "float"], lambda value: Decimal(_number(like(value, 0)))),
    **dict.fromkeys(["timestamp", "timestamptz", "pg_lsn"], lambda value: from_text(to_text(value))),
}
