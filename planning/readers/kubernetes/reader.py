"""Reads kubectl's output into one cluster, and runs every check on it."""

import logging
from collections.abc import Iterator

from planning.readers.kubernetes.checks.registry import CHECKS
from planning.readers.kubernetes.checks.workloads.rollouts import with_rollback
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.findings import Finding
from planning.readers.kubernetes.logs.noise import background_noise
from planning.readers.kubernetes.objects.activity import Event
from planning.readers.kubernetes.overview import healthy_sentences, namespaces_of, next_commands
from planning.readers.kubernetes.parsing.assembly import assemble
from planning.readers.kubernetes.ranking import rank
from planning.readers.reader import Observations, Paste

logger = logging.getLogger(__name__)

MAX_WANTED = 5
_MOST_PICKED_EVENTS = 5


def read_cluster(paste: Paste) -> Cluster:
    return assemble(paste)[0]


def ranked_findings(cluster: Cluster) -> list[Finding]:
    return rank(_run_checks(cluster), cluster)


def read_kubernetes(paste: Paste) -> Observations:
    cluster, understood = assemble(paste)
    seen = Observations()
    if not understood and not cluster.logs:
        return seen
    findings = list(_run_checks(cluster))
    ranked = rank(findings, cluster)
    seen.detections = [finding.detection for finding in ranked]
    seen.healthy = healthy_sentences(cluster, ranked)
    wanted = [each for finding in ranked for each in finding.wanted] if ranked else next_commands(cluster)
    seen.wanted = list(dict.fromkeys(wanted))[:MAX_WANTED]
    seen.mark_understood(understood)
    seen.mark_understood(line for finding in findings for line in finding.understood)
    seen.mark_understood(background_noise(cluster))
    if not ranked:
        seen.understood -= {line.number for event in _picked_warnings(cluster) for line in event.lines}
    seen.technologies.add("kubernetes")
    if len(namespaces := namespaces_of(cluster)) == 1:
        seen.values["namespace"] = namespaces[0]
    return seen


def _picked_warnings(cluster: Cluster) -> list[Event]:
    """A few warnings, pasted without their objects. No check explains them, but nothing shows them harmless."""
    warnings = [event for event in cluster.events if event.is_warning]
    return warnings if not cluster.objects and len(warnings) == len(cluster.events) <= _MOST_PICKED_EVENTS else []


def _run_checks(cluster: Cluster) -> Iterator[Finding]:
    for check in CHECKS:
        try:
            yield from (with_rollback(cluster, finding) for finding in check(cluster))
        except Exception:
            # State that trips one check must not lose what the others find.
            logger.exception("The check %s failed.", check.__module__)
