import json

import pytest
import yaml

from tests.support.console import Console

LIMIT = '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"%s"}}}]}}}}'
PORT = '[{"op": "replace", "path": "/spec/ports/0/targetPort", "value": %s}]'


@pytest.fixture
def console():
    return Console("payments-restarting")


def names(output):
    return [line.split()[0] for line in output.splitlines()[1:]]


@pytest.mark.parametrize(
    "line",
    ["k get po", "kubectl -n shop get pod", "kubectl get Pods --namespace=shop", "sudo kubectl get -nshop pods -w"],
)
def test_every_spelling_of_a_list_gives_the_same_table(console, line):
    assert console.look(line) == console.look("kubectl get pods")
    assert console.look(line).split()[:5] == ["NAME", "READY", "STATUS", "RESTARTS", "AGE"]


def test_a_table_has_the_columns_that_were_asked_for(console):
    assert console.look("k get po -A").startswith("NAMESPACE ")
    assert "NODE" in (wide := console.look("k get po -owide")) and "LABELS" not in wide
    assert "app=cart," in console.look("k get po --show-labels")
    assert console.look("k get deploy -o name").split() == [
        f"deployment.apps/{one}" for one in ("cart", "payments", "web")
    ]
    assert "service/cart" in console.look("k get all") and "replicaset.apps/" in console.look("k get all")


@pytest.mark.parametrize(
    ("options", "apps"),
    [
        ("-l app=cart", {"cart"}),
        ("--selector app!=cart", {"payments", "web"}),
        ("-l 'app in (cart, web),!canary'", {"cart", "web"}),
        ("--field-selector status.phase=Running,metadata.namespace=shop", {"cart", "payments", "web"}),
        ("payments", {"payments"}),
    ],
)
def test_pods_are_chosen_by_label_field_or_deployment(console, options, apps):
    assert {name.split("-")[0] for name in names(console.look(f"kubectl get pods {options}"))} == apps


def test_an_object_is_the_same_in_yaml_and_json_alone_or_in_a_list(console):
    one = json.loads(console.look("kubectl get deployments.apps/payments -o json"))
    assert one == yaml.safe_load(console.look("kubectl get deploy payments --output yaml"))
    assert one in yaml.safe_load(console.look("kubectl get deploy -o yaml"))["items"]


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("get deploy payments -o jsonpath='{..limits.memory}'", "128Mi"),
        ("get svc -o jsonpath='{range .items[*]}{.metadata.name}{\"\\n\"}{end}'", "cart\npayments\nweb"),
        ("get no node-1 -o jsonpath='{.status.conditions[?(@.type==\"Ready\")].status}'", "True"),
        ("get deploy web -o custom-columns=N:.metadata.name,R:.spec.replicas", "N     R\nweb   2"),
        ("get svc -o json | jq -r '.items[0] | .spec.ports[].port'", "80"),
        ("get hpa", "No resources found in shop namespace."),
        ("get pods -n default", "No resources found in default namespace."),
        ("describe deploy shop", 'Error from server (NotFound): deployments.apps "shop" not found'),
    ],
)
def test_a_part_is_taken_out_of_what_was_recorded(console, line, output):
    assert console.look(f"kubectl {line}") == output


def test_logs_are_found_by_pod_deployment_or_label(console):
    pod = names(console.look("kubectl get pods -l app=payments"))[0]
    own = console.look(f"kubectl logs -p {pod}")
    assert console.look("kubectl logs deploy/payments --previous") == f"Found 2 pods, using pod/{pod}\n{own}"
    assert console.look(f"kubectl logs -f pod/{pod} -c app --tail 1") == own.splitlines()[-1]
    assert len(console.look("kubectl logs -l app=web --tail=2").splitlines()) == 4


def test_events_can_be_narrowed(console):
    warnings = console.look("kubectl get ev --field-selector type=Warning --sort-by=.lastTimestamp")
    assert warnings == console.look("kubectl events --types=warning")
    assert "BackOff" in warnings and "Normal" not in warnings and "Normal" in console.look("kubectl get events")


def test_a_pod_that_an_action_replaced_is_gone(console):
    pod = names(console.look("kubectl get pods -l app=payments"))[0]
    console.type("kubectl rollout undo deploy/payments")
    assert all(
        "NotFound" in console.look(f"kubectl {verb} {pod}") for verb in ("logs", "describe pod", "get -o yaml pod")
    )


@pytest.mark.parametrize(
    ("name", "line", "action"),
    [
        ("payments-restarting", "rollout undo deploy payments", "restore-limit"),
        ("payments-restarting", "rollout undo deploy/payments --to-revision 2", "restore-limit"),
        ("payments-restarting", "set resources deploy payments -c app --limits memory=1Gi", "restore-limit"),
        ("payments-restarting", f"patch deploy payments -p '{LIMIT % '600M'}'", "restore-limit"),
        ("payments-restarting", f"patch deploy payments --patch='{LIMIT % '200Mi'}'", "small-raise"),
        ("payments-restarting", "set resources deploy payments --limits memory=64Gi", None),
        ("payments-restarting", "set resources deploy web --limits memory=1Gi", None),
        ("payments-restarting", "rollout undo deploy payments --dry-run=client", None),
        ("payments-restarting", "rollout undo deploy payments -n default", None),
        ("payments-restarting", "delete po payments --force", "restart-payments"),
        ("payments-restarting", "scale deploy payments --replicas 5", "scale-payments"),
        ("cart-is-down", "set image deploy/cart '*=registry.example.com/shop/cart:2.8.1'", "correct-tag"),
        ("cart-is-down", "rollout undo deploy/cart", "roll-back"),
        ("web-errors", f"patch svc cart --type json -p '{PORT % 8080}'", "correct-port"),
        ("web-errors", "patch svc/cart -p '{ spec: {ports: [ {targetPort: 8080, port: 80} ]} }'", "correct-port"),
        ("web-errors", f"patch svc cart --type json -p '{PORT % 80}'", None),
        ("slow-payments", 'patch node node-2 -p \'{"spec":{"unschedulable":false}}\'', "uncordon"),
        ("slow-payments", "uncordon node/node-2", "uncordon"),
        ("slow-payments", "uncordon node-1", None),
    ],
)
def test_a_change_is_known_by_what_it_would_do(name, line, action):
    assert Console(name).action(f"kubectl {line}") == action


def test_a_rollback_after_a_restart_goes_back_only_to_the_broken_revision(console):
    console.type("kubectl rollout restart deploy/payments")
    assert console.action("kubectl rollout undo deploy/payments") is None
    assert console.type("kubectl rollout undo deploy/payments --to-revision=2").output.endswith("rolled back")
    assert console.recovered


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("edit deploy payments", "no editor"),
        ("exec -it payments -- sh", "no shell in a pod"),
        ("get certificates", "No list of certificates"),
        ("get pods -o go-template=x", "knows -o wide"),
        ("set image deploy/cart cart=x", "no container named cart. It has app"),
        ("patch svc cart -p '{'", "neither JSON nor YAML"),
        (f"patch svc cart -p '{'[' * 50}{']' * 50}'", "40 levels"),
        ("patch svc cart -p '{a: &a [1], b: *a}'", "no YAML aliases"),
    ],
)
def test_what_kubectl_cannot_do_here_is_explained(console, line, said):
    assert said in console.refusal(f"kubectl {line}")


def test_curl_in_a_pod_tells_a_service_from_the_pods_behind_it():
    console, curl = Console("web-errors"), "k exec -it deploy/web -- curl -sS -m 3"
    address = console.look("k get po -l app=cart -o jsonpath={.items[0].status.podIP}")
    assert console.look(f"{curl} {address}:8080/healthz") == console.look(f"{curl} localhost:8080/healthz") == "ok"
    assert "refused" in console.look(f"{curl} http://cart.shop.svc.cluster.local/")
    assert "not recorded" in console.refusal(f"{curl} {address}:8080/orders")
    console.type(f"k patch svc cart --type=json -p '{PORT % 8080}'")
    assert console.look(f"{curl} cart/healthz") == "ok"


def test_a_running_pod_shows_its_environment_and_nothing_else(console):
    assert console.look("k exec deploy/web -- sh -c 'printenv CART_ADDR LOG_LEVEL'").startswith("cart:80\ninfo\n#")
    assert "No container is running" in console.refusal("k exec deploy/payments -- env")
    assert "no shell" in console.refusal("k exec deploy/web -- ls /")


def test_events_are_sorted_when_asked_and_a_prefix_names_the_container(console):
    assert "BackOff" in console.look("k get events --sort-by=.lastTimestamp | tail -1")
    assert console.look("k logs -l app=web --prefix --tail=1").split()[0].endswith("/app]")
