"""Images that cannot be pulled, told apart by the registry's answer."""

import re
import shlex
from collections.abc import Callable, Iterator

from planning.core.answers import Action, Check
from planning.core.detections import Depth
from planning.readers.kubernetes import kubectl
from planning.readers.kubernetes.checks.pods.suspects import Message, Suspect, suspects
from planning.readers.kubernetes.checks.pods.troubled import oldest_ready_pod
from planning.readers.kubernetes.cluster import Cluster
from planning.readers.kubernetes.findings import Finding
from planning.readers.kubernetes.objects.namespaces import Secret
from planning.readers.kubernetes.objects.workloads import ReplicaSet

_WAITING = ("ImagePullBackOff", "ErrImagePull", "InvalidImageName", "ErrImageNeverPull", "RegistryUnavailable")
_IMAGE = re.compile(r'image(?: name| tag)? \\?"([^"\\\s]{1,400})\\?"')
_QUOTED = re.compile(r'"[^"\s]{1,500}"')
_MISSING_SECRETS = re.compile(r"image pull secrets \(([a-z0-9.-]{1,253})")


def check(cluster: Cluster) -> Iterator[Finding]:
    for suspect in suspects(cluster):
        if suspect.is_down and (suspect.reason in _WAITING or suspect.reason in ("", "Pending")):
            yield from _diagnose(suspect)


def _diagnose(suspect: Suspect) -> Iterator[Finding]:
    said = [
        (message, match[1])
        for message in suspect.messages("Failed", "InspectFailed", "ErrImageNeverPull")
        if (match := _IMAGE.search(message.text)) and _is_own(suspect, match[1])
    ]
    for message, image in said:
        answer = _QUOTED.sub("", message.text).replace(image, "").lower()
        for words, explain in _ANSWERS:
            if any(word in answer for word in words.split("|")):
                yield explain(suspect, image, message)
                return
    message, image = said[0] if said else (Message("", suspect.state_excerpt()), suspect.container.image)
    if said or suspect.reason in _WAITING:
        explain = {"InvalidImageName": _invalid, "ErrImageNeverPull": _never_pulled}.get(suspect.reason, _unexplained)
        yield explain(suspect, image, message)


def _is_own(suspect: Suspect, image: str) -> bool:
    others = {each.image for each in suspect.cluster.spec_of(suspect.pod).all_containers} - {suspect.container.image}
    return not suspect.container.name or image not in others


def _not_found(suspect: Suspect, image: str, message: Message) -> Finding:
    return suspect.finding(
        fault="image-not-found",
        category="image_pull",
        headline=f"{suspect.title} asks for {_named(image)}, which does not exist in the registry.",
        detail="The registry answers that it was not found, so the name or tag is wrong, or it was never pushed.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(set_image(suspect, "that exists"),),
        checks=() if _earlier_image(suspect) else suspect.read_revisions("One names an image that has run."),
        avoid=("Deleting the pod does not help: the new one asks for the same image.",),
        runbook="image-not-found",
    )


def _invalid(suspect: Suspect, image: str, message: Message) -> Finding:
    return suspect.finding(
        fault="image-name-invalid",
        category="image_pull",
        headline=f"{suspect.title} asks for {_named(image)}, whose name is invalid.",
        detail="The kubelet does not try to pull it. Capitals, a scheme or an unfilled variable make a name invalid.",
        excerpts=(suspect.spec_excerpt("image"), message.excerpt),
        actions=(set_image(suspect, "with a valid name"),),
        runbook="image-not-found",
    )


def _wrong_platform(suspect: Suspect, image: str, message: Message) -> Finding:
    return suspect.finding(
        fault="image-architecture",
        category="image_pull",
        headline=f"{suspect.title} asks for {_named(image)}, which is not built for its node's architecture.",
        detail="The tag exists, but holds no image for the node's platform.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(set_image(suspect, "that is built for the node's architecture"),),
        runbook="image-not-found",
    )


def _never_pulled(suspect: Suspect, image: str, message: Message) -> Finding:
    change = {"imagePullPolicy": "IfNotPresent"}
    return suspect.finding(
        fault="image-never-pulled",
        category="image_pull",
        headline=f"{suspect.title} has the pull policy Never, but {_named(image)} is not on its node.",
        detail="The kubelet may not fetch it, so the container cannot be created.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(suspect.change("Let the node pull the image.", change, "The image must be in a registry."),),
    )


def _refused(suspect: Suspect, image: str, message: Message) -> Finding:
    registry = _registry(image)
    warnings = suspect.events("FailedToRetrieveImagePullSecret")
    named = [match[1] for event in warnings if (match := _MISSING_SECRETS.search(event.message))]
    named += [each.name for each in suspect.cluster.spec_of(suspect.pod).image_pull_secrets]
    absent = [name for name in named if warnings or suspect.cluster.is_missing(Secret, suspect.pod.namespace, name)]
    # Docker Hub gives the same answer for a private repository and for one that does not exist.
    may_be_misspelt = "does not exist" in message.text and not absent
    if absent:
        fault = f"its pull secret {absent[0]} does not exist"
    elif may_be_misspelt:
        fault = "access is denied, as the repository needs a pull secret or does not exist"
    elif "anonymous" in message.text or "no basic auth" in message.text:
        fault = f"{registry} denies access, and the pod has no pull secret for it"
    else:
        fault = f"{registry} denies access to its credentials"
    spelling = Check(
        check="From a machine that is logged in to the registry, look the image up.",
        command=f"docker manifest inspect {shlex.quote(image)}",
        expected="A manifest if only the credentials are missing. An error if the name is wrong.",
    )
    return suspect.finding(
        fault="image-unauthorized",
        category="image_pull",
        confidence="medium" if may_be_misspelt else "high",
        headline=f"{suspect.title} cannot pull {_named(image)}: {fault}.",
        detail="The kubelet logs in only with the pull secrets of the pod or its service account, in its namespace.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(_create_secret(suspect, absent[0]) if absent else _use_secret(suspect, registry),),
        checks=(spelling,) if may_be_misspelt else (),
        runbook="registry-access",
    )


def _rate_limited(suspect: Suspect, image: str, message: Message) -> Finding:
    return suspect.finding(
        fault="image-rate-limit",
        category="image_pull",
        headline=f"{suspect.title} cannot pull {_named(image)}: {_registry(image)} is rate-limiting its pulls.",
        detail="Anonymous pulls are counted by address, so all the nodes behind one gateway share an allowance.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(_use_secret(suspect, _registry(image)),),
        avoid=("Do not delete running pods: their replacements may need a pull too.",),
        runbook="registry-unavailable",
    )


def _unreachable(suspect: Suspect, image: str, message: Message) -> Finding:
    registry, answer = _registry(image), message.text.lower()
    how = next((how for words, how in _NETWORK_FAULTS if any(w in answer for w in words.split("|"))), "is unreachable")
    reach = Check(
        check="On the pod's node, call the registry.",
        command=f"curl -sS -m 10 -o /dev/null -w '%{{http_code}}' {shlex.quote(f'https://{registry}/v2/')}",
        expected="200 or 401 if it can be reached. The same error if the name is wrong or the path to it is broken.",
    )
    return suspect.finding(
        fault="image-registry-unreachable",
        category="image_pull",
        headline=f"{suspect.title} cannot pull its image: the registry {registry} {how}.",
        detail="The node pulls with its own DNS, network and trusted certificates, not the cluster's.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(set_image(suspect, "in a registry that the node can reach"),),
        checks=(reach,),
        runbook="registry-unavailable",
    )


def _unexplained(suspect: Suspect, image: str, message: Message) -> Finding:
    return suspect.finding(
        fault="image-pull-failing",
        category="image_pull",
        depth=Depth.FAILURE,
        confidence="medium",
        headline=f"{suspect.title} cannot pull {_named(image)}.",
        detail="The registry's answer, in the pod's events, tells a wrong tag from missing credentials or an outage.",
        excerpts=(suspect.state_excerpt(), message.excerpt),
        actions=(set_image(suspect, "that can be pulled"),),
        checks=(suspect.describe("A Failed event that ends with the registry's answer."),),
        runbook="image-not-found",
    )


def set_image(suspect: Suspect, which: str) -> Action:
    earlier = _earlier_image(suspect)
    text = f"Go back to the earlier image, {earlier}." if earlier else f"Set an image {which}."
    name = shlex.quote(suspect.container.name) if suspect.container.name else "<container>"
    command = kubectl.on(suspect.workload, "set image", f"{name}={shlex.quote(earlier) if earlier else '<image>'}")
    risk = "The image must suit the current configuration and data."
    if suspect.workload.kind == "Pod":
        return Action(action=text, command=command, risk=risk, undo="Set the old image again.")
    return suspect.run(text, command, risk)


def _earlier_image(suspect: Suspect) -> str:
    """That of the workload's ready pods, or else of its previous revision."""
    cluster = suspect.cluster
    ready = oldest_ready_pod(cluster, suspect.workload)
    specs = [cluster.spec_of(ready)] if ready else []
    revisions = [each for each in cluster.owned_by(suspect.workload) if isinstance(each, ReplicaSet)]
    specs += [each.template for each in sorted(revisions, key=lambda each: (-(each.revision or 0), each.age or 0))]
    images = (own.image for spec in specs if (own := spec.container(suspect.container.name)))
    return next((image for image in images if image != suspect.container.image), "")


def _use_secret(suspect: Suspect, registry: str) -> Action:
    command = kubectl.patch_pod_spec(suspect.workload, {"imagePullSecrets": [{"name": "<pull-secret>"}]})
    text = f"Give the pods a Secret of this namespace that holds a valid login for {registry}."
    return suspect.run(text, command, "The Secret must exist, with the type kubernetes.io/dockerconfigjson.")


def _create_secret(suspect: Suspect, name: str) -> Action:
    secret = shlex.quote(name)
    source = "--type=kubernetes.io/dockerconfigjson --from-file=.dockerconfigjson=<docker-config-file>"
    return Action(
        action=f"Create the Secret {name} from a Docker config.json that is logged in to the registry.",
        command=kubectl.kubectl(suspect.pod, f"create secret generic {secret} {source}"),
        risk="Whoever can read Secrets in the namespace can use every login in that file.",
        undo="Delete the Secret.",
        undo_command=kubectl.kubectl(suspect.pod, f"delete secret {secret}"),
    )


def _registry(image: str) -> str:
    host, slash, _ = image.partition("/")
    return host if slash and ("." in host or ":" in host or host == "localhost") else "docker.io"


def _named(image: str) -> str:
    return f"image {image if len(image) <= 60 else image.rpartition('/')[2][:70]}" if image else "its image"


_NETWORK_FAULTS = (
    ("no such host|server misbehaving|name resolution|: lookup ", "does not resolve in DNS"),
    ("x509:", "has a certificate that the node does not trust"),
    ("http response to https", "does not speak HTTPS"),
    ("connection refused", "refuses connections"),
    ("502 bad gateway|503 service|504 gateway|500 internal", "answers with a server error"),
    ("timeout|deadline exceeded|no route to host|unreachable|connection reset", "is unreachable"),
)
# The first that matches is taken, as a refusal may also say "not found".
_ANSWERS: tuple[tuple[str, Callable[[Suspect, str, Message], Finding]], ...] = (
    ("invalid reference format|couldn't parse image", _invalid),
    ("pull policy of never", _never_pulled),
    ("toomanyrequests|too many requests|rate limit", _rate_limited),
    ("no match for platform|no matching manifest|no image found in manifest list", _wrong_platform),
    ("|".join(words for words, _ in _NETWORK_FAULTS), _unreachable),
    ("unauthorized|forbidden|denied|authorization failed|authentication required|no basic auth", _refused),
    ("not found|manifest unknown|name unknown|notfound", _not_found),
)
