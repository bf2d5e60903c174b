"""What the database knows that the queries need: the service's names, its alerts and the services around it."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from incidents.models import Alert, Service
from incidents.services.lookup import find_service, names_of
from planning.core.facts import Fact, FactKind
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.prometheus.promql import any_of
from planning.evidence.quoting import quoted

# The labels that may name a service, the most exact first.
SERVICE_LABELS = ("service", "service_name", "app", "job", "pod")
MAX_RELATED = 30

# Kubernetes makes its random suffixes from these, so `auth` does not take in the pods of `auth-proxy`.
_RANDOM = "bcdfghjklmnpqrstvwxz2-9"
_POD_SUFFIX = rf"-([{_RANDOM}0-9a-f]{{6,10}}-[a-z0-9]{{5}}|[{_RANDOM}]{{5}}|[0-9]+)"


@dataclass(frozen=True)
class Target:
    """One service, or several, as labels may spell them."""

    names: frozenset[str]
    # Empty if any is not known.
    namespaces: frozenset[str] = frozenset()

    def matchers(self, label: str) -> str:
        matchers = f"{label}=~{quoted(self._pattern(label))}"
        # A series from outside Kubernetes has no namespace.
        return f"{matchers}, namespace=~{quoted(any_of(self.namespaces) + '?')}" if self.namespaces else matchers

    def is_named_by(self, label: str, value: str) -> bool:
        return bool(re.fullmatch(self._pattern(label), value))

    def _pattern(self, label: str) -> str:
        # The Prometheus operator and OpenTelemetry both put a namespace before a job's name.
        prefix, suffix = "(.+/)?" if label == "job" else "", _POD_SUFFIX if label == "pod" else ""
        return f"(?i){prefix}{any_of(self.names)}{suffix}"


@dataclass(frozen=True)
class Scope:
    service: str
    target: Target
    # Those with an expression, firing ones first.
    alerts: Sequence[Alert] = ()
    # By name, with the service itself.
    related: Mapping[str, Target] = field(default_factory=dict)
    depends_on: Mapping[str, Collection[str]] = field(default_factory=dict)


def scope_of(fetch: Fetch) -> Scope:
    record = find_service(fetch.service)
    # A lookup may be about another service than the alerts are.
    alerts = [] if fetch.lookup else [fact for fact in fetch.facts if fact.kind is FactKind.ALERT]
    named = {record.namespace} if record and record.namespace else {f.data.get("subject.namespace") for f in alerts}
    target = Target(frozenset(names_of(fetch.service)), frozenset(filter(None, named)))
    if record is None:
        return Scope(fetch.service, target, _with_expressions(alerts))
    services = _related(record)
    related = {each.name: _target(each) for each in services} | {record.name: target}
    depends_on = {each.name: [other.name for other in each.depends_on.all()] for each in services}
    return Scope(record.name, target, _with_expressions(alerts), related, depends_on)


def all_of(targets: Collection[Target]) -> Target:
    names = frozenset(name for target in targets for name in target.names)
    namespaces = frozenset(name for target in targets for name in target.namespaces)
    return Target(names, namespaces if all(target.namespaces for target in targets) else frozenset())


def _with_expressions(facts: Iterable[Fact]) -> list[Alert]:
    ids = [fact.data["alert"] for fact in facts if fact.data.get("alert", "").isdecimal()]
    alerts = Alert.objects.filter(pk__in=ids).exclude(expression="")
    return sorted(alerts, key=lambda alert: (alert.ended, alert.priority, alert.pk))


def _related(record: Service) -> list[Service]:
    """What it depends on, nearest first, and then its callers and the rest of its namespace."""
    services = Service.objects.prefetch_related("names", "depends_on").order_by("name")
    found = {each.pk: each for each in services.filter(pk=record.pk)}
    while len(found) < MAX_RELATED:
        if not (nearest := services.filter(dependents__in=list(found)).exclude(pk__in=list(found)).distinct()):
            break
        found |= {each.pk: each for each in nearest}
    found |= {each.pk: each for each in services.filter(depends_on=record)[:MAX_RELATED]}
    if record.namespace:
        found |= {each.pk: each for each in services.filter(namespace=record.namespace)[:MAX_RELATED]}
    return list(found.values())[:MAX_RELATED]


def _target(service: Service) -> Target:
    names = frozenset(name.key for name in service.names.all())
    return Target(names, frozenset(filter(None, [service.namespace])))
