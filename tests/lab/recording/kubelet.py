"""Stages what a kubelet would report of the shop's pods. No container runs, so these rules decide how each fares."""

from datetime import UTC, datetime, timedelta

from tests.lab.recording import nodes

PUBLISHED = {"web": ("5.1.0", "5.1.1", "5.2.0"), "cart": ("2.7.4", "2.8.0", "2.8.1")}
PUBLISHED["payments"] = ("1.14.1", "1.14.2", "1.15.0")
MEBIBYTES_NEEDED = {"web": 90, "cart": 60, "payments": 310}
_HEALTHY = "HTTP/1.1 200 OK\nContent-Type: text/plain\n\nok"


def _facts(pod):
    (container,) = pod["spec"]["containers"]
    limit = container["resources"]["limits"]["memory"]
    mebibytes = int(limit[:-2]) * (1024 if limit.endswith("Gi") else 1)
    return pod["metadata"]["labels"]["app"], container["image"], mebibytes


def fate(pod):
    app, image, mebibytes = _facts(pod)
    if image.rpartition(":")[2] not in PUBLISHED[app]:
        return "not pulled"
    return "killed" if mebibytes < MEBIBYTES_NEEDED[app] else "ready"


def report(cluster, pod):
    (_, image, _), about = _facts(pod), pod["metadata"]
    times = int((datetime.now(UTC) - _created(pod)).total_seconds()) // 10
    if fate(pod) == "ready":
        cluster.stage(pod, ready=True)
    elif fate(pod) == "killed":
        *earlier, started = _starts(pod)
        last = {"exitCode": 137, "reason": "OOMKilled", "startedAt": _at(started), "finishedAt": _at(started, 1)}
        waiting = {"waiting": {"reason": "CrashLoopBackOff"}}
        cluster.stage(pod, state=waiting, lastState={"terminated": last}, restartCount=len(earlier))
        cluster.warn(pod, "BackOff", f"Back-off restarting failed container app in pod {about['name']}", times)
    else:
        waiting = {"reason": "ImagePullBackOff", "message": f'Back-off pulling image "{image}"'}
        cluster.stage(pod, "Pending", state={"waiting": waiting})
        missing = f'Failed to pull image "{image}": rpc error: code = NotFound desc = {image}: not found'
        cluster.warn(pod, "Failed", missing, times)
        cluster.warn(pod, "Failed", "Error: ImagePullBackOff", times)
    host = nodes.ADDRESSES[pod["spec"]["nodeName"]]
    placed = {"startTime": about["creationTimestamp"], "hostIP": host, "hostIPs": [{"ip": host}]}
    cluster.set_status("pod", about["name"], placed)


def _created(pod):
    return datetime.fromisoformat(pod["metadata"]["creationTimestamp"])


def _starts(pod):
    """Of a container that is killed after a second. The first restart is at once, and then the wait doubles."""
    starts, wait = [_created(pod), _created(pod) + timedelta(seconds=2)], 10
    while (following := starts[-1] + timedelta(seconds=wait + 1)) < datetime.now(UTC) - timedelta(seconds=1):
        starts, wait = [*starts, following], min(wait * 2, 300)
    return starts


def logs(pod, serving, addresses, earlier=""):
    """By the options of `kubectl logs`. `serving` counts the pods that answer behind each Service."""
    (app, image, _), name = _facts(pod), pod["metadata"]["name"]
    about = f'Error from server (BadRequest): {{}}container "app" in pod "{name}" {{}}'
    no_earlier = {" --previous": about.format("previous terminated ", "not found")}
    if not pod["spec"].get("nodeName"):
        return {"": ""}
    if fate(pod) == "not pulled":
        return {"": about.format("", "is waiting to start: trying and failing to pull image")} | no_earlier
    lines = [f"INFO starting {app} {image.rpartition(':')[2]}"]
    lines += ["INFO loading the fraud rules into memory"] if app == "payments" else []
    (status,) = pod["status"]["containerStatuses"]
    started = datetime.fromisoformat((status["state"].get("running") or status["lastState"]["terminated"])["startedAt"])
    if fate(pod) == "killed":
        return dict.fromkeys(["", " --previous"], _timed(lines, started))
    opening = earlier or _timed([*lines, "INFO listening on :8080"], started)
    rounds = [datetime.now(UTC) - timedelta(seconds=ago) for ago in ((0,) if earlier else (40, 20, 0))]
    traffic = [_timed(_requests(app, serving, addresses), moment) for moment in rounds if moment >= started]
    return {"": "\n".join([opening, *traffic])} | no_earlier


def health_checks(pods, serving):
    """What curl would print inside the cluster, by the host and port that it asks for /healthz."""
    answers = {(name, 80): bool(count) for name, count in serving.items()}
    for pod in (pod for pod in pods if "podIP" in pod["status"]):
        answers |= {(pod["status"]["podIP"], port): fate(pod) == "ready" and port == 8080 for port in (80, 8080, 8081)}
    refused = "curl: (7) Failed to connect to {} port {}: Connection refused"
    return {place: _HEALTHY if is_up else refused.format(*place) for place, is_up in answers.items()}


def _requests(app, serving, addresses):
    def call(page, service):
        if not serving[service]:
            return f"ERROR GET {page} 502 calling http://{service}:80: dial tcp {addresses[service]}:80: connect: connection refused"  # noqa: E501
        return (
            f"INFO GET {page} 200 41ms" if serving[service] > 1 else f"WARN GET {page} 200 4870ms waiting for {service}"
        )

    if app == "web":
        return ["INFO GET / 200 12ms", call("/cart", "cart"), call("/checkout", "payments")]
    if serving[app] == 1:
        return ["WARN all 32 workers are busy, and requests are queueing"]
    return ["INFO GET /healthz 200 1ms", *([f"INFO POST /{app} 200 18ms"] if serving[app] else [])]


def _timed(lines, moment):
    return "\n".join(f"{_at(moment)} {line}" for line in lines)


def _at(moment, seconds_later=0):
    return f"{moment + timedelta(seconds=seconds_later):%Y-%m-%dT%H:%M:%SZ}"
