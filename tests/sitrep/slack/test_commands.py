import re

import pytest
from django.utils import timezone

from harness.slack.events import command
from incidents.models import Incident
from planning.models import AuditEntry
from sitrep.slack.models import LinkCode, SlackAccount, SlackEvent
from tests.support.slack import tell_slack


def new_code(client):
    return re.search(r"/sitrep link ([\w-]+)", client.post("/slack/account", {"action": "code"}).text)[1]


@pytest.mark.parametrize("start", ["P1", "open p1", " Sev1 "])
def test_the_command_opens_one_incident_even_if_it_comes_twice(from_slack, slack_app, linked, start):
    event = command("URESPONDER", f"{start} checkout Cards &amp; wallets fail\nSince 02:10.")
    first, second = from_slack(event), from_slack(event)
    tell_slack()

    incident = Incident.objects.get()
    fields = (incident.priority, incident.service, incident.title, incident.description)
    assert fields == ("P1", "checkout", "Cards & wallets fail", "Since 02:10.")
    assert first == second and first.endswith(incident.get_absolute_url())
    assert (incident.timeline.get().actor, len(slack_app.posts)) == ("responder", 1)


@pytest.mark.parametrize(
    ("user", "text", "reason"),
    [
        ("USTRANGER", "P1 shop Carts fail", "is not linked"),
        ("UVIEWER", "P1 shop Carts fail", "is a viewer"),
        ("URESPONDER", "Carts fail", "Unknown priority"),
        ("URESPONDER", "P1 shop", "The title is empty"),
        ("URESPONDER", "P1 shop " + "a" * 201, "too long"),
    ],
)
def test_a_refusal_names_its_cause_and_gives_back_what_was_typed(from_slack, linked, user, text, reason):
    answer = from_slack(command(user, text))
    assert reason in answer and answer.endswith(text)
    assert not Incident.objects.exists()


def test_a_code_links_one_slack_user_once_and_is_never_stored(from_slack, responder):
    code = new_code(responder)

    assert "you now act as responder" in from_slack(command("U1", f"LINK `{code.lower()}` "))
    assert "wrong, used or too old" in from_slack(command("U2", f"link {code}"))
    assert SlackAccount.objects.get().slack_user == "U1" and "@u1 (U1)" in responder.get("/slack/account").text
    assert code.lower() not in str(list(SlackEvent.objects.values())).lower()


def test_an_expired_or_replaced_code_links_nobody(from_slack, responder):
    replaced, expired = new_code(responder), new_code(responder)
    from_slack(command("U1", f"link {replaced}"))
    LinkCode.objects.update(expires_at=timezone.now())
    from_slack(command("U1", f"link {expired}"))

    assert not SlackAccount.objects.exists()


def test_a_linked_slack_user_cannot_be_moved_to_another_account_by_a_code(from_slack, linked, admin_client):
    assert "already linked to viewer" in from_slack(command("UVIEWER", f"link {new_code(admin_client)}"))


def test_a_link_is_undone_from_slack_from_the_page_or_by_an_admin(from_slack, linked, client, admin_client, admin_user):
    admins = SlackAccount.objects.create(user=admin_user, slack_user="UADMIN")
    from_slack(command("URESPONDER", "unlink"))
    client.force_login(SlackAccount.objects.get(slack_user="UVIEWER").user)
    client.post("/slack/account", {"action": "unlink"})
    admin_client.post(f"/admin/slack/slackaccount/{admins.pk}/delete/", {"post": "yes"})

    assert not SlackAccount.objects.exists()
    assert sorted(entry.actor for entry in AuditEntry.objects.filter(subject="slack")) == [
        "admin",
        "responder",
        "viewer",
    ]


def test_deleting_a_user_takes_their_link_with_them(linked, admin_client):
    viewer = SlackAccount.objects.get(slack_user="UVIEWER").user
    admin_client.post(f"/admin/auth/user/{viewer.pk}/delete/", {"post": "yes"})

    assert [account.slack_user for account in SlackAccount.objects.all()] == ["URESPONDER"]
