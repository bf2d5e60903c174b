"""Adds sources, and fetches them as the evidence step does."""

from planning.engine.snapshot import take_config
from planning.evidence import gather, source_names
from planning.evidence.fetch import Fetch
from planning.evidence.fetch_all import fetch_all
from planning.evidence.registry import kind_of
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt


def add_source(url, kind="deployments", name="releases", **fields):
    return EvidenceSource.objects.create(url=url, kind=kind, name=name, **fields)


def add_logs(url, **fields):
    arguments = {"service": "{service}", "query": "{search}", "since": "{start}"}
    return add_source(url, "tool", "logs", **{"tool": "search_logs", "arguments": arguments} | fields)


def setup_for(incident):
    return take_config(incident).changed(sources=source_names(incident.service))


def fetched(incident):
    return gather(setup_for(incident), Attempt())


def only_report(incident):
    (report,) = fetched(incident).sources
    return report


def looked_up(incident, source, lookup):
    service, search = getattr(lookup, "service", "") or incident.service, getattr(lookup, "search", "")
    fetch = Fetch(kind_of(source), source, service, incident.started_at, search=search, lookup=lookup)
    return fetch_all([fetch], Attempt())[0]


def texts(report):
    return [fact.text for fact in report.facts]


def save_source(client, page="add", **fields):
    """Posts the admin's form, and gives the page that follows."""
    form = {"name": "releases", "kind": "deployments", "timing": "before_planning", "enabled": "on"}
    rows = {"queries-TOTAL_FORMS": int("queries-0-promql" in fields), "queries-INITIAL_FORMS": 0}
    return client.post(f"/admin/planning/evidencesource/{page}/", form | rows | fields, follow=True).content.decode()
