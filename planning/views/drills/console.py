"""The console's requests: a line, its completions, adding its output to the facts, and running those again."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from planning.drills.checking_again import check_again
from planning.drills.commands import add_to_facts, completions, run_command
from planning.views.drills.access import admitted_drill
from planning.views.lookups import find_advice
from planning.views.responses import REFUSALS, is_htmx, refusal_response


@require_POST
def command(request: HttpRequest, drill_id: int) -> HttpResponse:
    drill, typed = admitted_drill(request), request.POST.get("text", "")
    try:
        done = run_command(drill, typed)
    except REFUSALS as refusal:
        if is_htmx(request):
            return render(request, "drills/refused_command.html", {"typed": typed, "refusal": refusal})
        return refusal_response(request, refusal)
    if not is_htmx(request):
        return redirect(drill)
    response = render(request, "drills/command.html", {"command": done})
    if done.action:
        response["HX-Trigger"] = "changed"
    return response


@require_safe
@never_cache
def complete(request: HttpRequest, drill_id: int) -> HttpResponse:
    return JsonResponse({"items": completions(admitted_drill(request), request.GET.get("line", ""))})


@require_POST
def fact(request: HttpRequest, drill_id: int, command_id: int) -> HttpResponse:
    drill = admitted_drill(request)
    try:
        added = add_to_facts(drill, command_id)
    except REFUSALS as refusal:
        response = refusal_response(request, refusal)
        response["HX-Retarget"], response["HX-Reswap"] = "#refusal", "innerHTML"
        return response
    if not is_htmx(request):
        return redirect(drill)
    response = render(request, "drills/fact_button.html", {"command": added})
    response["HX-Trigger"] = "changed"
    return response


@require_POST
def recheck(request: HttpRequest, run_id: int) -> HttpResponse:
    drill = admitted_drill(request)
    try:
        _, typed = check_again(drill, find_advice(run_id))
    except REFUSALS as refusal:
        return refusal_response(request, refusal)
    if not is_htmx(request):
        return redirect(drill)
    response = render(request, "drills/typed_again.html", {"commands": typed})
    response["HX-Trigger"] = "accepted, changed"
    return response
