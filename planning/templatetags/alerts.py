"""The insides of the incident page's cards for what was sent in: alerts and submitted events."""

from typing import Any

from django import template
from django.db.models import Count, Q, Sum

from incidents.models import AlertState, Incident
from planning.models import EventRequest, RequestState

register = template.Library()

MAX_SHOWN = 10
_TONES = {RequestState.COMPLETED: "good", RequestState.FAILED: "bad", RequestState.CANCELLED: ""}


@register.inclusion_tag("events/alerts.html")
def alerts_card(incident: Incident) -> dict[str, Any]:
    counts = incident.alerts.aggregate(total=Count("pk"), active=Count("pk", filter=~Q(state=AlertState.RESOLVED)))
    if not counts["total"]:
        return {}
    alerts = incident.alerts.alias(over=Q(state=AlertState.RESOLVED)).order_by("over", "priority", "-started_at")
    return {
        **counts,
        **incident.alert_groups.aggregate(hidden=Sum("hidden", default=0)),
        "alerts": alerts[:MAX_SHOWN],
        "more": max(counts["total"] - MAX_SHOWN, 0),
    }


@register.inclusion_tag("events/requests.html", takes_context=True)
def event_requests(context: template.Context, incident: Incident) -> dict[str, Any]:
    events = list(EventRequest.objects.filter(incident=incident).with_progress().order_by("-id")[: MAX_SHOWN + 1])
    return {
        "events": [(event, _TONES.get(event.state, "info")) for event in events[:MAX_SHOWN]],
        "more": len(events) > MAX_SHOWN,
        "can_respond": context.get("can_respond"),
    }
