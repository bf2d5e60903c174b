import pytest

from planning.core.answers import (
    Route,
    Triage,
)
from tests.planning.advisors.runbooks.asking import OOM, ask

pytestmark = pytest.mark.django_db

PROFILES = {
    "default": "Anything else.",
    "data": "Databases: Postgres, locks, replication.",
    "guard": "Attacks and abuse.",
}


@pytest.mark.parametrize(
    ("text", "service", "priority"),
    [
        ("Checkout is down, all customers get errors", "checkout", "P1"),
        ("SEV3: search is slow", "search", "P3"),
        ("service=ledger has a cosmetic glitch", "ledger", "P4"),
        ("Latency is up a little", "auth", "P2"),
        ("Our researchers said hello", "auth", "P2"),
    ],
)
def test_triage_reads_the_text_and_otherwise_keeps_what_was_given(text, service, priority):
    triage = ask(Triage, text, choices={"checkout": "", "search": ""})
    assert (triage.service, triage.priority) == (service, priority)


@pytest.mark.parametrize(
    ("report", "profile"),
    [("Replica lag is 40 minutes", "data"), ("SYN flood", "guard"), (OOM, "default"), ("Something is off", "default")],
)
def test_an_incident_goes_to_the_profile_that_describes_it(report, profile):
    assert ask(Route, report, choices=PROFILES).profile == profile
