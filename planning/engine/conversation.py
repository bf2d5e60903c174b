"""An incident's conversation. Each message is a run, and its reply is that run's last step."""

from django.db.models import QuerySet

from planning.core.progress import Outcome
from planning.core.questions import Turn
from planning.core.workflows import Kind
from planning.models import Run


def message_runs(incident_id: int | None) -> QuerySet[Run]:
    messages = Run.objects.filter(incident=incident_id, kind=Kind.MESSAGE).order_by("id")
    return messages.defer("setup_json", "facts_json").prefetch_related("steps")


def turns_of(message: Run) -> tuple[Turn, Turn]:
    reply = step.output["text"] if (step := message.last_step) else ""
    return Turn(role="user", text=message.report), Turn(role="assistant", text=reply)


def recent_turns(message: Run, window: int) -> tuple[Turn, ...]:
    """The turns before this message. With it, they number at most `window`."""
    earlier = message_runs(message.incident_id).filter(id__lt=message.pk, outcome=Outcome.COMPLETED)
    latest_first = list(earlier.reverse()[: (window - 1) // 2])
    return tuple(turn for run in reversed(latest_first) for turn in turns_of(run))
