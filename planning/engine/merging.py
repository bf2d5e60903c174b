"""Merges one incident into another. Everything that happened moves, and a record stays to say where it went."""

from django.db import OperationalError, transaction
from django.db.models import BigIntegerField, F, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from incidents.changes import Conflict, change_incident, record
from incidents.inputs import InvalidInput
from incidents.links import lock_pair, move_links
from incidents.models import Alert, AlertGroup, EntryKind, Incident, Status
from incidents.postmortems import move_postmortems
from planning.engine.step_rows import cancel_unsettled_steps
from planning.models import Lane, RunStatus


@transaction.atomic
def merge_incidents(source: Incident, target: Incident, *, actor: str) -> Incident:
    """Returns the incident that now holds both. Merging them again changes nothing."""
    if source.pk == target.pk:
        raise InvalidInput("An incident cannot be merged into itself.")
    target = target.survivor()
    # A delivery locks its group and then its incident, so this takes them in the same order.
    groups = list(AlertGroup.objects.select_for_update().filter(incident__in=(source, target)).order_by("pk"))
    source, target = lock_pair(source.pk, target.pk)
    if source.merged_into_id and source.survivor() == target.survivor():
        return target.survivor()
    _refuse_unless_mergeable(source, target)
    _move_alerts(source, target, groups)
    _move_runs(source, target)
    source.timeline.update(incident=target, origin=Coalesce("origin", Value(source.pk), output_field=BigIntegerField()))
    move_links(source, target)
    source.follow_ups.update(incident=target)
    move_postmortems(source, target)
    _take_over(source, target, actor)
    Incident.objects.filter(pk=source.pk).update(
        merged_into=target,
        status=Status.RESOLVED,
        resolved_at=source.resolved_at or timezone.now(),
        revision=F("revision") + 1,
    )
    return Incident.objects.get(pk=target.pk)


def _refuse_unless_mergeable(source: Incident, target: Incident) -> None:
    if source == target:
        raise Conflict(f"That incident has already been merged into #{source.pk}.")
    for incident in (source, target):
        if incident.merged_into_id:
            raise Conflict(f"#{incident.pk} has already been merged into #{incident.merged_into_id}.")
    if target.status == Status.RESOLVED and source.status != Status.RESOLVED:
        raise Conflict(f"#{target.pk} is resolved, and would hide #{source.pk}. Reopen it, or merge the other way.")


def _move_alerts(source: Incident, target: Incident, groups: list[AlertGroup]) -> None:
    try:
        # A delivery that ends one of them holds it and waits for this incident, so waiting for it would deadlock.
        list(Alert.objects.shown_on(source).select_for_update(nowait=True).values_list("pk"))
    except OperationalError:
        raise Conflict(f"An alert of #{source.pk} is being updated right now. Merge again.") from None
    source.alerts.update(incident=target)
    source.carried_alerts.update(carried_to=target)
    target.alerts.filter(carried_to=target).update(carried_to=None)
    source.alert_groups.filter(pk__in=[group.pk for group in groups]).update(incident=target)


def _move_runs(source: Incident, target: Incident) -> None:
    """Where both have a run under way in one lane, the source's waits its turn, and then goes on where it stopped."""
    taken = target.runs.filter(status=RunStatus.ACTIVE, lane__in=Lane.values).values("lane")
    for run in source.runs.filter(status=RunStatus.ACTIVE, lane__in=taken).only("incident"):
        cancel_unsettled_steps(run)
        # A command that was working the run may be gone by then, so the queue takes it over.
        source.runs.filter(pk=run.pk).update(status=RunStatus.WAITING, deadline=None, inline=False)
    source.runs.update(incident=target)
    source.event_requests.update(incident=target)


def _take_over(source: Incident, target: Incident, actor: str) -> None:
    """The target gets the higher priority, the earlier start, and whatever it left empty."""
    blanks = {name: getattr(source, name) for name in ("assignee", "category", "cause", "fix")}
    changes = {name: value for name, value in blanks.items() if not getattr(target, name)}
    change_incident(target.pk, changes | {"priority": min(source.priority, target.priority)}, actor=actor)
    Incident.objects.filter(pk=target.pk).update(started_at=min(source.started_at, target.started_at))
    Incident.objects.filter(pk=target.pk, culprit="").update(culprit=source.culprit)
    _carry_people(source, target)
    # As a fact, so that later runs read the source's title and description too.
    merged = f"Merged in #{source.pk} ({source.priority}, {source.service}): {source.title}\n{source.description}"
    record(target, EntryKind.NOTE, merged.strip(), actor=actor, fact=True, data={"merged": str(source.pk)})
    if source.cause or source.fix:
        confirmed = f"#{source.pk} had the cause: {source.cause or 'none'}\nIts fix: {source.fix or 'none'}"
        record(target, EntryKind.NOTE, confirmed, actor=actor)


def _carry_people(source: Incident, target: Incident) -> None:
    """Not through `change_incident`, which would give the credit to whoever merges. The entries have moved already."""
    row = Incident.objects.filter(pk=target.pk)
    if source.acknowledged_at and not (target.acknowledged_at and target.acknowledged_at <= source.acknowledged_at):
        row.update(acknowledged_at=source.acknowledged_at, acknowledged_by=source.acknowledged_by)
    if not target.stated_cause:
        target = row.get()
        target.stated_cause, target.stated_by = source.stated_cause, source.stated_by
        target.save(update_fields=["stated_cause", "stated_by", "extra_words"])
