from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from planning.models import EventRequest
from planning.response.events import replay_event
from planning.views.responses import is_htmx


@require_POST
def replay(request: HttpRequest, event_id: int) -> HttpResponse:
    event = replay_event(get_object_or_404(EventRequest, pk=event_id))
    if event.run.ended:
        answer = f"Its first outcome was returned, with no model call: {event.run.state_label}."
    else:
        answer = "It is still being worked, so nothing new was started."
    text = f"Replayed {event.request_id}. {answer}"
    if is_htmx(request):
        return HttpResponse(format_html('<p class="notice info">{}</p>', text), headers={"HX-Trigger": "changed"})
    messages.info(request, text)
    return redirect(event.incident)
