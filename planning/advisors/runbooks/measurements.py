"""Puts numbers into words, so that "CPU at 98%" shows the same sign as "CPU is saturated"."""

import re

_NUMBER = r"(?<![\w.:/-])(\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,4})?)"
_UNIT = r" ?(ms|s|sec|min|k|m|[kmgt]i?b?|%)?(?![a-z\d:])"
_SCALES = {"ms": 0.001, "min": 60.0, "k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12}

_MOVE = re.compile(rf"(from ~?)?{_NUMBER}{_UNIT}(?:[ /][a-z/]{{1,10}})? ?(to|->|=>|\u2192) ?~?{_NUMBER}{_UNIT}", re.I)
_USAGE = re.compile(rf"\b(cpu|memory|mem|disk|heap|ram)\b([a-z :=~(]{{0,20}}){_NUMBER} ?%", re.I)
_PERCENT = re.compile(rf"{_NUMBER} ?%(?! of (?!(?:the |its )?(?:limit|max|cap|quota)))")
_SHARE = re.compile(rf"{_NUMBER}(?:/| of | out of )(\d{{2,9}})(?![\w/.])")
_MULTIPLE = re.compile(rf"{_NUMBER} ?(?:x|\u00d7|times)(?!\w)", re.I)


def spell_out(text: str) -> str:
    text = _MOVE.sub(_movement, text)
    text = _USAGE.sub(lambda m: f"{m[1]}{m[2]}fine" if _value(m[3]) <= 60 and " up" not in m[2] else m[0], text)
    text = _PERCENT.sub(lambda m: "saturated" if _value(m[1]) >= 90 else m[0], text)
    text = _SHARE.sub(lambda m: "saturated" if 0.95 * int(m[2]) <= _value(m[1]) <= int(m[2]) else m[0], text)
    return _MULTIPLE.sub(lambda m: "high x" if _value(m[1]) >= 2 and "times" not in m[0] else m[0], text)


def _movement(match: re.Match[str]) -> str:
    opening, first, first_unit, joint, second, second_unit = match.groups()
    if joint.lower() == "to" and not opening:
        return match[0]
    before, after = _value(first, first_unit), _value(second, second_unit)
    if after >= before * 1.5:
        return "saturated" if second_unit == "%" and after >= 90 else "high"
    return "low" if after <= before * 0.8 else match[0]


def _value(number: str, unit: str | None = None) -> float:
    unit = (unit or "").lower()
    return float(number.replace(",", "")) * _SCALES.get(unit, _SCALES.get(unit[:1], 1.0))
