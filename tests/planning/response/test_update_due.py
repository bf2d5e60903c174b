from datetime import timedelta

import pytest

from incidents.changes import change_incident, open_incident, record
from incidents.models import EntryKind
from planning.response.update_due import update_due_at

HOUR = timedelta(hours=1)


@pytest.mark.parametrize(("priority", "wait"), [("P1", HOUR / 2), ("P2", HOUR), ("P3", None), ("P4", None)])
def test_the_first_update_is_due_by_priority(db, priority, wait):
    incident = open_incident(title="Carts fail", service="shop", priority=priority)
    assert update_due_at(incident) == (wait and incident.created_at + wait)


@pytest.mark.parametrize("event", ["sent", "copied"])
def test_only_an_update_that_went_out_restarts_the_clock(incident, event):
    told = record(incident, EntryKind.UPDATE, "Update", data={"event": event})
    record(incident, EntryKind.UPDATE, "Update", data={"event": "approved"})
    assert update_due_at(incident) == told.at + HOUR


def test_raising_restarts_the_clock_and_lowering_does_not(incident):
    raised = change_incident(incident.pk, {"priority": "P1"})
    at = raised.timeline.last().at
    assert update_due_at(raised) == at + HOUR / 2
    assert update_due_at(change_incident(incident.pk, {"priority": "P2"})) == at + HOUR


def test_a_resolved_incident_owes_none_until_it_is_reopened(incident):
    assert update_due_at(change_incident(incident.pk, {"status": "resolved"})) is None
    reopened = change_incident(incident.pk, {"status": "open"})
    assert update_due_at(reopened) == reopened.timeline.last().at + HOUR
