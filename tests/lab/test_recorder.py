"""The recorder's own logic. The faults themselves are checked as they are recorded."""

import pytest

from tests.lab.recording.branches import branches_of, filled_in
from tests.support.console import scenario_of

STORY = scenario_of(
    {},
    states=[{"name": "opening"}, {"name": "fixed", "based_on": "opening"}],
    actions=[
        {
            "name": "fix",
            "verdict": "right",
            "why": "Yes.",
            "commands": ["fix"],
            "moves": [{"before": "opening", "after": "fixed"}],
        },
        {"name": "wait", "verdict": "useless", "why": "No.", "commands": ["wait"]},
    ],
)
OPENING = {"output": "", "recovered": False, "shows": {"pods": "web Error 9s", "nodes": "node-1 Ready 58s"}}
FIXED = {"output": "done", "recovered": True, "shows": {"pods": "web Running 2s", "nodes": "node-1 Ready   2m4s"}}


def test_every_move_is_applied_and_a_later_state_keeps_only_what_differs():
    assert [[step["command"] for step in branch] for branch in branches_of(STORY)] == [["fix"], ["wait"]]

    recorded = filled_in(STORY, [[OPENING, FIXED], [OPENING, OPENING | {"output": "waited"}]])

    assert [action.moves[0].output for action in recorded.actions] == ["done", "waited"]
    assert [one.command for one in recorded.state("fixed").recordings] == ["pods"]
    assert recorded.state("fixed").recovered


@pytest.mark.parametrize(
    ("takes", "said"),
    [
        ([[FIXED, FIXED], [FIXED, FIXED]], "did not take hold"),
        ([[OPENING, FIXED], [OPENING, FIXED]], "wait needs a state"),
    ],
)
def test_a_lab_that_contradicts_the_story_is_not_written_down(takes, said):
    with pytest.raises(AssertionError, match=said):
        filled_in(STORY, takes)
