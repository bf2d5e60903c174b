import random

import pytest

from planning.drills.console.answering import answer
from planning.drills.console.completion import complete
from planning.drills.scenarios.catalog import shipped_scenarios
from tests.support.console import Console, scenario_of

PODS = "NAME      READY   STATUS    RESTARTS   AGE\nweb-1     1/1     Running   0          2d\ncart-1    0/1     Error     4          2d"  # noqa: E501
PASTED = {
    "kubectl get pods -n shop": PODS,
    "kubectl get rollouts.argoproj.io web -n shop -o json": '{"phase": "Degraded"}',
    "dmesg -T | grep -i oom": "Out of memory: Killed process 7",
    "cat $(ls -t /var/log/* | head -1)": "the newest log",
    "mytool status": "degraded",
}


def with_actions(*commands):
    actions = [
        {"name": f"action-{number}", "verdict": "right", "why": "It helps.", "commands": [command]}
        for number, command in enumerate(commands)
    ]
    return Console(scenario_of(PASTED, actions=actions))


@pytest.mark.parametrize(
    "line",
    [
        "$ mytool   status",
        "sudo -u app mytool status 2>&1",
        "watch -n 5 /usr/local/bin/mytool status",
        "TOKEN=x timeout 5 mytool status # why",
        "\x1b[1mMytool\x1b[0m \u201cstatus\u201d\r\n",
        "mytool \\\n status;",
    ],
)
def test_a_line_is_read_as_people_type_and_paste_it(line):
    assert Console(scenario_of(PASTED)).look(line) == "degraded"


def test_pasted_output_answers_its_own_command_and_others_that_follow_from_it():
    console = Console(scenario_of(PASTED))
    assert [console.look(command) for command in list(PASTED)[1:]] == list(PASTED.values())[1:]
    assert console.look("k get po cart-1 --no-headers").split() == ["cart-1", "0/1", "Error", "4", "2d"]
    assert "Degraded" in console.look("kubectl -o=json --namespace shop get rollouts.argoproj.io/web")
    assert all(command in console.type("help").output for command in PASTED)


def test_a_partial_list_is_not_taken_for_the_whole():
    console = Console(scenario_of({"kubectl get pods -n shop -l tier=front": PODS}))
    assert "recorded" in console.refusal("kubectl get pods")
    assert "recorded" in console.refusal("kubectl get pod db-1")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("mytool stats", "These were:\n  mytool status"),
        ("mytol status", "mytool status"),
        ("reboot", "This drill has"),
        ("mytool 'status", "quote is not closed"),
        ("mytool status > out", "no files to redirect"),
        ("mytool status <unit>", "real value in place of <unit>"),
        ("mytool $(id)", "does not substitute"),
        ("mytool status;" * 13, "at most 12 commands"),
        ("x" * 2_001, "at most 2,000 characters"),
        ("kubectl delete pod cart-1", "That change was not recorded"),
    ],
)
def test_what_was_not_recorded_is_said_so(line, said):
    assert said in Console(scenario_of(PASTED)).refusal(line)


def test_an_action_needs_no_recording_of_what_it_changes():
    console = with_actions(
        "kubectl scale deployment/web --replicas=3..9 -n shop", "mytool drain * --wait=10..60", "a && b"
    )
    assert console.action("k scale --replicas 4 deploy web") == "action-0"
    assert console.action("k scale --replicas 10 deploy web") is None
    assert console.action("mytool drain node-7 --wait=30") == "action-1"
    assert console.action("mytool drain node-7 --wait=5") is None
    assert console.action("a&&b") == "action-2"


def test_each_command_of_a_line_sees_what_the_one_before_it_did():
    console = Console("every-page-fails")
    reply = console.type("sed -i s/8081/8080/ /etc/nginx/conf.d/*.conf && nginx -s reload && curl -I localhost")
    assert (reply.kind, console.recovered) == ("action", True)
    assert "200 OK" in reply.output


def test_a_line_counts_as_its_harmful_action_whatever_follows():
    assert Console("empty-carts").action("redis-cli flushall; nginx -s reload") == "flush"


def test_a_line_stops_at_what_was_not_recorded():
    console = Console("empty-carts")
    console.refusal("reboot && redis-cli flushall")


@pytest.mark.parametrize(
    ("name", "line", "offer"),
    [
        ("web-errors", "kub", "kubectl"),
        ("web-errors", "k rollout h", "k rollout history"),
        ("web-errors", "kubectl describe svc c", "kubectl describe svc cart"),
        ("web-errors", "kubectl logs deploy/p", "kubectl logs deploy/payments"),
        ("web-errors", "kubectl get pods | gr", "kubectl get pods | grep"),
        ("empty-carts", "sudo tail /var/log/nginx/e", "sudo tail /var/log/nginx/error.log"),
        ("empty-carts", "journalctl -u r", "journalctl -u redis-server"),
        ("empty-carts", "redis-cli info m", "redis-cli info memory"),
        ("empty-carts", 'psql -c "select * from pg_stat_ac', 'psql -c "select * from pg_stat_activity'),
    ],
)
def test_the_last_word_is_completed(name, line, offer):
    assert complete(shipped_scenarios()[name], "opening", line) == [offer]


@pytest.mark.parametrize("name", ["web-errors", "catalogue-hangs"])
def test_no_muddle_of_real_words_raises(name):
    scenario, chance = shipped_scenarios()[name], random.Random(17)
    lines = [*scenario.good_path, *(command for action in scenario.actions for command in action.commands)]
    lines += [recording.command for recording in scenario.states[0].recordings]
    words = [
        *" ".join(lines).split(),
        "|",
        "grep",
        "sort",
        "-",
        "--",
        "''",
        "(",
        ")",
        ",",
        "-o",
        "0",
        "*",
        "=",
        "\u00b2",
    ]
    for _ in range(1_000):
        typed = chance.choice(lines).split()
        place = chance.randrange(len(typed) + 1)
        typed[place : place + chance.randrange(3)] = chance.choices(words, k=chance.randrange(3))
        assert scenario.state(answer(scenario, scenario.start, " ".join(typed)).state)
        assert len(complete(scenario, scenario.start, " ".join(typed))) <= 40
