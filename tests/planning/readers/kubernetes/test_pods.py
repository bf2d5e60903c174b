import pytest

from planning.core.detections import Depth
from tests.planning.readers.kubernetes.described import POD, RUNNING, described, exited, logged, pods, waiting, warning
from tests.planning.readers.kubernetes.staging import item, listed, owned_by
from tests.planning.readers.pasting import leading, read

LIMIT = "    Limits:\n      memory:  256Mi"
DATA = "    Mounts:\n      /data from data (rw)"
TOKEN = "    Environment:\n      DB_URL:  <set to the key 'db_url' in secret 'orders-db'>  Optional: false"


def pull_failed(answer, image="registry.test/web:2", *more):
    failure = warning("Failed", f'Failed to pull image "{image}": {answer}')
    return described(waiting("ImagePullBackOff"), failure, *more, image=image)


def not_created(message, reason="CreateContainerConfigError", **options):
    return described(waiting(reason), warning("Failed", f"Error: {message}"), **options)


def crashed(*lines, code=1, **options):
    return described(exited(code), restarts=4, **options) + logged(*lines)


@pytest.mark.parametrize(
    ("answer", "fault", "words"),
    [
        ("rpc error: code = NotFound desc = registry.test/web:2: not found", "image-not-found", "does not exist"),
        ("manifest for registry.test/web:2 not found: manifest unknown", "image-not-found", "web:2"),
        ("failed to fetch anonymous token: 401 Unauthorized", "image-unauthorized", "no pull secret"),
        ("pull access denied, repository does not exist or may require authorization", "image-unauthorized", "or does"),
        ("429 Too Many Requests - Server message: toomanyrequests", "image-rate-limit", "rate-limiting"),
        ("dial tcp: lookup registry.test on 10.0.0.2:53: no such host", "image-registry-unreachable", "DNS"),
        ("failed to authorize: dial tcp 10.0.0.9:443: i/o timeout", "image-registry-unreachable", "unreachable"),
        ("x509: certificate signed by unknown authority", "image-registry-unreachable", "certificate"),
        ("no match for platform in manifest: not found", "image-architecture", "architecture"),
        ("something new", "image-pull-failing", "cannot pull"),
    ],
)
def test_the_registrys_answer_tells_why_an_image_is_not_pulled(answer, fault, words):
    found = leading(pull_failed(answer))
    assert (found.fault, found.culprit.kind, found.culprit.name) == (fault, "Deployment", "web")
    assert words in found.headline


def test_words_in_an_images_name_are_not_taken_for_the_registrys_answer():
    image = "registry.test/timeout-denied:2"
    assert leading(pull_failed(f"{image}: not found", image)).fault == "image-not-found"


def test_a_missing_tag_is_fixed_with_the_earlier_revisions_image():
    revisions = """$ kubectl get rs -n shop -o wide
NAME             DESIRED   CURRENT   READY   AGE   CONTAINERS   IMAGES                SELECTOR
web-5c8d7f9b64   1         1         1       3d    app          registry.test/web:1   app=web
"""
    command = leading(revisions + pull_failed("not found")).actions[0].command
    assert command == "kubectl set image deployment/web app=registry.test/web:1 -n shop"


def test_a_pull_secret_that_does_not_exist_is_named():
    absent = warning("FailedToRetrieveImagePullSecret", "Unable to retrieve some image pull secrets (login); trying")
    assert "pull secret login does not exist" in leading(pull_failed("403 Forbidden", "r.test/a", absent)).headline


@pytest.mark.parametrize(
    ("report", "fault", "words"),
    [
        (pods(f"{POD}   0/1   InvalidImageName   0   5m"), "image-name-invalid", "invalid"),
        (pods(f"{POD}   0/1   ErrImageNeverPull   0   5m"), "image-never-pulled", "Never"),
        (pods(f"{POD}   0/1   OOMKilled   3 (9s ago)   5m"), "oom-killed", "OOM-killed"),
        (not_created('secret "orders-db" not found'), "missing-secret", "Secret orders-db"),
        (not_created("couldn't find key url in ConfigMap shop/settings"), "missing-key", "key url"),
        (not_created("container has runAsNonRoot and image will run as root"), "run-as-non-root", "runs as root"),
        (
            described(
                waiting("ContainerCreating"),
                warning("FailedMount", 'MountVolume.SetUp failed for volume "conf" : configmap "settings" not found'),
            ),
            "missing-configmap",
            "ConfigMap settings",
        ),
        (
            not_created('OCI runtime create failed: exec: "serve": executable file not found in $PATH', "StartError"),
            "container-command",
            "serve is not in its image",
        ),
        (crashed("sh: 1: gunicorn: not found", code=127), "container-command", "gunicorn"),
        (crashed(code=126), "container-command", "code 126"),
        (crashed("exec /app/server: exec format error", code=255), "image-architecture", "architecture"),
        (crashed("mkdir /data/db: permission denied", spec=[DATA]), "volume-permission", "volume data"),
        (crashed("open /etc/app.pem: permission denied", spec=[DATA]), "file-permission", "/etc/app.pem"),
        (crashed("bind() to 0.0.0.0:80 failed (13: Permission denied)"), "privileged-port", "port 80"),
        (crashed("mkdir /tmp/cache: read-only file system"), "read-only-root", "/tmp/cache"),
        (crashed("starting", "panic: the ledger is out of order", code=2), "container-crash", "ledger"),
        (described(exited(0, "Completed"), restarts=4), "container-exits", "exit code 0"),
        (described(exited(137, "OOMKilled"), restarts=4, spec=[LIMIT]), "oom-killed", "256Mi"),
        (
            described(
                waiting("ContainerCreating"),
                warning("FailedCreatePodSandBox", "container init was OOM-killed (memory limit too low?)"),
            ),
            "oom-killed",
            "before it can start",
        ),
        (
            described(
                waiting("PodInitializing"),
                section=f"Init Containers:\n  migrate:\n{exited(1)}\n    Ready:  False\n    Restart Count:  3\n",
            ),
            "init-container-crash",
            "Init container migrate",
        ),
    ],
)
def test_a_containers_fault_is_blamed_on_its_workload_alone(report, fault, words):
    (found,) = [each for each in read(report).detections if each.basis == "state"]
    assert (found.fault, found.culprit.name) == (fault, "web")
    assert words in found.headline


def test_the_memory_limit_is_doubled():
    found = leading(described(exited(137, "OOMKilled"), restarts=4, spec=[LIMIT]))
    assert found.actions[0].command == "kubectl set resources deployment/web -c app --limits=memory=512Mi -n shop"


def test_a_misspelt_secret_is_corrected_to_the_one_that_exists():
    secrets = "$ kubectl get secrets -n shop\nNAME   TYPE   DATA   AGE\norder-db   Opaque   1   3d\n"
    found = leading(secrets + described(waiting("CreateContainerConfigError"), spec=[TOKEN]))
    assert '{"name":"DB_URL","valueFrom":{"secretKeyRef":{"name":"order-db"}}}' in found.actions[0].command


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        ('plugin type="bridge" failed (add): no IP addresses available in range set', "pod-addresses-exhausted"),
        ('failed to setup network for sandbox "9f": plugin type="calico" failed (add)', "pod-network-setup"),
    ],
)
def test_a_failing_network_plugin_is_blamed_on_the_node(message, fault):
    found = leading(described(waiting("ContainerCreating"), warning("FailedCreatePodSandBox", message)))
    assert (found.fault, found.culprit.name, found.victims) == (fault, "node-1", ("Deployment web",))


@pytest.mark.parametrize(
    ("message", "fault", "category"),
    [
        ("The node was low on resource: memory. Threshold quantity: 100Mi.", "evicted", "memory"),
        ('Usage of EmptyDir volume "cache" exceeds the limit "1Gi".', "evicted-over-limit", "disk"),
    ],
)
def test_an_evictions_message_tells_whose_fault_it_is(message, fault, category):
    head = f"Status:  Failed\nReason:  Evicted\nMessage:  {message}"
    found = leading(described(waiting("ContainerStatusUnknown"), head=head))
    assert (found.fault, found.category) == (fault, category)


def test_a_pod_that_a_finalizer_holds_is_released():
    report = """kind: Pod
metadata: {name: web-0, namespace: shop, deletionTimestamp: "2026-12-28T20:00:00Z", finalizers: [a.test/b]}"""
    assert '{"metadata":{"finalizers":null}}' in leading(report).actions[0].command


def test_a_pod_that_fails_for_no_reason_shown_gets_the_commands_that_would_show_it():
    reading = read(pods(f"{POD}   0/1   Running   0   20m"))
    assert (reading.detections[0].depth, reading.detections[0].confidence) == (Depth.SYMPTOM, "low")
    assert reading.wanted[0].reason.endswith(f": kubectl describe pod/{POD} -n shop")


def test_a_crash_is_rolled_back_only_if_another_revision_is_ready():
    crashing, old = f"{POD}   0/1   CrashLoopBackOff   4 (9s ago)   3m", "web-5c8d7f9b64-b7n2m   1/1   Running   0   3d"
    assert leading(pods(crashing, old)).actions[0].command == "kubectl rollout undo deployment/web -n shop"
    assert leading(pods(crashing)).actions[0].command is None


@pytest.mark.parametrize(
    "report",
    [
        pods(f"{POD}   1/1   Running   7 (3d ago)   40d", "report-29471220-b7n2m   0/1   Completed   0   2h"),
        pods(f"{POD}   0/1   ContainerCreating   0   4s"),
        pods(f"{POD}   1/1   Running   0   2d", "web-7d9f8c6b5d-b7n2m   0/1   Evicted   0   9d"),
        pods(f"{POD}   1/1   Running   0   9s", "web-5c8d7f9b64-b7n2m   1/1   Terminating   0   9d"),
        pods("report-29471220-x2k4q   0/1   Error   0   2h", "report-29471220-b7n2m   0/1   Completed   0   2h"),
        pods(f"{POD}   1/1   Running   1 (3d ago)   40d")
        + described(exited(137, "OOMKilled", now=RUNNING), ready=True, restarts=1),
        described(RUNNING, warning("Failed", 'Failed to pull image "registry.test/web:2": not found'), ready=True),
        described(RUNNING, warning("FailedMount", 'secret "keys" not found'), ready=True),
    ],
)
def test_what_is_starting_finished_or_over_is_not_reported(report):
    assert read(report).detections == []


@pytest.mark.parametrize(("earlier", "raised"), [("2Gi", "2Gi"), ("300Mi", "512Mi")])
def test_a_memory_limit_is_raised_at_least_to_that_of_an_earlier_revision(earlier, raised):
    template = {"spec": {"containers": [{"name": "app", "resources": {"limits": {"memory": earlier}}}]}}
    revision = item("ReplicaSet", "web-5c8d7f6b4", {}, owned_by("Deployment", "web"), spec={"template": template})

    found = leading(described(exited(137, "OOMKilled"), restarts=4, spec=[LIMIT]), listed(revision))

    assert f"--limits=memory={raised}" in found.actions[0].command and earlier in found.detail


def test_a_missing_image_with_no_known_predecessor_asks_for_the_revisions():
    found = leading(pull_failed("manifest unknown"))

    assert found.checks[0].command.startswith("kubectl describe replicasets web")
