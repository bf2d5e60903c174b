"""Reads numbers with their units, so that 0.5 GiB and 512Mi are one quantity and 512 ms is another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from planning.core.grounding.sentences import any_of

_UNIT_TABLE: dict[str, dict[str, float]] = {
    "share": {"% percent pct": 1},
    "time": {
        "us µs": 1e-6,
        "ms msec millisecond milliseconds": 0.001,
        "s sec secs second seconds": 1,
        "min mins minute minutes": 60,
        "h hr hrs hour hours": 3600,
        "d day days": 86400,
        "week weeks": 604800,
        "month months": 2592000,
    },
    "size": {
        "b byte bytes": 1,
        "kb ki kib": 2**10,
        "mb mi mib megabytes": 2**20,
        "g gb gi gib gigabytes": 2**30,
        "tb ti tib terabytes": 2**40,
    },
    "factor": {"x fold": 1},
    "count": {"k thousand": 1e3, "million": 1e6, "billion": 1e9, "rps qps tps iops mbps gbps millicores": 1},
}
_UNITS = {
    name: (dimension, scale)
    for dimension, units in _UNIT_TABLE.items()
    for names, scale in units.items()
    for name in names.split()
}
# What a bare letter can mean: 5m is minutes, millicores, millions or megabytes.
_READINGS = {"m": [("time", 60.0), ("count", 1.0), ("count", 1e6), ("count", 1e-3), ("size", 2.0**20)]}
_SMALL = "two three four five six seven eight nine ten eleven twelve"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = (
    {word: n for n, word in enumerate(_SMALL.split(), 2)}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | {"one": 1, "fifteen": 15, "twice": 2}
)
_QUANTITY = re.compile(
    r"(?<![\w.#])(?<![a-z]-)(?<!\d:)(?P<number>\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18}(?:\.\d{1,9})?"
    rf"|{any_of(' '.join(_SPELLED))}\b(?:-(?P<ones>{any_of('one ' + _SMALL)})\b)?)(?![.:]\d)"
    rf"(?:[ -]?(?P<unit>%|{any_of(' '.join(sorted({*_UNITS, *_READINGS} - {'%'})))}(?![a-z]))|(?!\w))"
)
_DATE_OR_CLOCK = re.compile(r"\d{4}[-/]\d\d[-/]\d\dt?|(?<!\d)\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?!\d)")
_COMPOUND = re.compile(r"(?<![\w.])(\d{1,4})([dhm]) ?(\d\d?)([hms])(?![a-z])")
_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}


class Quantity(NamedTuple):
    match: re.Match[str]
    number: float
    # Half of the last digit given: 1.2 stands for anything from 1.15 to 1.25.
    rounding: float
    # Each dimension and scale that the unit can mean. Empty for a bare number.
    readings: list[tuple[str, float]]


def quantities(lower: str) -> Iterator[Quantity]:
    blanked = _DATE_OR_CLOCK.sub(lambda match: " " * len(match[0]), lower)
    for match in _COMPOUND.finditer(blanked):
        seconds = int(match[1]) * _SECONDS[match[2]] + int(match[3]) * _SECONDS[match[4]]
        yield Quantity(match, seconds, _SECONDS[match[4]] / 2, [("time", 1)])
    for match in _QUANTITY.finditer(_COMPOUND.sub(lambda match: " " * len(match[0]), blanked)):
        digits, unit = match["number"].replace(",", ""), match["unit"]
        readings = _READINGS.get(unit) or ([_UNITS[unit]] if unit else [])
        if digits[0].isdigit():
            yield Quantity(match, float(digits), 0.5 / 10 ** len(digits.partition(".")[2]), readings)
        else:
            yield Quantity(match, sum(_SPELLED[word] for word in digits.split("-")), 0.5, readings)
