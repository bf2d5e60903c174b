from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from incidents.inputs import InvalidInput
from planning.reports.cases import case_lines, confirmed_incidents
from planning.reports.insights import PERIODS, Tally, gather_insights
from planning.reports.trend import Trend
from planning.templatetags.display import duration


@require_safe
def insights(request: HttpRequest) -> HttpResponse:
    try:
        found = gather_insights(request.GET.get("period", ""))
    except InvalidInput as refusal:
        return render(request, "insights/page.html", {"periods": PERIODS, "refusal": refusal}, status=400)
    first = found.first_diagnosis
    agreement = [
        Tally(label="Matched", count=first.matched),
        Tally(label="Differed", count=first.compared - first.matched),
    ]
    tallies = {
        "services": found.by_service,
        "causes": found.by_cause,
        "acknowledge": found.time_to_acknowledge.bands,
        "recommendation": found.time_to_recommendation.bands,
        "resolution": found.time_to_resolution.bands,
        "rounds": found.rounds,
        "tokens": found.tokens.by_role,
        "agreement": agreement,
    }
    charts = {name: _bars(rows) for name, rows in tallies.items()}
    context = {"periods": PERIODS, "insights": found, "charts": charts, "has_cases": confirmed_incidents().exists()}
    return render(request, "insights/page.html", context | {"trend_charts": _trend_charts(found.trend)})


@require_safe
def confirmed_cases(request: HttpRequest) -> StreamingHttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="cases.jsonl"'}
    return StreamingHttpResponse(case_lines(), content_type="application/x-ndjson", headers=headers)


def _bars(tallies: list[Tally]) -> list[tuple[Tally, float]]:
    """Each with its length, as a percentage of the longest. A chart of nothing has no bars."""
    most = max((tally.count for tally in tallies), default=0)
    return [(tally, round(100 * tally.count / most, 1)) for tally in tallies if most]


def _trend_charts(trend: Trend) -> list[dict[str, Any]]:
    return [
        _columns(trend, "Incidents", "incidents", "{:,}".format),
        _columns(trend, "Median time to acknowledge", "median_seconds_to_acknowledge", duration),
        _columns(trend, "Median time to resolution", "median_seconds_to_resolution", duration),
    ]


def _columns(trend: Trend, title: str, field: str, worded: Callable[[float], str]) -> dict[str, Any]:
    """A column's top is a percentage of the chart's height, and the smallest is still tall enough to see."""
    values = {place: value for place, point in enumerate(trend.points) if (value := getattr(point, field))}
    most = max(values.values(), default=0)
    columns = [
        {
            "place": at,
            "start": trend.points[at].start,
            "top": min(round(100 - 100 * value / most), 97),
            "label": worded(value),
        }
        for at, value in values.items()
    ]
    return {"title": title, "columns": columns, "highest": worded(most)}
