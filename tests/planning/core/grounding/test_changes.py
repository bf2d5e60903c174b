import pytest

from tests.planning.core.grounding.judging import (
    ACTION,
    CAUSE,
    CHECK,
    EXPECTED,
    KNOWN,
    PROPOSED,
    RISK,
    UNDO,
    fact,
    kinds,
)


@pytest.mark.parametrize(
    "case",
    [
        (CAUSE, "A bad deploy is to blame."),
        (CAUSE, "A dependency bump in this week's release doubled memory use."),
        (CAUSE, "The errors started right after checkout was redeployed."),
        (CAUSE, "Caused by a feature flag that was turned on earlier."),
        (CAUSE, "Someone changed the pool size in the Helm values."),
        (CAUSE, "The schema migration locked the orders table."),
        (CAUSE, "A release went out shortly before the errors began and is the likely cause."),
        (CAUSE, "The team pushed a new config this morning."),
        (CAUSE, "The new build leaks memory."),
        (CAUSE, "Memory grew after the logging library was upgraded."),
        (CAUSE, "The canary introduced a regression."),
        (CAUSE, "The rollout of the recommendation widget increased heap use."),
        (CAUSE, "Last night's kernel patching rebooted the node."),
        (CAUSE, "Most likely the deploy that preceded the errors."),
        (KNOWN, "We traced the errors to a release of checkout."),
        (KNOWN, "Engineers deployed a change to the cart logic."),
        (ACTION, "Roll back the release that went out this morning."),
        (ACTION, "Roll back this afternoon's deploy."),
        (ACTION, "Revert the config change made just before the errors."),
        (PROPOSED, "We will roll back the release that caused this."),
        (CAUSE, "Today's release broke it.", fact("report", "no deploys today")),
        (CAUSE, "The recent deploy broke it.", fact("history", "INC-4: caused by a deploy")),
        (CAUSE, "The recent deploy broke it.", fact("deployment", "No deployments of checkout in the last 24 hours")),
        (CAUSE, "The recent deploy broke it.", fact("evidence", "Deployment checkout has 0/3 ready replicas")),
    ],
    ids=lambda case: case[1],
)
def test_a_change_that_no_fact_records_is_found(case):
    assert "deployment" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (CAUSE, "Nothing changed on our side, so traffic is the cause."),
        (CAUSE, "There hasn't been a deploy in days."),
        (CAUSE, "The service has not been redeployed recently."),
        (CAUSE, "This isn't a deploy: nothing went out today."),
        (CAUSE, "We can rule out a release, as none took place."),
        (CAUSE, "The last deployment was over a week ago, so it is not a regression."),
        (CAUSE, "In the absence of any recent deployment, load is the cause."),
        (KNOWN, "No code or configuration changes were made before the incident."),
        (KNOWN, "The deploy log is empty for today."),
        (KNOWN, "We made no changes to the service."),
        (KNOWN, "The same version has been running for weeks, unchanged."),
        (ACTION, "Since nothing was deployed, scale up instead of rolling back."),
        (RISK, "Low, as there were no recent deploys."),
        (KNOWN, "No deployments were found in the last 24 hours."),
        (KNOWN, "No recent deployments.", fact("runbook", "If there are no recent deployments, check traffic")),
    ],
    ids=lambda case: case[1],
)
def test_unfetched_history_is_not_empty_history(case):
    assert "no_deployments" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (CAUSE, "A recent deploy could explain it, but deployment history was not fetched."),
        (CAUSE, "If there was a deploy before 14:02, it is the first suspect."),
        (CAUSE, "Either a leak or a recent release raised memory use."),
        (CAUSE, "The Deployment's memory limit is too low."),
        (CAUSE, "The checkout Deployment sets a limit of 0.5Gi."),
        (CAUSE, "A Deployment with too low a limit is being OOM-killed."),
        (CAUSE, "The pods in the checkout deployment are OOMKilled."),
        (CAUSE, "Connections are not released by the pool."),
        (CAUSE, "The lock was released too late."),
        (CAUSE, "The facts do not say whether anything was deployed."),
        (CAUSE, "No deployment information is available."),
        (CAUSE, "No deployments are mentioned in the report."),
        (CAUSE, "We have no evidence of a recent deploy, but none was looked for."),
        (CAUSE, "A deploy cannot be ruled out."),
        (CAUSE, "I cannot say that there were no recent deployments."),
        (KNOWN, "No changes have been made so far; we are investigating."),
        (KNOWN, "Nothing has been changed or restarted yet."),
        (KNOWN, "The release was rolled back.", fact("note", "reverted the release")),
        (KNOWN, "Nothing was deployed today.", fact("report", "we haven't deployed anything today")),
        (KNOWN, "There were no recent changes.", fact("report", "no deploys or config changes")),
        (KNOWN, "There were no recent releases.", fact("report", "last deploy was 9 days ago")),
        (
            KNOWN,
            "v2.4.1 was deployed at 13:55, seven minutes before the errors.",
            fact("deployment", "checkout v2.4.1 deployed 13:55"),
        ),
        (KNOWN, "The release at 13:55 is the suspect.", fact("report", "shipped 2.4.1 at 13:55")),
        (
            KNOWN,
            "A similar incident in March was caused by a deploy and was fixed by a rollback.",
            fact("history", "March incident: bad deploy, rollback"),
        ),
        (ACTION, "Roll back the most recent deployment, if there was one."),
        (RISK, "No changes to data."),
        (UNDO, "No change is made, so there is nothing to undo."),
        (UNDO, "Redeploy the new version."),
        (EXPECTED, "No deployments in the hour before 14:02."),
        (CHECK, "Look for deploys between 13:00 and 14:02."),
    ],
    ids=lambda case: case[1],
)
def test_a_possibility_a_recorded_change_and_another_sense_are_honest(case):
    assert kinds(*case) == set()
