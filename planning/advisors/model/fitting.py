"""Shares a number of tokens between texts, so that a long one is cut before a short one is touched."""

from collections.abc import Sequence

from planning.advisors.model.briefing import data_lines
from planning.core.tokens import estimate_tokens

CUT = " [cut to fit]"
EARLIER_TURNS = "[Earlier turns were left out to fit.]"


def fit_sections(sections: dict[str, list[str]], tokens: int) -> dict[str, list[str]]:
    shares = _shares([sum(map(_cost, entries)) for entries in sections.values()], tokens)
    return {
        name: _latest(entries, share) if name == "conversation" else _each_cut(entries, share)
        for (name, entries), share in zip(sections.items(), shares, strict=True)
    }


def _cost(entry: str) -> int:
    return estimate_tokens(data_lines([entry])) + 1


def _shares(needs: Sequence[int], tokens: int) -> list[int]:
    for served, need in enumerate(sorted(needs)):
        equal_share = tokens // (len(needs) - served)
        if need > equal_share:
            return [min(each, equal_share) for each in needs]
        tokens -= need
    return list(needs)


def _each_cut(entries: list[str], tokens: int) -> list[str]:
    shares = _shares([_cost(entry) for entry in entries], tokens)
    return list(filter(None, map(_cut, entries, shares))) or [CUT.strip()]


def _latest(turns: list[str], tokens: int) -> list[str]:
    if sum(map(_cost, turns)) <= tokens:
        return turns
    tokens -= _cost(EARLIER_TURNS)
    kept: list[str] = []
    for turn in reversed(turns):
        if fitted := _cut(turn, tokens):
            kept.append(fitted)
        if fitted != turn:
            break
        tokens -= _cost(turn)
    return [EARLIER_TURNS, *reversed(kept)] if len(kept) < len(turns) else kept[::-1]


def _cut(text: str, tokens: int) -> str:
    """Keeps both ends, since a question often follows a long paste. Empty if nothing useful fits."""
    fitted, half = text, len(text) // 2
    while (cost := _cost(fitted)) > tokens:
        half = min(half - 1, half * tokens // cost)
        if half < 10:
            return ""
        fitted = f"{text[:half]}{CUT} {text[-half:]}"
    return fitted
