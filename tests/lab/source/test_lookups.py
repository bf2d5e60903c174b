"""What a model asks of a real API server."""

from harness.control_plane import SITREP_ACCOUNT
from harness.processes import shell
from harness.scripted_model import asking, offered_tools
from harness.scripted_model import text_of as prompt_of
from planning.core.lookups import DescribeObject, ListObjects, ReadLogs
from tests.lab.source.live import PRIVATE, advise, crash, read, text_of


def test_lookups_list_describe_and_read_logs_and_never_reach_a_secret(cluster, incident, source, kubelet):
    variables = [{"name": "GREETING", "value": PRIVATE}, {"name": "DB_HOST", "value": "db.private.test"}]
    pod = crash(cluster, "web", container={"env": variables})["metadata"]["name"]
    kubelet.previous_logs["web"] = "starting\nTimeout talking to the ledger\npassword=hunter2hunter2"
    source.settings = {"namespaces": cluster.namespace, "context": "lab"}
    refused = [
        ListObjects(kind="secrets"),
        DescribeObject(kind="ConfigMap", name="settings"),
        DescribeObject(kind="pod", name=".."),
        ListObjects(kind="pods", namespace="kube-system"),
        ReadLogs(container="sidecar"),
        ReadLogs(name="nothing"),
    ]

    listed = read(incident, source, ListObjects(kind="Po"))
    described = read(incident, source, DescribeObject(kind="deploy", name="deployment/web"))
    logs = read(incident, source, ReadLogs(previous=True))
    searched = read(incident, source, ReadLogs(name=pod, previous=True, search="timeout"))

    assert pod in text_of(listed) and "CrashLoopBackOff" in text_of(listed)
    assert "GREETING" in text_of(described) and "ScalingReplicaSet" in text_of(described)
    assert PRIVATE not in text_of(described) and "db.private.test" not in text_of(described)
    assert "starting" in text_of(logs) and "hunter2" not in logs.model_dump_json()
    assert "ledger" in text_of(searched) and "starting" not in text_of(searched)
    assert [shell(each.trail[0].command, cluster.env).returncode for each in (listed, described, logs)] == [0, 0, 0]
    assert "There is no Pod gone" in text_of(read(incident, source, DescribeObject(kind="pod", name="gone")))
    assert all(report.error and not report.facts for report in (read(incident, source, each) for each in refused))
    requests = [each for each in cluster.control_plane.audited() if each["user"]["username"] == SITREP_ACCOUNT]
    assert requests and not any(
        "secrets" in each["requestURI"] or "kube-system" in each["requestURI"] for each in requests
    )


def test_a_model_is_told_the_live_detection_and_what_its_lookup_finds(cluster, incident, kubelet, model):
    crash(cluster, "web", container={"env": [{"name": "GREETING", "value": PRIVATE}]})
    kubelet.previous_logs["web"] = "fatal: environment variable QUEUE_NAME is not set"
    described = {"why": "To see its settings.", "tool": "describe", "kind": "deployment", "name": "web"}
    foreign = {"why": "A log said so.", "tool": "list", "kind": "pods", "namespace": "kube-system"}
    model.script("diagnose", asking(described, foreign))

    _, saved = advise(incident)

    first, second = model.requests_for("diagnose")
    assert {"list", "describe", "logs", "changes"} <= set(offered_tools(first))
    assert "Deployment web needs the environment variable QUEUE_NAME" in prompt_of(first)
    assert "progressDeadlineSeconds" not in prompt_of(first) and "progressDeadlineSeconds" in prompt_of(second)
    assert not any(PRIVATE in prompt_of(request) for request in model.requests)
    assert saved["first_look"]["culprit"] == {"kind": "Deployment", "name": "web"}
    requests = [each for each in cluster.control_plane.audited() if each["user"]["username"] == SITREP_ACCOUNT]
    assert not any("kube-system" in each["requestURI"] for each in requests)
