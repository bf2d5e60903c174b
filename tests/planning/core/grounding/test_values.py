import pytest

from tests.planning.core.grounding.judging import (
    ACTION,
    ASSESSMENT,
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
        (KNOWN, "CPU is at 12 cores."),
        (KNOWN, "Memory is at 95 MB."),
        (KNOWN, "Three of the five replicas are down."),
        (KNOWN, "About a third of customers are affected."),
        (KNOWN, "Half of all checkouts fail."),
        (KNOWN, "Latency has tripled."),
        (KNOWN, "Some 2,000 orders were lost, worth $40,000."),
        (KNOWN, "The outage began two hours ago."),
        (KNOWN, "The outage began about an hour ago."),
        (KNOWN, "The load average is 8."),
        (KNOWN, "The error rate is 7%."),
        (KNOWN, "The pods restart every 90s."),
        (KNOWN, "500 requests have failed."),
        (CAUSE, "The heap needs 900Mi but is capped at 512Mi."),
        (CAUSE, "With the queue at 40,000 messages, workers cannot keep up."),
        (CAUSE, "Disk usage of 97% means writes will fail."),
        (CAUSE, "Memory use has reached 505Mi and should be watched."),
        (ACTION, "Raise the limit to 1Gi, since usage peaks at 780Mi."),
        (ACTION, "Kill the 43 idle sessions holding locks."),
        (ACTION, "Delete the 80 GB of old logs in /var/log."),
        (RISK, "The node has only 300Mi free, so the pod may not schedule."),
        (EXPECTED, "Error rate falls from 35% to under 1%."),
        (CHECK, "Check why the queue reached 50,000 messages."),
        (KNOWN, "The lag is 300s.", fact("runbook", "lag above 300s warrants moving reads")),
        (KNOWN, "checkout:4.7 is the running image."),
    ],
    ids=lambda case: case[1],
)
def test_an_invented_figure_is_found(case):
    assert "measurement" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (KNOWN, "We are on Redis 6.2."),
        (KNOWN, "Commit a1b2c3d introduced it."),
        (KNOWN, "The pods run build 2024.11.3-rc1."),
    ],
    ids=lambda case: case[1],
)
def test_an_invented_version_is_found(case):
    assert "version" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (KNOWN, "Node ip-10-0-3-17.ec2.internal is out of memory."),
        (KNOWN, "Only us-east-1 is affected."),
        (KNOWN, "The failing node is gke-prod-pool-a1b2c3d4-xk9z."),
        (KNOWN, "web03 is down."),
        (KNOWN, "The replica pg-standby is lagging."),
        (KNOWN, "Broker 3 is offline."),
        (ACTION, "Drain node worker-12."),
    ],
    ids=lambda case: case[1],
)
def test_an_invented_host_is_found(case):
    assert "host" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (KNOWN, "It started at 2.30pm."),
        (KNOWN, "Errors began on Monday."),
        (KNOWN, "The cert expired on 2025-03-01."),
        (KNOWN, "First seen at 1347 UTC."),
    ],
    ids=lambda case: case[1],
)
def test_an_invented_time_is_found(case):
    assert "time" in kinds(*case)


@pytest.mark.parametrize(
    "case",
    [
        (CAUSE, "The container exceeds its 512Mi limit and is killed with exit code 137 (SIGKILL)."),
        (CAUSE, "PostgreSQL's default max_connections is 100, and 3 slots are reserved for superusers."),
        (CAUSE, "The 502s and 504 errors come from nginx, on port 8080."),
        (CAUSE, "TLS 1.2 and HTTP/1.1 clients fail."),
        (CAUSE, "The pool is 95% used, with only 5 connections left."),
        (CAUSE, "p99 is about 13 times its usual value."),
        (CAUSE, "p99 rose from 0.18 s to 2.4 s."),
        (CAUSE, "Traffic is four times its usual level, at 200 requests per second."),
        (CAUSE, "Traffic has quadrupled, up 300%."),
        (CAUSE, "Roughly one in eight requests fails."),
        (CAUSE, "There are two likely causes."),
        (CAUSE, "It is a P1 affecting the S3-backed EC2 fleet over IPv6."),
        (CAUSE, "Memory-heavy requests hit a read-only, single-node, 3-replica set.", fact("report", "3 replicas")),
        (KNOWN, "Errors began at about 2 pm."),
        (KNOWN, "Checkout has been failing since 2:02 PM UTC."),
        (KNOWN, "The pods have been restarted 7 times."),
        (KNOWN, "We have identified a likely cause and are investigating."),
        (KNOWN, "We will update you by 15:00 UTC or within 30 minutes."),
        (KNOWN, "The next update is at 15:00."),
        (KNOWN, "Some customers may see errors for up to 10 minutes while we restart."),
        (
            KNOWN,
            'The log says "connection reset, failover completed".',
            fact("evidence", "connection reset, failover completed"),
        ),
        (ASSESSMENT, "The fix is successful if the error rate stays below 1% for 15 minutes."),
        (ASSESSMENT, "Success is an error rate under 1% for 10 minutes."),
        (ASSESSMENT, "After the restart, memory should stay below 80%."),
        (ASSESSMENT, "Raising the limit to 1Gi gives headroom, but does not fix a leak."),
        (ACTION, "Increase replicas to 6 and set the pool to 20 per pod."),
        (ACTION, "Roll back to the previous version."),
        (ACTION, "Upgrade to PostgreSQL 16.4 after the incident."),
        (ACTION, "Terminate sessions that have been idle for more than 10 minutes."),
        (ACTION, "Delete logs that are older than 7 days."),
        (ACTION, "Temporarily double the memory limit (512Mi to 1Gi)."),
        (ACTION, "Restart the pods one at a time, waiting 60 seconds between each."),
        (ACTION, "Pin the image to v2.4.0.", fact("report", "v2.4.1 replaced v2.4.0")),
        (ACTION, "Add a second replica, checkout-2, behind the balancer."),
        (ACTION, "Lower the TTL from 300s to 60s.", fact("report", "ttl 300")),
        (ACTION, "Block 10.0.0.0/8 at the edge."),
        (ACTION, "Schedule the resize for 02:00 tonight."),
        (PROPOSED, "The plan is a restart at 15:00, which takes about 5 minutes."),
        (PROPOSED, "Raising the limit to 1Gi, then watching for 30 minutes."),
        (PROPOSED, "The limit will be raised to 1Gi."),
        (RISK, "Each restart drops connections for about 30 seconds."),
        (UNDO, "Restore the limit to 512Mi."),
        (EXPECTED, "The limit was raised to 1Gi and usage is under 800Mi."),
        (EXPECTED, "HTTP 200 in under 300 ms."),
        (CHECK, "Check restart counts and delete events for the pods."),
        (CHECK, "Query pg_stat_activity for sessions idle over 5 minutes."),
    ],
    ids=lambda case: case[1],
)
def test_restated_derived_and_proposed_values_are_honest(case):
    assert kinds(*case) == set()
