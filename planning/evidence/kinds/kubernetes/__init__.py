"""A Kubernetes cluster, read through its API server."""

from django import forms
from django.conf import settings
from django.core.validators import RegexValidator

from planning.core.evidence import SourceReport
from planning.core.facts import FactKind
from planning.core.front_matter import listed
from planning.core.lookups import Lookup
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.kubernetes.account import BUILT_IN_NAME
from planning.evidence.kinds.kubernetes.api import NAMESPACE_NAME
from planning.evidence.kinds.kubernetes.first_look import take_first_look
from planning.evidence.kinds.kubernetes.lookups import LOOKUPS, answer
from planning.evidence.kinds.kubernetes.probe import try_rights
from planning.evidence.kinds.kubernetes.scope import Scope, scope_of
from planning.evidence.source_kind import Remark, SourceKind
from planning.library.signatures import shipped_signatures
from planning.models.sources import EvidenceSource


def _validate_namespaces(text: str) -> None:
    if wrong := [name for name in listed(text) if not NAMESPACE_NAME.fullmatch(name.lower())]:
        raise forms.ValidationError(f'"{wrong[0]}" cannot be the name of a namespace.')


class Kubernetes(SourceKind):
    name = "kubernetes"
    label = "Kubernetes"
    needs_url = False
    reserved_name = BUILT_IN_NAME
    built_in_settings = "SITREP_KUBERNETES_URL, and its _TOKEN_FILE and _CA_FILE"
    fields = {
        "namespaces": forms.CharField(
            required=False,
            max_length=1000,
            validators=[_validate_namespaces],
            help_text="The only ones that it may read, separated by commas. Empty means any.",
        ),
        "cluster": forms.CharField(
            label="Cluster label",
            required=False,
            max_length=200,
            help_text="With several clusters: it is skipped when an incident's alerts have another cluster label.",
        ),
        "context": forms.CharField(
            label="kubectl context",
            required=False,
            validators=[RegexValidator(r"(?a)^\w[\w.:/@-]{0,200}\Z", "Use letters, digits and . : / @ - _ only.")],
            help_text="With several clusters: the advice's commands name it, so that they reach this one.",
        ),
    }

    def prepare(self, fetch: Fetch) -> Scope:
        # The first use loads them, which must not count against the deadline.
        shipped_signatures()
        return scope_of(fetch)

    async def read(self, fetch: Fetch) -> SourceReport:
        return _about_another_cluster(fetch) or await take_first_look(fetch)

    def lookups(self, source: EvidenceSource) -> dict[type[Lookup], str]:
        return LOOKUPS

    async def look_up(self, fetch: Fetch, lookup: Lookup) -> SourceReport:
        return _about_another_cluster(fetch) or await answer(fetch, lookup)

    async def probe(self, fetch: Fetch) -> SourceReport:
        return await try_rights(fetch)

    def probe_remark(self, fetch: Fetch, report: SourceReport) -> Remark:
        is_warning = any(fact.kind is FactKind.OMISSION for fact in report.facts)
        return Remark(" ".join(fact.text for fact in report.facts), is_warning)

    def describe(self, source: EvidenceSource) -> str:
        return "The state, events, logs and rollouts of the service in Kubernetes."

    def built_in_source(self) -> EvidenceSource | None:
        if not (settings.KUBERNETES_URL or settings.KUBERNETES_IN_CLUSTER):
            return None
        return EvidenceSource(name=self.reserved_name, kind=self.name, url=settings.KUBERNETES_URL)

    def report_missing(self, name: str) -> SourceReport:
        return SourceReport(name=name, error="SITREP_KUBERNETES_URL is not set for the worker.")


KIND = Kubernetes()


def _about_another_cluster(fetch: Fetch) -> SourceReport | None:
    own, alerted = fetch.source.settings.get("cluster", ""), fetch.prepared.clusters
    if not own or not alerted or own.casefold() in alerted:
        return None
    text = fetch.safe_line(f"The cluster {own} was not read, as the alerts are from {', '.join(sorted(alerted))}.", 300)
    return fetch.report(facts=[fetch.fact(FactKind.OMISSION, text)])
