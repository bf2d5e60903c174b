"""Starts runs while workers are killed and Redis and PostgreSQL restart, then counts what was lost."""

import random
import signal
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from harness.processes import wait_for
from harness.services import Production
from harness.sites import new_incident, production, rows, scripted_model, start_run
from harness.slack.chaos import SlackReport, SlackTraffic
from harness.slack.stub import Answer, SlackStub

# The database itself counts each time that a result is saved, whatever the engine believes.
_WITNESS = """
CREATE TABLE acceptances (step bigint);
CREATE FUNCTION witness() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO acceptances VALUES (NEW.id); RETURN NULL; END';
CREATE TRIGGER witness AFTER UPDATE ON planning_step FOR EACH ROW WHEN (NEW.status = 'done') EXECUTE FUNCTION witness();
"""
# The full benchmark ends with a backlog of 90 s on an idle machine, which must not count as stuck on a busy one.
_SECONDS_TO_SETTLE = 240
# Each diagnosis looks up the changes of these services, one a turn.
_LEADS = ("payments", "ledger")


@dataclass(frozen=True)
class Report:
    accepted: int
    ready: int
    lost: int
    stuck: int
    accepted_twice: int
    # Runs whose facts do not have what each turn of lookups found exactly once.
    leads_lost_or_repeated: int
    steps_interrupted: int
    seconds_to_settle: float
    slack: SlackReport


def _replace_worker(how: signal.Signals, site: Production, dice: random.Random) -> None:
    victim = dice.choice(site.live_workers())
    victim.send_signal(how)
    victim.wait()
    site.start_worker()


def _restart(service: Any, dice: random.Random) -> None:
    service.kill()
    time.sleep(dice.uniform(0, 2))
    service.start()


MISHAPS: dict[str, Callable[[Production, random.Random], None]] = {
    "kill -9 a worker": partial(_replace_worker, signal.SIGKILL),
    "stop a worker": partial(_replace_worker, signal.SIGTERM),
    "restart Redis": lambda site, dice: _restart(site.redis, dice),
    "empty Redis": lambda site, dice: site.redis.client.flushall(),
    "crash PostgreSQL": lambda site, dice: _restart(site.postgres, dice),
}


def run_chaos(runs: int, mishaps: int, seed: int, lease_seconds: float = 15) -> Report:
    """The seed fixes the mishaps, their order and the pauses. The operating system's timing still varies."""
    dice = random.Random(seed)
    schedule = (list(MISHAPS.values()) * mishaps)[:mishaps]
    dice.shuffle(schedule)
    slack = SlackStub()
    environment = {"SITREP_LEASE_SECONDS": str(lease_seconds), **slack.app_environment(socket=False)}
    with slack, scripted_model(follow=_LEADS) as url, production(2, OPENAI_BASE_URL=url, **environment) as site:
        site.query(_WITNESS)
        for service in _LEADS:
            site.post("/changes", {"service": service, "version": "1.0.0"})
        traffic = SlackTraffic(site, slack)
        accepted: list[int] = []
        with ThreadPoolExecutor(4) as senders:
            for number, mishap in enumerate(schedule):
                batch = senders.map(lambda _: _insist(site, traffic), range(number, runs, mishaps))
                # So that each mishap strikes work in progress.
                wait_for(lambda: rows(site, "SELECT 1 FROM planning_step WHERE status = 'running'"))
                time.sleep(dice.uniform(0, 0.8))
                slack.answers = [Answer(503, retry_after=0)] * (number % 3)
                mishap(site, dice)
                accepted += batch
        return _audit(site, accepted, traffic)


def _insist(site: Production, traffic: SlackTraffic) -> int:
    """Start a run as a sender would, asking again until the answer is 202, and say so in Slack."""
    incident = 0

    def ask() -> int | None:
        nonlocal incident
        with suppress(AssertionError, OSError, ValueError):
            incident = incident or new_incident(site)
            return start_run(site, incident)
        return None

    run = int(wait_for(ask))
    traffic.say(f"Started run {run}.")
    return run


def _services_in(facts: list[dict[str, Any]]) -> list[str]:
    return [fact["data"]["service"] for fact in facts if fact["kind"] == "dependency"]


def _audit(site: Production, accepted: list[int], traffic: SlackTraffic) -> Report:
    unfinished = "SELECT 1 FROM planning_run WHERE status != 'ended'"
    started = time.monotonic()
    while rows(site, unfinished) and time.monotonic() - started < _SECONDS_TO_SETTLE:
        time.sleep(0.5)
    outcomes = dict(rows(site, "SELECT id, outcome FROM planning_run"))
    leads = {run: _services_in(facts) for run, facts in rows(site, "SELECT id, facts_json FROM planning_run")}
    acceptances = [count for (count,) in rows(site, "SELECT count(*) FROM acceptances GROUP BY step")]
    if len(acceptances) != len(rows(site, "SELECT 1 FROM planning_step WHERE status = 'done'")):
        raise RuntimeError("The witness and the steps disagree on which results were saved.")
    return Report(
        accepted=len(accepted),
        ready=sum(outcomes.get(run) == "RECOMMENDATION_READY" for run in accepted),
        lost=sum(run not in outcomes for run in accepted),
        stuck=len(rows(site, unfinished)),
        accepted_twice=sum(count > 1 for count in acceptances),
        leads_lost_or_repeated=sum(leads.get(run) != list(_LEADS) for run in accepted),
        steps_interrupted=len(rows(site, "SELECT 1 FROM planning_step WHERE attempt > 1")),
        seconds_to_settle=round(time.monotonic() - started, 1),
        slack=traffic.audit(_SECONDS_TO_SETTLE),
    )
