"""Lays a chart out for the SVG template."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from planning.core.evidence import Chart
from planning.core.facts import Fact
from planning.evidence.wording import amount

# The plot's place in the view box of templates/evidence/chart.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 2, 298, 10, 70


@dataclass(frozen=True)
class Line:
    name: str
    path: str
    last: str


@dataclass(frozen=True)
class Drawing:
    chart: Chart
    lines: Sequence[Line] = ()
    scale: str = ""
    # Horizontal positions, of only those moments that the chart covers.
    incident_start: str = ""
    deployments: Sequence[tuple[str, Fact]] = ()
    # Its vertical position, and its value in words.
    threshold: tuple[str, str] | None = None


def draw(chart: Chart, started_at: datetime, deployments: Sequence[Fact]) -> Drawing:
    known = [[value for value in series.values if value is not None] for series in chart.series]
    if not known:
        return Drawing(chart)
    always_shown = (0, chart.threshold or 0)
    low, high = min(*always_shown, *map(min, known)), max(*always_shown, *map(max, known))
    lines = [
        Line(series.name, "".join(_strokes(series.values, low, high)), amount(values[-1], chart.unit))
        for series, values in zip(chart.series, known, strict=True)
    ]
    return Drawing(
        chart,
        lines,
        scale=f"{amount(low, chart.unit) if low else 0} to {amount(high, chart.unit)}" if high > low else "",
        incident_start=_position(chart, started_at),
        deployments=[(x, fact) for fact in deployments if fact.at and (x := _position(chart, fact.at))],
        threshold=_threshold(chart, low, high),
    )


def _threshold(chart: Chart, low: float, high: float) -> tuple[str, str] | None:
    if chart.threshold is None:
        return None
    return f"{_height(chart.threshold, low, high):.1f}", amount(chart.threshold, chart.unit)


def _height(value: float, low: float, high: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low or 1)


def _strokes(values: Sequence[float | None], low: float, high: float) -> Iterator[str]:
    for n, value in enumerate(values):
        if value is not None:
            x = _LEFT + (_RIGHT - _LEFT) * n / (len(values) - 1)
            y = _height(value, low, high)
            # A gap stays a gap, and the empty stroke shows a lone point as a dot.
            yield f"L{x:.1f} {y:.1f}" if n and values[n - 1] is not None else f"M{x:.1f} {y:.1f}h0"


def _position(chart: Chart, moment: datetime) -> str:
    share = (moment - chart.start) / (chart.end - chart.start)
    return f"{_LEFT + (_RIGHT - _LEFT) * share:.1f}" if 0 <= share <= 1 else ""
