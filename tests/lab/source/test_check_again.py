"""A detection is gone only once its workload runs without it."""

from harness.control_plane import deployment, service
from harness.processes import wait_for
from planning.engine.start import start_recheck
from planning.reports.rechecks import saved_recheck
from tests.lab.source.live import advise, run_well
from tests.support.working import finished


def told(run):
    found = saved_recheck(finished(start_recheck(run))).detections
    return next(f"{each.verdict}: {each.reason}" for each in found if each.verdict != "new")


def test_a_workload_that_is_starting_stopped_or_deleted_is_not_mended(cluster, incident, kubelet):
    run_well(cluster, deployment("other"))
    cluster.create(deployment("web", nodeSelector={"disk": "tape"}))
    cluster.wait_for_event("node affinity/selector")
    run, _ = advise(incident)

    cluster.kubectl("scale", "deployment/web", "--replicas=0")
    wait_for(lambda: not cluster.pods("web"))
    assert told(run).startswith("unread: Deployment web is set to run no pod")

    cluster.kubectl("delete", "deployment/web", "--cascade=foreground")
    assert told(run).startswith(f"unread: Deployment web is no longer in {cluster.namespace}")

    cluster.create(deployment("web"))
    wait_for(lambda: cluster.scheduled_pods("web"))
    assert told(run).startswith("unread: Not all the pods of Deployment web are ready")

    cluster.roll_out("web")
    assert told(run) == "gone: "


def test_an_error_in_a_dependencys_log_is_looked_for_there_once_no_lead_is_left(cluster, incident, kubelet):
    run_well(cluster, deployment("web"), deployment("orders"), service("orders"))
    kubelet.logs["web"] = "\n".join(["dial tcp orders:80: i/o timeout"] * 5)
    kubelet.logs["orders"] = "write /var/lib/orders/data: no space left on device"
    run, _ = advise(incident)

    def of_the_disk():
        (headline,) = (f.detection.headline for f in run.facts if f.detection and f.detection.category == "disk")
        found = saved_recheck(finished(start_recheck(run))).detections
        return [each.verdict for each in found if each.headline == headline]

    kubelet.logs["web"] = "GET / 200"
    assert of_the_disk() == ["still_there"]
    kubelet.logs["orders"] = "GET / 200"
    assert of_the_disk() == ["gone"]
