import re
from collections import Counter

import pytest

from incidents.changes import open_incident
from planning.drills.console.completion import complete
from planning.drills.scenarios.catalog import SHIPPED, shipped_scenarios
from planning.drills.scenarios.files import dump_scenario, load_scenario
from planning.reports.saved_result import saved_result
from tests.support.console import Console
from tests.support.working import recommend

# A tempting mistake, a look, and what that look shows for as long as the fault stands.
FAILING = {
    "payments-restarting": ("k rollout restart deploy/payments", "k get po", "CrashLoopBackOff"),
    "cart-is-down": ("k delete pods -l app=cart", "k get po", "ImagePullBackOff"),
    "web-errors": ("k rollout undo deploy/web", "k logs deploy/web --tail=3", "connection refused"),
    "slow-payments": ("k scale deploy/payments --replicas=4", "k get po", "Pending"),
    "every-page-fails": ("deploy rollback", "curl -I localhost", "502"),
    "empty-carts": ("systemctl restart shop", "curl -I localhost/cart", "503 Service"),
    "outside-probe-fails": ("deploy rollback", "curl https://shop.example.com", "expired"),
    "orders-stopped": ("redis-cli flushall", "curl -I localhost/checkout", "500 Internal"),
    "products-fail": ("deploy rollback", "curl -I localhost/products", "503 Service"),
    "catalogue-hangs": ("select pg_terminate_backend(4188)", "curl -I localhost/products", "503 Service"),
    "disk-filling": ("vacuum full orders", "select slot_name from pg_replication_slots", "standby_2"),
    "cannot-sign-in": ("redis-cli config set maxmemory 1gb", "redis-cli set a 1", "MISCONF"),
}

each_scenario = pytest.mark.parametrize("name", FAILING)


def test_twelve_ship_at_three_levels_and_some_mislead():
    scenarios = shipped_scenarios()
    assert scenarios.keys() == FAILING.keys() == {path.stem for path in SHIPPED.iterdir()}
    assert Counter(one.level for one in scenarios.values()) == {"beginner": 4, "intermediate": 4, "advanced": 4}
    assert sum(one.misleads for one in scenarios.values()) >= 3


@each_scenario
def test_the_good_path_solves_it(name):
    console, (_, look, symptom) = Console(name), FAILING[name]
    assert symptom in console.look(look)
    replies = [console.type(line) for line in console.scenario.good_path]
    assert {reply.kind for reply in replies} == {"look", "action"}
    assert (replies[0].kind, replies[-1].kind) == ("look", "look")
    assert {reply.action.verdict for reply in replies if reply.action} == {"right"}
    assert console.recovered and symptom not in console.look(look)


@each_scenario
def test_a_tempting_mistake_fails_it(name):
    console, (mistake, look, symptom) = Console(name), FAILING[name]
    assert console.type(mistake).action.verdict in ("useless", "harmful")
    assert not console.recovered and symptom in console.look(look)


@each_scenario
def test_every_move_can_be_made(name):
    console = Console(name)
    for action in console.scenario.actions:
        for move in action.moves:
            console.state = move.before or console.scenario.start
            assert console.action(action.commands[0]) == action.name, move.before


@each_scenario
def test_nothing_that_opens_a_drill_names_the_culprit(name):
    scenario = shipped_scenarios()[name]
    shown = [scenario.name, scenario.title, scenario.alert.name, scenario.alert.summary, *scenario.briefing.split(". ")]
    assert [text for text in shown if scenario.answer.is_named_in(text)] == []


def test_help_and_completion_are_alike_whatever_the_fault():
    def offered(scenario):
        topics = ["", "curl", "psql", "redis-cli", "cat", "ls", "systemctl", "openssl"]
        helps = [Console(scenario).type(f"help {topic}").output for topic in topics]
        lines = ["", "kubectl ", "kubectl get ", "kubectl set ", "redis-cli ", "redis-cli config ", "deploy ", "cat /"]
        return repr([helps, [complete(scenario, scenario.start, line) for line in lines]])

    # One for the cluster, and one for the host.
    assert len(set(map(offered, shipped_scenarios().values()))) == 2


@each_scenario
def test_it_says_what_was_staged_and_holds_nothing_of_the_machine_that_recorded_it(name):
    assert "staged" in shipped_scenarios()[name].staged
    assert re.findall(r"/(?:tmp|home|root|work)/\S*|venv|site-packages", (SHIPPED / f"{name}.yaml").read_text()) == []


def test_a_shipped_file_survives_a_dump_and_a_load():
    scenario = shipped_scenarios()["disk-filling"]
    assert load_scenario(dump_scenario(scenario)) == scenario


@each_scenario
def test_the_built_in_advisor_is_held_against_the_answer(db, name):
    console, pasted = Console(name), []
    scenario = console.scenario
    for line in scenario.good_path:
        if (reply := console.type(line)).action:
            break
        pasted.append(f"$ {line}\n{reply.output}")
    incident = open_incident(title=scenario.title, service=scenario.alert.service, priority=scenario.alert.priority)

    diagnosis = saved_result(recommend(incident, "\n".join(pasted))).results["DIAGNOSE"]

    said = f"{diagnosis['headline']} {' '.join((diagnosis['culprit'] or {}).values())}"
    assert scenario.answer.is_named_in(said), said
    assert diagnosis["category"] == scenario.answer.category
