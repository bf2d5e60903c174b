import pytest

from sitrep.slack.models import SlackAccount
from tests.support.people import user_with_role
from tests.support.slack import tell_slack


@pytest.fixture
def from_slack(slack_app, client):
    """Sends a signed request as Slack would, and returns what only that user is shown."""

    def send(event, **signing):
        body, headers = event.as_request(**signing)
        response = client.generic("POST", "/slack/events", body, headers.pop("Content-Type"), headers=headers)
        assert response.status_code == 200, response.content
        return response.json()["text"] if response.content else ""

    return send


@pytest.fixture
def linked(db):
    """URESPONDER and UVIEWER."""
    for role in ("responder", "viewer"):
        SlackAccount.objects.create(user=user_with_role(role), slack_user=f"U{role.upper()}")


@pytest.fixture
def message(slack_app, incident, linked):
    """The app's message about the incident."""
    tell_slack()
    return slack_app.posts[0]
