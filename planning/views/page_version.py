"""One query that tells whether an open incident page has anything new to show."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import FilteredRelation, Q
from django.http import Http404
from django.utils import timezone

from incidents.models import Incident
from planning.core.progress import UNSETTLED, StepStatus
from planning.models import RunStatus

_UNANSWERED_AFTER = timedelta(seconds=3)


@dataclass(frozen=True)
class PageVersion:
    token: str
    busy: bool
    waiting_for_worker: bool
    practice: bool


def page_version(incident_id: int) -> PageVersion:
    active = FilteredRelation("runs", condition=Q(runs__status=RunStatus.ACTIVE))
    incident = Incident.with_practice.filter(pk=incident_id).annotate(active=active)
    fields = ("active__steps__id", "active__steps__status", "active__steps__due_at")
    rows = list(incident.order_by("active__steps__id").values_list("revision", "practice", *fields))
    if not rows:
        raise Http404
    live = [(status, due_at) for *_, status, due_at in rows if status in UNSETTLED]
    overdue = timezone.now() - _UNANSWERED_AFTER
    waiting = any(status == StepStatus.QUEUED and due_at < overdue for status, due_at in live)
    token = hashlib.sha256(repr((rows, waiting)).encode()).hexdigest()[:16]
    return PageVersion(token, bool(live), waiting, practice=rows[0][1])
