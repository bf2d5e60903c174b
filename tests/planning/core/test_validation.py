import pytest

from planning.core.validation import plan_problems
from tests.planning.core.teams import TEAM, plan_of


@pytest.mark.parametrize(
    ("names", "held", "problem"),
    [
        ([], [], "has no steps"),
        (["DIAGNOSE", "DIAGNOSE"], [], "DIAGNOSE is planned more than once"),
        (["DIAGNOSE", "REBOOT"], [], "REBOOT is not a specialist"),
        ([" "], [], "A blank name is not a specialist"),
        (["MITIGATE", "DIAGNOSE"], [], "MITIGATE comes before DIAGNOSE"),
        (["MITIGATE", "DIAGNOSE"], ["DIAGNOSE"], "MITIGATE comes before DIAGNOSE"),
        (["VERIFY"], ["DIAGNOSE"], "VERIFY requires MITIGATE, which is neither in the plan nor held"),
        (["DIAGNOSE", "VERIFY"], list(TEAM), "whose result a new DIAGNOSE would supersede"),
    ],
)
def test_a_bad_plan_is_rejected_with_its_reason(names, held, problem):
    [found] = plan_problems(plan_of(*names), TEAM, held)
    assert problem in found


@pytest.mark.parametrize(
    ("names", "held"),
    [
        (list(TEAM), []),
        (list(TEAM), list(TEAM)),
        (["COMMUNICATE"], []),
        (["COMMUNICATE", "DIAGNOSE"], []),
        (["VERIFY"], ["DIAGNOSE", "MITIGATE"]),
        (["diagnose", " Mitigate "], []),
    ],
)
def test_a_sound_plan_is_accepted(names, held):
    assert plan_problems(plan_of(*names), TEAM, held) == ()


def test_a_plan_may_hold_only_questions():
    assert plan_problems(plan_of(missing_information=[{"field": "logs"}]), TEAM, []) == ()
