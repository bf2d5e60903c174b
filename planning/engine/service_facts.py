"""What a service's record adds to a run: its own details, and what is happening to the services that it depends on."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from incidents.links import AFTER, BEFORE
from incidents.models import Incident, Service, ServiceName
from incidents.services.lookup import find_service, open_incidents_of
from incidents.text import clean_line, shorten
from planning.core.answers import Action, Check, Culprit
from planning.core.detections import Depth, Detection
from planning.core.facts import SERVICE_RECORD, Fact, FactKind
from planning.core.redaction import redact
from planning.core.setup import RunConfig
from planning.core.wording import utc
from planning.evidence.wording import relative_to_start
from planning.library.runbooks import find_runbook
from planning.models.sources import PushedChange

MAX_INCIDENTS = MAX_CHANGES = 5
RECENT = timedelta(hours=24)
# A dependency's change this soon before the start is worth a check when nothing else explains the incident.
SUSPECT = timedelta(minutes=30)


def with_service_facts(facts: Sequence[Fact], setup: RunConfig, incident_id: int | None) -> list[Fact]:
    """The facts are not numbered yet. Among equal detections the first leads, so the additions have their place.

    They go after the causes and failures that this incident's own output shows, and before its mere symptoms.
    """
    symptoms = (n for n, fact in enumerate(facts) if fact.detection and fact.detection.depth >= Depth.SYMPTOM)
    place = next(symptoms, len(facts))
    return [*facts[:place], *service_facts(setup, incident_id), *facts[place:]]


def service_facts(setup: RunConfig, incident_id: int | None) -> list[Fact]:
    if setup.practice or (service := find_service(setup.service)) is None:
        return []
    names = list(ServiceName.objects.filter(service__dependents=service).select_related("service"))
    dependencies = {name.key: name.service for name in names}
    facts = list(_record_facts(service, sorted({name.service.name for name in names})))
    if names:
        opened = open_incidents_of(names).exclude(pk=incident_id or 0).order_by("-started_at")[:100]
        # The database and Python lower a few letters differently.
        named = (cause for cause in opened if cause.service.lower() in dependencies)
        # Those that began near this one lead, and of them the earliest.
        causes = sorted(named, key=lambda cause: (not _began_near(cause, setup), cause.started_at))[:MAX_INCIDENTS]
        facts += (_incident_fact(cause, dependencies[cause.service.lower()], setup) for cause in causes)
        facts += (_change_fact(change, dependencies[change.service], setup) for change in _changes(names, setup))
    return facts


def _record_facts(service: Service, dependencies: list[str]) -> Iterator[Fact]:
    runbooks = [runbook for slug in service.runbooks if (runbook := find_runbook(slug))]
    known = {
        "Owning team": _owner(service),
        "Kubernetes namespace": service.namespace,
        "Depends on": ", ".join(dependencies),
        "Its runbooks, which may not apply": ", ".join(f'"{runbook.title}"' for runbook in runbooks),
    }
    if details := " ".join(f"{label}: {value}." for label, value in known.items() if value):
        data = {"namespace": service.namespace, "runbooks": "\n".join(runbook.slug for runbook in runbooks)}
        text = redact(f"The record of {service.name}. {details}")
        yield Fact(kind=FactKind.INCIDENT, source=SERVICE_RECORD, text=shorten(text, 1_000), data=data)


def _owner(service: Service) -> str:
    channel = f"Slack {service.slack_channel}" if service.slack_channel else ""
    return ", ".join(filter(None, (service.team, channel)))


def _began_near(cause: Incident, setup: RunConfig) -> bool:
    return -BEFORE <= cause.started_at - setup.started_at <= AFTER


def _incident_fact(cause: Incident, dependency: Service, setup: RunConfig) -> Fact:
    account = (
        f'Incident #{cause.pk} ({cause.priority}), "{redact(cause.title)}", began at {utc(cause.started_at)}, '
        f"{_timing(cause.started_at, setup)}."
    )
    return Fact(
        kind=FactKind.DEPENDENCY,
        source=f"incident #{cause.pk}",
        at=cause.started_at,
        text=f"{setup.service} depends on {dependency.name}, which has an open incident. {account}",
        data={"service": dependency.name, "incident": str(cause.pk)},
        detection=_outage(cause, dependency, setup.service, account) if _began_near(cause, setup) else None,
    )


def _outage(cause: Incident, dependency: Service, service: str, account: str) -> Detection:
    name = dependency.name
    return Detection(
        fault="dependency-incident",
        basis="timing",
        depth=Depth.SYMPTOM,
        confidence="medium",
        category="dependency_outage",
        culprit=Culprit(kind="service", name=name),
        headline=f"{service} may be failing because it depends on {name}, which has an open incident (#{cause.pk}).",
        detail=f"{account} Only the timing and the dependency connect the two.",
        actions=(_ask_owners(dependency, f"Work on incident #{cause.pk} first, with"),),
        checks=(_calls_fail(service, name),),
        avoid=(f"Do not restart or roll back {service} for this alone: it would still depend on {name}.",),
    )


def _changes(names: list[ServiceName], setup: RunConfig) -> Iterator[PushedChange]:
    """Those nearest to the start, from the day before it until now."""
    window = (setup.started_at - RECENT, setup.accepted_at)
    changes = PushedChange.objects.filter(service__in=[name.key for name in names], deployed_at__range=window)
    earlier = changes.filter(deployed_at__lte=setup.started_at).order_by("-deployed_at")[:MAX_CHANGES]
    later = changes.filter(deployed_at__gt=setup.started_at).order_by("deployed_at")[:MAX_CHANGES]
    yield from sorted((*earlier, *later), key=lambda change: abs(change.deployed_at - setup.started_at))[:MAX_CHANGES]


def _change_fact(change: PushedChange, dependency: Service, setup: RunConfig) -> Fact:
    name, at = dependency.name, change.deployed_at
    what = f"Release {change.version} of {name} was deployed" if change.version else f"{name} was changed"
    summary = f': "{shorten(clean_line(change.change), 300)}"' if change.change else ""
    account = redact(f"{what} at {utc(at)}, {_timing(at, setup)}{summary}.")
    is_suspect = timedelta() <= setup.started_at - at <= SUSPECT
    return Fact(
        kind=FactKind.DEPENDENCY,
        source=f"change to {name}",
        at=at,
        text=f"{setup.service} depends on {name}. {account}",
        data={"service": name},
        detection=_suspect_change(dependency, setup.service, account) if is_suspect else None,
    )


def _suspect_change(dependency: Service, service: str, account: str) -> Detection:
    name = dependency.name
    return Detection(
        fault="dependency-change",
        basis="timing",
        depth=Depth.WARNING,
        confidence="low",
        category="dependency_outage",
        culprit=Culprit(kind="service", name=name),
        headline=f"Possibly a change to {name}, which {service} depends on.",
        detail=f"{account} Only the timing and the dependency connect the two.",
        actions=(_ask_owners(dependency, "Ask whether the change could explain this. That is a question for"),),
        checks=(_calls_fail(service, name),),
    )


def _ask_owners(dependency: Service, request: str) -> Action:
    owner = f" ({redact(owner)})" if (owner := _owner(dependency)) else ""
    text = f"{request} the team that owns {dependency.name}{owner}."
    return Action(action=text, risk="None to the system.", undo="Nothing to undo.")


def _calls_fail(service: str, dependency: str) -> Check:
    return Check(
        check=f"Look in the logs of {service} for failed or slow calls to {dependency}.",
        expected=f"If {dependency} is the cause, they start when the symptom does.",
    )


def _timing(moment: datetime, setup: RunConfig) -> str:
    return relative_to_start(moment, setup.started_at).replace("the incident", "this incident")
