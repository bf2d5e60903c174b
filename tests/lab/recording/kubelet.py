"""Stages what a kubelet would report of the shop's pods. No container runs, so these rules decide how each fares."""

from harness.control_plane import now

PUBLISHED = {"web": ("5.1.0", "5.1.1", "5.2.0"), "cart": ("2.7.4", "2.8.0", "2.8.1")}
PUBLISHED["payments"] = ("1.14.1", "1.14.2", "1.15.0")
MEBIBYTES_NEEDED = {"web": 90, "cart": 60, "payments": 310}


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


def start(cluster, pod):
    _, image, _ = _facts(pod)
    if fate(pod) == "ready":
        cluster.stage(pod, ready=True)
    elif fate(pod) == "killed":
        last = {"exitCode": 137, "reason": "OOMKilled", "startedAt": now(14), "finishedAt": now(8)}
        waiting = {"waiting": {"reason": "CrashLoopBackOff"}}
        cluster.stage(pod, state=waiting, lastState={"terminated": last}, restartCount=4)
        cluster.warn(pod, "BackOff", f"Back-off restarting failed container app in pod {pod['metadata']['name']}")
    else:
        waiting = {"reason": "ImagePullBackOff", "message": f'Back-off pulling image "{image}"'}
        cluster.stage(pod, "Pending", state={"waiting": waiting})
        cluster.warn(
            pod, "Failed", f'Failed to pull image "{image}": rpc error: code = NotFound desc = {image}: not found'
        )
        cluster.warn(pod, "Failed", "Error: ImagePullBackOff")


def logs(pod, serving, addresses):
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
    if fate(pod) == "killed":
        return dict.fromkeys(["", " --previous"], _timed(lines))
    return {"": _timed([*lines, "INFO listening on :8080", *_requests(app, serving, addresses) * 3])} | no_earlier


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


def _timed(lines):
    return "\n".join(f"{now(len(lines) - number)} {line}" for number, line in enumerate(lines))
