from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from incidents.changes import touch
from incidents.models import Incident
from planning.evidence.kinds.sample.switch import switch_sample
from planning.library.demo_flag import is_demo


@require_POST
def switch_demo_source(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = get_object_or_404(Incident, pk=incident_id).survivor()
    if not is_demo():
        raise Http404("Sample deployments are only for a site with sample incidents.")
    # The form names the state that it wants, so that a double click does not undo itself.
    switch_sample(incident, on=request.POST.get("state") != "off", actor=request.user.get_username())
    touch(incident)
    return redirect("evidence", incident.pk)
