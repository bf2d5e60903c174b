from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from incidents.changes import touch
from planning.evidence.kinds.sample.switch import switch_sample
from planning.library.demo_flag import is_demo
from planning.views.lookups import find_survivor


@require_POST
def switch_demo_source(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = find_survivor(incident_id)
    if not is_demo():
        raise Http404("Sample deployments are only for a site with sample incidents.")
    # The form names the state that it wants, so that a double click does not undo itself.
    switch_sample(incident, on=request.POST.get("state") != "off", actor=request.user.get_username())
    touch(incident)
    return redirect("evidence", incident.pk)
