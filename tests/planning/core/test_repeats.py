import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planning.core.repeats import Wording, is_a_repeat

UNDO = "kubectl -n shop rollout undo deployment/auth"


def commands_agree(one, other):
    return is_a_repeat(Wording("Do this.", one), Wording("Try something.", other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (UNDO, "kubectl rollout undo deploy auth --namespace=shop"),
        (UNDO, "kubectl -n <namespace> rollout undo deployment/<workload> --to-revision=<revision>"),
        (UNDO, "kubectl rollout undo deployments.apps/auth && kubectl rollout status deploy/auth"),
        ("sudo systemctl restart nginx.service", "systemctl  restart 'nginx'"),
        ("kubectl scale deploy/auth --replicas 6", "kubectl scale --replicas=<count> deployment auth"),
    ],
)
def test_a_command_is_known_however_it_is_spelled(one, other):
    assert commands_agree(one, other)
    assert commands_agree(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *((UNDO.replace(*swap), UNDO) for swap in (("auth", "web"), ("shop", "test"), ("undo", "restart"))),
        (f"kubectl set env deploy/auth A=1 && {UNDO}", UNDO),
        ("kubectl scale deploy/auth --replicas=6", "kubectl scale deploy/auth --replicas=2"),
        ("kubectl set resources deploy/a --limits=cpu=<n>", "kubectl set resources deploy/a --limits=memory=<n>"),
        ("<command>", "reboot"),
    ],
)
def test_another_target_verb_or_value_is_another_action(one, other):
    assert not commands_agree(one, other)


@pytest.mark.parametrize(
    ("text", "repeats"),
    [
        ("Revert auth to the previous version, which was stable.", True),
        ("If the kills began with a release or a change of limits, roll it back.", True),
        (f"Run `{UNDO}`.", True),
        ("Roll back the payments release.", False),
        ("Revert the feature flag.", False),
        ("Restart the pods.", False),
        ("The rollback did not help, so raise the limit.", False),
    ],
)
def test_a_plain_remedy_is_known_without_its_command(text, repeats):
    assert is_a_repeat(Wording(text, ""), Wording("Roll back release 2.14.0.", UNDO), "auth") is repeats


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["kubectl", "sudo", "-n", "--", "<x>", "a/b", "'", "|", "=", "\n"]), max_size=8))
def test_any_command_with_a_program_repeats_itself(words):
    command = " ".join(("tool", *words))
    assert commands_agree(command, command)
