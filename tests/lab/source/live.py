"""Stages a fault in the cluster, and asks the source about it."""

from harness.control_plane import deployment
from harness.processes import wait_for
from incidents.models import Service
from planning.engine.start import start_recheck
from planning.evidence.fetch import Fetch
from planning.evidence.fetch_all import fetch_all
from planning.evidence.kinds.kubernetes import KIND
from planning.outgoing.attempt import Attempt
from planning.reports.rechecks import saved_recheck
from planning.reports.saved_result import saved_result
from tests.support.working import finished, recommend

CRASHED = {
    "state": {"waiting": {"reason": "CrashLoopBackOff"}},
    "lastState": {"terminated": {"exitCode": 1, "reason": "Error"}},
    "restartCount": 4,
}
PRIVATE = "plum-tree-seventeen"


def place(namespace):
    assert Service.objects.filter(name="web").update(namespace=namespace)


def advise(incident):
    run = recommend(incident, "Please have a look.")
    return run, saved_result(run).model_dump(mode="json")


def read(incident, source, lookup=None):
    (report,) = fetch_all([Fetch(KIND, source, incident.service, incident.started_at, lookup=lookup)], Attempt())
    return report


def text_of(report):
    return "\n".join(fact.text for fact in report.facts)


def verdicts(run):
    return [(each.verdict, each.culprit.name) for each in saved_recheck(finished(start_recheck(run))).detections]


def run_well(cluster, *objects):
    cluster.create(*objects)
    for each in objects:
        if each["kind"] == "Deployment":
            cluster.roll_out(each["metadata"]["name"])


def crash(cluster, name, **options):
    cluster.create(deployment(name, **options))
    (pod,) = wait_for(lambda: cluster.scheduled_pods(name))
    cluster.stage(pod, **CRASHED)
    return pod
