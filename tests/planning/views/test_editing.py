import re

from incidents.changes import change_incident
from incidents.models import Incident

SHOWN = {"title": "Auth pods keep restarting", "service": "auth", "priority": "P2", "description": "", "status": "open"}


def edit(client, incident, shown=SHOWN, **changes):
    earlier = {f"initial-{name}": value for name, value in shown.items()}
    response = client.post(f"/incidents/{incident.pk}/edit", SHOWN | earlier | changes)
    incident.refresh_from_db()
    return response


def test_a_new_incident_opens_its_page(responder):
    response = responder.post("/incidents/new", {"title": " Disk  full ", "service": "search", "priority": "sev1"})
    incident = Incident.objects.get()
    assert (incident.title, incident.priority, response.url) == ("Disk full", "P1", incident.get_absolute_url())


def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(responder):
    page = responder.post("/incidents/new", {"title": "Disk full", "priority": "P9", "description": "Since noon"}).text
    for text in ("Unknown priority", "The service is empty.", 'value="Disk full"', "Since noon"):
        assert text in page


def test_two_people_can_change_different_fields(responder, incident):
    change_incident(incident.pk, {"priority": "P1"})
    edit(responder, incident, title="Auth is down")
    assert (incident.title, incident.priority) == ("Auth is down", "P1")


def test_changing_the_same_field_warns_once_and_keeps_the_text(responder, incident):
    change_incident(incident.pk, {"title": "Theirs"})

    page = edit(responder, incident, title="Mine").text

    assert incident.title == "Theirs"
    assert "changed the title to &quot;Theirs&quot;" in page
    assert 'value="Mine"' in page
    edit(
        responder, incident, SHOWN | {"title": re.search(r'name="initial-title" value="(\w+)"', page)[1]}, title="Mine"
    )
    assert incident.title == "Mine"


def test_choosing_resolved_goes_on_to_ask_for_the_cause(responder, incident):
    url = edit(responder, incident, status="resolved").url
    responder.post(url, {"category": "memory", "cause": "A leak", "fix": "Rolled back"})
    incident.refresh_from_db()
    assert (incident.status, incident.category, incident.cause) == ("resolved", "memory", "A leak")


def test_reopening_clears_the_time_of_resolution(responder, incident):
    change_incident(incident.pk, {"status": "resolved"})
    responder.post(f"/incidents/{incident.pk}/status", {"status": "open", "seen": "resolved"})
    incident.refresh_from_db()
    assert (incident.status, incident.resolved_at) == ("open", None)
