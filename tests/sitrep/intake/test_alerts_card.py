from django.template import Context, Template

from incidents.models import Incident
from tests.sitrep.intake.samples import alert, deliver_group


def card(incident):
    return Template("{% load alerts %}{% alerts_card incident %}").render(Context({"incident": incident}))


def test_an_incident_with_no_alerts_has_no_card(incident):
    assert card(incident).strip() == ""


def test_firing_alerts_come_first_in_three_queries_however_many_there_are(api, django_assert_num_queries):
    deliver_group(api, alert("still-firing"), *(alert(f"pod-{n}", status="resolved") for n in range(30)))
    incident = Incident.objects.get()

    with django_assert_num_queries(3):
        html = card(incident)

    assert html.index("still-firing") < html.index("Ended")
    assert "1 of 31 active" in html
    assert "And 21 more" in html


def test_all_ended_is_said_only_when_none_are_hidden(api):
    deliver_group(api, alert())
    deliver_group(api, alert(status="resolved"), truncatedAlerts=7)
    truncated = card(Incident.objects.get())
    deliver_group(api, alert(status="resolved"))

    assert "left out 7 more alerts" in truncated
    assert "All ended" not in truncated
    assert "All ended" in card(Incident.objects.get())


def test_only_plain_web_addresses_become_links(api):
    links = {
        "generatorURL": "javascript:alert(1)",
        "dashboardURL": 'https://grafana.example.com/d?a="b"',
        "panelURL": "https://user:password@grafana.example.com/",
        "silenceURL": "//grafana.example.com/",
    }
    deliver_group(api, alert() | links)

    html = card(Incident.objects.get())
    assert html.count("<a ") == 1
    assert 'href="https://grafana.example.com/d?a=&quot;b&quot;"' in html
