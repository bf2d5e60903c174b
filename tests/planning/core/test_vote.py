from itertools import product

import pytest

from planning.core.progress import StepRecord, StepStatus
from planning.core.vote import count_ballots

ACTIONS = ["ROLLBACK", "SCALE_UP", "RESTART", "MONITOR"]


def ballot(action, confidence):
    if action is None:
        return StepRecord(key="vote", role="vote", status=StepStatus.FAILED)
    output = {"reason": "", "action": action, "confidence": confidence}
    return StepRecord(key="vote", role="vote", status=StepStatus.DONE, output=output)


@pytest.mark.parametrize("confidences", [(100, 1, 1), (1, 100, 1), (1, 1, 100)])
def test_every_combination_is_decided_by_two_of_three_and_never_by_confidence(confidences):
    for first, second, third in product([*ACTIONS, None], repeat=3):
        expected = first if first in (second, third) else second if second == third else None
        if None in (first, second, third, expected):
            expected = "NEEDS_OPERATOR_REVIEW"
        assert count_ballots(list(map(ballot, (first, second, third), confidences))) == expected
