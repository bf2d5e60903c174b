from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from incidents.changes import change_incident, record
from incidents.models import EntryKind

migration = import_module("incidents.migrations.0003_change_data")


def stored(incident):
    return list(incident.timeline.values_list("data", flat=True))


def migrate_from_text(incident):
    incident.timeline.update(data={})
    migration.add_data(apps, SimpleNamespace(connection=connection))


def test_a_change_keeps_its_field_and_value_but_no_long_text(incident):
    change_incident(incident.pk, {"status": "in_progress", "cause": "A leak."})

    assert stored(incident) == [{}, {"field": "status", "value": "in_progress", "previous": "open"}, {"field": "cause"}]


def test_old_entries_get_their_field_and_value_from_their_text(incident, monkeypatch):
    monkeypatch.setattr(migration, "_BATCH", 4)
    old = {
        "Status changed from Triaging to In Progress": {"field": "status", "value": "in_progress"},
        "Priority changed from P2 to P1": {"field": "priority", "value": "P1"},
        "Title changed from Slow to none": {"field": "title", "value": "none"},
        "Assignee changed from none to responder": {"field": "assignee", "value": "responder"},
        "Assignee changed from responder to none": {"field": "assignee", "value": ""},
        "Category changed from memory to none": {"field": "category", "value": ""},
        "Cause edited": {"field": "cause"},
    }
    for text in old:
        record(incident, EntryKind.CHANGE, text)
    record(incident, EntryKind.NOTE, "Status changed from Open to Resolved")

    migrate_from_text(incident)

    assert stored(incident) == [{}, *old.values(), {}]


@pytest.mark.parametrize("title", ["Slow to Resolved", "to start"])
def test_an_old_title_that_could_be_read_two_ways_gets_no_value(incident, title):
    change_incident(incident.pk, {"title": title})

    migrate_from_text(incident)

    assert stored(incident)[-1] == {"field": "title"}
