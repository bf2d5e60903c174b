"""The working behind a page: one step's exchange, two runs side by side, a whole report or conversation."""

import json

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from incidents.models import Incident
from planning.core.redaction import redact
from planning.core.workflows import ADVICE
from planning.engine.conversation import message_runs
from planning.models import Step
from planning.views.advice import Advice
from planning.views.lookups import find_advice, find_incident


@require_safe
def step_page(request: HttpRequest, step_id: int) -> HttpResponse:
    step = get_object_or_404(Step.objects.select_related("run__incident").defer("run__report"), pk=step_id)
    calls = [(call, json.loads(call.request)) for call in step.calls.all()]
    context = {
        "incident": step.run.incident,
        "step": step,
        "calls": [(call, body.get("messages", []), _indented(body)) for call, body in calls],
        "output": _indented(step.output),
    }
    return render(request, "incident/step.html", context)


@require_safe
def compare_runs(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = find_incident(incident_id).survivor()
    runs = list(incident.runs.filter(kind__in=ADVICE).defer("report", "setup_json", "facts_json").order_by("id"))
    ids = {str(run.pk): run.pk for run in runs}
    chosen = [
        ids.get(request.GET.get(side, ""), run.pk) for side, run in zip(("left", "right"), runs[-2:], strict=False)
    ]
    sides = [Advice(find_advice(run_id)) for run_id in chosen] if len(runs) > 1 else []
    texts = [{fact.text for fact in advice.saved.facts} for advice in sides]
    context = {
        "incident": incident,
        "runs": runs,
        "sides": [
            {"name": name, "advice": advice, "own_facts": [f for f in advice.saved.facts if f.text not in other]}
            for name, advice, other in zip(("left", "right"), sides, reversed(texts), strict=False)
        ],
        "rows": [
            (name, [(advice, advice.results.get(name)) for advice in sides])
            for name in dict.fromkeys(name for advice in sides for name in advice.results)
        ],
    }
    return render(request, "incident/compare.html", context)


@require_safe
def whole_conversation(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = get_object_or_404(Incident.with_practice, pk=incident_id).survivor()
    page = Paginator(message_runs(incident.pk).reverse(), 25).get_page(request.GET.get("page"))
    return render(request, "incident/conversation.html", {"incident": incident, "conversation": page})


def _indented(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)


@require_safe
def whole_report(request: HttpRequest, run_id: int) -> HttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="run-{run_id}-report.txt"'}
    return HttpResponse(redact(find_advice(run_id).report), "text/plain; charset=utf-8", headers=headers)
