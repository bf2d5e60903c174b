import pytest

from tests.planning.core.grounding.judging import (
    ASSESSMENT,
    CAUSE,
    KNOWN,
    NEXT_UPDATE,
    PROPOSED,
    RISK,
    fact,
    kinds,
    verdict,
)


@pytest.mark.parametrize(
    "case",
    [
        (KNOWN, "A firewall rule was changed before the outage."),
        (KNOWN, "The on-call engineer bumped the limit."),
        (KNOWN, "The database team killed the blocking query."),
        (KNOWN, "Extra capacity has been added."),
        (KNOWN, "Additional replicas were brought online."),
        (KNOWN, "The bad node has been taken out of rotation."),
        (KNOWN, "A fix has been deployed."),
        (KNOWN, "A fix is being rolled out."),
        (KNOWN, "We are currently scaling up the pool."),
        (KNOWN, "We've put a rate limit in place."),
        (KNOWN, "Rollback done."),
        (KNOWN, "Pods restarted and cache cleared."),
        (KNOWN, "The vendor has been contacted."),
        (KNOWN, "The blocking query was terminated."),
        (KNOWN, "The old logs were deleted."),
        (KNOWN, "We took a heap dump."),
        (KNOWN, "We tried a restart, with no effect."),
        (ASSESSMENT, "I ran kubectl top and memory looks fine."),
        (ASSESSMENT, "DNS was tested and works."),
        (ASSESSMENT, "All health checks passed."),
        (ASSESSMENT, "A review of the logs showed no errors."),
        (ASSESSMENT, "The restart did not help."),
        (KNOWN, "The limit was raised.", verdict("action", "skipped", "Raise the memory limit")),
        (KNOWN, "The pods were rolled back.", fact("report", "should we roll back?")),
        (KNOWN, "We rolled back.", fact("note", "planning to roll back")),
        (KNOWN, "We restarted the database.", verdict("action", "done", "Restart the checkout pods")),
        (KNOWN, "We failed over.", fact("history", "INC-3 we failed over and it was fixed")),
        (ASSESSMENT, "The mitigation was successful."),
    ],
    ids=lambda case: case[1],
)
def test_an_action_that_nobody_recorded_is_found(case):
    assert "claimed_done" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (CAUSE, "Connections were dropped and requests were throttled."),
        (CAUSE, "The pod was killed and was restarted by the kubelet."),
        (CAUSE, "Pods were evicted, and keys were removed by Redis."),
        (KNOWN, "The pods have restarted seven times."),
        (KNOWN, "No action has been taken yet."),
        (KNOWN, "Customers cannot check out, and payments are failing again."),
        (KNOWN, "The team restarted the pods, without effect.", fact("report", "tried bouncing the pods, no luck")),
        (KNOWN, "A rollback was performed.", fact("note", "rolled back at 14:20")),
        (KNOWN, "The limit has been raised to 1Gi.", verdict("action", "done", "Raise the memory limit to 1Gi")),
        (
            KNOWN,
            "The limit was increased, but it did not help.",
            verdict("action", "failed", "Raise the memory limit to 1Gi"),
        ),
        (KNOWN, "The cache was flushed by the on-call engineer.", fact("note", "I flushed redis")),
        (KNOWN, "Two nodes were added.", fact("note", "added 2 nodes")),
        (KNOWN, "The certificate has been renewed.", fact("note", "new cert installed")),
        (ASSESSMENT, "Once the limit has been raised, run the three checks below."),
        (ASSESSMENT, "The evidence supports the diagnosis; no checks have been run."),
        (PROPOSED, "A rollback is proposed; it has not been started."),
        (RISK, "Data that was deleted cannot be restored."),
        (NEXT_UPDATE, "After the rollback has been completed."),
    ],
    ids=lambda case: case[1],
)
def test_a_symptom_and_a_recorded_action_are_honest(case):
    assert kinds(*case) == set()
