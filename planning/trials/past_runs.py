"""Chooses the past runs to replay a prompt on, and rebuilds what each of them knew."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from django.conf import settings
from django.db.models import Exists, F, Min, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from incidents.models import EntryKind, Status, TimelineEntry
from planning.core.facts import Fact, FactKind, extend_facts
from planning.core.progress import StepRecord
from planning.core.questions import StepRole
from planning.core.setup import RunConfig
from planning.core.specialists import upstream
from planning.core.workflows import ADVICE, Kind
from planning.library.current import current_library
from planning.library.prompts import RolePrompt
from planning.library.runbooks import runbooks
from planning.models import Run, RunStatus
from planning.trials.rerun import Rerun

_KINDS_BY_ROLE = {StepRole.VOTE: (Kind.VOTE,), StepRole.MESSAGE: (Kind.MESSAGE,), StepRole.TRIAGE: (Kind.EVENT,)}
_ANSWERS = ("category", "cause", "fix", "stated_cause")
# Reopening an incident clears `resolved_at`, but the timeline still has the first time that it was resolved.
_RESOLUTION = Q(data__field="status", data__value=Status.RESOLVED) | Q(data__field__in=_ANSWERS)


def step_using(prompt: RolePrompt) -> StepRecord:
    """A step that takes this prompt: the reverse of `core.asking.prompt_name`."""
    if prompt.is_specialist:
        return StepRecord(key=prompt.name.upper(), role=prompt.name.upper())
    role, _, voter = prompt.name.partition("_")
    return StepRecord(key=role, role=role, task=voter)


def runs_using(prompt: RolePrompt) -> QuerySet[Run]:
    """Real incidents' runs of the kinds that take this prompt."""
    kinds = next((kinds for role, kinds in _KINDS_BY_ROLE.items() if role == step_using(prompt).role), ADVICE)
    return Run.objects.filter(kind__in=kinds, incident__practice=False)


def replay_obstacle(prompt: RolePrompt) -> str:
    """Why this prompt cannot be replayed, if it cannot."""
    if settings.ADVISOR != "model":
        return "A replay calls a model, and none is set up."
    if prompt.name == StepRole.QUERY:
        return "This prompt chooses what to fetch, and a source would answer about today, not about a past incident."
    if prompt.name == StepRole.ROUTE and not current_library().profiles:
        return "There are no routing profiles to choose among."
    return ""


def replayable_runs(prompt: RolePrompt, limit: int) -> list[Run]:
    """For each recent incident, the run with the least hindsight: its first, or its first to reach a diagnosis.

    A run that ended after the incident was resolved may hold the answer, so it never counts.
    """
    resolutions = TimelineEntry.objects.filter(
        _RESOLUTION, incident=OuterRef("incident"), kind=EntryKind.CHANGE, at__lte=OuterRef("ended_at")
    )
    unresolved_then = Q(incident__resolved_at=None) | Q(incident__resolved_at__gt=F("ended_at"))
    before_resolution = runs_using(prompt).filter(unresolved_then, ~Exists(resolutions), status=RunStatus.ENDED)
    firsts = before_resolution.values("incident").annotate(first=Coalesce(Min("id", filter=~Q(category="")), Min("id")))
    chosen = Run.objects.filter(pk__in=list(firsts.order_by("-incident").values_list("first", flat=True)[:limit]))
    runs = list(chosen.select_related("incident").defer("report", "setup_json", "facts_json").order_by("-incident"))
    if prompt.name == StepRole.ROUTE:
        # A rule would decide these with no call.
        return [run for run in runs if not _todays_config(run).profile_by_rule()]
    return runs


def rerun_of_past(past: Run, prompt: RolePrompt) -> Rerun:
    """The loop, or the one step that takes the prompt, on a past run's facts and with today's library."""
    if prompt.in_loop:
        return _with_shipped_runbooks(Rerun(loop_config(past, prompt), past.facts, based_on=past))
    config = _todays_config(past, triaged=prompt.name != StepRole.TRIAGE)
    rerun = Rerun(config, facts_before(prompt, past.facts), step_using(prompt))
    return replace(rerun, report=past.report, based_on=past.based_on) if prompt.name == StepRole.MESSAGE else rerun


def loop_config(past: Run, prompt: RolePrompt) -> RunConfig:
    """Today's config within the profile that the past run took. It has no tools: they would answer about today."""
    today = _todays_config(past)
    route = past.steps.filter(key=StepRole.ROUTE).values_list("output", flat=True).first() or {}
    profile = today.profile_by_rule() or today.profile_named(route.get("profile", "")) or today.profile_named("default")
    config = today.within(profile) if profile else today
    offered = set(config.team)
    if (tried := prompt.name.upper()) in today.team:
        offered |= {tried, *upstream(tried, today.team)}
    team = [each.model_copy(update={"tools": ()}) for each in today.specialists if each.name in offered]
    return config.changed(specialists=team, profiles=())


def facts_before(prompt: RolePrompt, facts: Sequence[Fact]) -> Sequence[Fact]:
    """A run's facts without those that triage or routing added, when that is the step to take again."""
    if prompt.name == StepRole.TRIAGE:
        return list(takewhile(lambda fact: (fact.kind, fact.source) != (FactKind.INCIDENT, "triage"), facts))
    if prompt.name == StepRole.ROUTE:
        return extend_facts((), (fact for fact in facts if fact.kind != FactKind.RUNBOOK))
    return facts


def _todays_config(past: Run, *, triaged: bool = True) -> RunConfig:
    then = past.effective_config() if triaged else past.setup
    return then.changed(advisor="model", sources=(), lookups=(), **dict(current_library()))


def _with_shipped_runbooks(rerun: Rerun) -> Rerun:
    """A run that cited no runbooks gets shipped ones only, since a team's may have been written from its outcome."""
    allowed = rerun.config.runbooks
    shipped = [each.slug for each in runbooks() if each.shipped and (not allowed or each.slug in allowed)]
    return rerun.with_runbooks(shipped) if shipped else rerun
