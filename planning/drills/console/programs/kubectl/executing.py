"""kubectl exec. The environment is worked out from the pod's manifest, and curl is answered from its recordings."""

from collections.abc import Iterator
from dataclasses import replace

from planning.drills.console.lines import Words, split_line
from planning.drills.console.outcomes import NotRecorded, Shown
from planning.drills.console.paths import as_text, values_at
from planning.drills.console.programs import curl
from planning.drills.console.programs.kubectl.choosing import chosen, field_of, pods_meant
from planning.drills.console.programs.kubectl.cluster import Cluster, Item
from planning.drills.console.programs.kubectl.kinds import PODS, kind_named
from planning.drills.console.programs.kubectl.request import Request
from planning.drills.console.recorded import Recorded

NO_SHELL = (
    "There is no shell in a pod, and none of its files were recorded. Try kubectl exec POD -- env, or -- curl URL."
)


def execute(request: Request, cluster: Cluster, recorded: Recorded) -> Shown:
    inner = _without_shell(request.inner)
    if not request.targets[0][1] or not inner or inner[0] not in ("env", "printenv", "curl"):
        raise NotRecorded(NO_SHELL)
    pods = pods_meant(replace(request, targets=request.targets[:1]), cluster)
    if not (
        pod := next((one for one in pods if field_of(one, "status.containerStatuses[0].state.running", cluster)), None)
    ):
        raise NotRecorded("No container is running there, so nothing can be run in it.")
    if inner[0] == "curl":
        return Shown(_curl(inner, pod, request, cluster, recorded), "kubectl exec curl")
    variables = dict(_variables(pod, cluster))
    named = [variables[name] for name in inner[1:] if name in variables]
    lines = named if inner[1:] else [f"{name}={value}" for name, value in variables.items()]
    return Shown("\n".join(lines), "kubectl exec env", "Only what the pod's manifest and ConfigMaps set is shown.")


def _without_shell(words: Words) -> Words:
    if len(words) != 3 or words[0].rpartition("/")[2] not in ("sh", "bash") or words[1] != "-c":
        return words
    stages = [stage for pipeline in split_line(words[2]) for stage in pipeline.stages]
    return stages[0] if len(stages) == 1 else (words[2],)


def _variables(pod: Item, cluster: Cluster) -> Iterator[tuple[str, str]]:
    document = cluster.document(pod)
    for name in values_at(document, ".spec.containers[0].envFrom[*].configMapRef.name"):
        settings = cluster.document(Item(kind_named("configmaps"), pod.namespace, as_text(name))).get("data")
        yield from ((key, as_text(value)) for key, value in (settings.items() if isinstance(settings, dict) else ()))
    for variable in values_at(document, ".spec.containers[0].env[*]"):
        for name, value in zip(values_at(variable, ".name"), values_at(variable, ".value"), strict=False):
            yield as_text(name), as_text(value)


def _curl(words: Words, pod: Item, request: Request, cluster: Cluster, recorded: Recorded) -> str:
    options = curl.known_options(words)
    url = curl.URL.fullmatch(options["url"] or "".join(options.words[:1]))
    host = _hosts(pod, request, cluster).get(url["host"].lower()) if url and url["scheme"] != "https" else None
    if url and host and options["request"].upper() in ("", "GET", "HEAD"):
        place = f"http://{host}:{url['port'] or 80}"
        responses = {entry.words[-1]: entry.output for entry in recorded.of("kubectl") if "curl" in entry.words}
        for address, response in responses.items():
            # A connection that fails does so whatever the path.
            if address == f"{place}{url['path']}" or (address.startswith(f"{place}/") and response.startswith("curl:")):
                return curl.printed(response, options)
    raise NotRecorded("That request was not recorded. Try the path of a probe, at a Service's name or a pod's address.")


def _hosts(own: Item, request: Request, cluster: Cluster) -> dict[str, str]:
    """Every name of what exists now, and the one that a recording has for it."""
    addresses = {pod: field_of(pod, "status.podIP", cluster) for pod in cluster.items(PODS, own.namespace)}
    hosts = {address: address for address in addresses.values()}
    hosts |= dict.fromkeys(["localhost", "127.0.0.1"], addresses.get(own, ""))
    for service in chosen(replace(request, targets=((kind_named("services"), ""),), namespace=own.namespace), cluster):
        endings = ("", f".{own.namespace}", f".{own.namespace}.svc", f".{own.namespace}.svc.cluster.local")
        names = [field_of(service, "spec.clusterIP", cluster), *(service.name + ending for ending in endings)]
        hosts |= dict.fromkeys(names, service.name)
    return hosts
