import base64

import pytest
from django.apps import apps
from django.test import Client

from incidents.models import Incident
from sitrep.accounts.tokens import create_token
from tests.sitrep.intake.samples import door, post, sample

pytestmark = pytest.mark.django_db
SAMPLES = ["alertmanager-firing", "grafana-firing", "pagerduty-trigger", "cloudevents-structured"]


def basic(password):
    return "Basic " + base64.b64encode(f"sender:{password}".encode()).decode()


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("header", ["", "Bearer wrong", "Bearer ", basic("wrong"), "Basic %%é"])
def test_a_missing_or_bad_token_gets_401(client, name, header):
    assert post(client, name, headers={"Authorization": header}).status_code == 401
    assert not Incident.objects.exists()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_token_works_as_the_basic_password_with_no_csrf_token(name):
    client = Client(enforce_csrf_checks=True)

    assert post(client, name, headers={"Authorization": basic(create_token("sender"))}).status_code == 202


@pytest.mark.parametrize("name", SAMPLES)
def test_a_viewers_token_cannot_send_alerts(client, name):
    token = create_token("wall", role="viewer")

    assert post(client, name, headers={"Authorization": f"Bearer {token}"}).status_code == 403


def test_a_token_works_as_the_routing_key_and_is_stored_nowhere(client):
    token = create_token("sender")

    assert post(client, "pagerduty", sample("pagerduty-trigger") | {"routing_key": token}).status_code == 202

    everything = str([list(model.objects.values()) for model in apps.get_models()])
    assert "Connection pool is full" in everything
    assert token not in everything


@pytest.mark.parametrize(("name", "status"), [("cloudevents-structured", 202), ("alertmanager-firing", 401)])
def test_only_cloudevents_takes_the_token_in_the_address(client, name, status):
    url = f"{door(name)}?access_token={create_token('sender')}"

    assert client.post(url, sample(name), "application/json").status_code == status
