"""How much of the model the runs that alerts start may use. A storm must not spend what people will need."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from planning.engine.provider import is_budget_spent
from planning.models import ReportState, Run


def why_not_the_model() -> str:
    """Empty if an automatic run may use the model now, or if there is none."""
    if settings.ADVISOR != "model":
        return ""
    if is_budget_spent():
        return "The built-in runbooks advised, since today's token budget is spent."
    cap, an_hour_ago = settings.AUTO_RUNS_PER_HOUR, timezone.now() - timedelta(hours=1)
    started = Run.objects.filter(created_at__gt=an_hour_ago, report_state=ReportState.AUTOMATIC, advisor="model")
    if started.filter(incident__practice=False)[:cap].count() >= cap:
        return f"The built-in runbooks advised, since alerts may start only {cap:,} runs an hour with the model."
    return ""
