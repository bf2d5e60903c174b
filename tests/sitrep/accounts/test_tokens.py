import re
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from sitrep.accounts.models import ApiToken, digest_of
from sitrep.accounts.tokens import authenticate, create_token

pytestmark = pytest.mark.django_db

TOKENS = "/admin/accounts/apitoken/"


def test_only_a_hash_and_a_prefix_are_stored(audit_log):
    secret = create_token("script")
    token = ApiToken.objects.get()
    assert secret.startswith(token.prefix)
    assert secret[len(token.prefix) :] not in f"{ApiToken.objects.values().get()} {audit_log()}"
    assert authenticate(secret) == token
    assert authenticate(token.digest) is authenticate(token.prefix) is None


@given(st.text(st.characters(), max_size=100))
def test_any_text_has_a_digest_that_is_safe_to_query(text):
    assert re.fullmatch("[0-9a-f]{64}", digest_of(text))


def test_last_use_is_written_only_now_and_then(django_assert_num_queries):
    secret = create_token("script")
    first_use = authenticate(secret).last_used_at
    with django_assert_num_queries(1):
        authenticate(secret)
    ApiToken.objects.update(last_used_at=timezone.now() - timedelta(minutes=6))
    authenticate(secret)
    assert ApiToken.objects.get().last_used_at > first_use


def test_the_command_prints_the_token_alone_and_names_may_repeat(capsys, audit_log):
    call_command("token", "on call: é")
    call_command("token", "on call: é", "--role", "Viewer")
    first, second = map(authenticate, capsys.readouterr().out.splitlines())
    assert (first.role, second.role) == ("responder", "viewer")
    assert first.name == second.name == "on call: é"
    assert audit_log()[0] == ("command line", "token", f"Added {first}, with the role responder.")


@pytest.mark.parametrize(("name", "cause"), [(" ", "is empty"), ("x" * 101, "too long")])
def test_the_command_refuses_a_bad_name(name, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        call_command("token", name)
    assert refusal.value.returncode == 2


def test_the_admin_shows_a_new_token_once(client, admin, audit_log):
    response = client.post(f"{TOKENS}add/", {"name": "Grafana", "role": "viewer"})
    secret = re.search(r"sitrep_\w{48}", response.text)[0]
    token = authenticate(secret)
    assert token.role == "viewer"
    assert "no-store" in response["Cache-Control"]
    assert audit_log()[-1][:2] == ("admin", "token")
    for page in (TOKENS, f"{TOKENS}{token.pk}/change/"):
        text = client.get(page).text
        assert token.prefix in text
        assert secret not in text


def test_a_revoked_token_stops_working_and_the_others_do_not(client, admin, audit_log):
    leaked, kept = create_token("script"), create_token("script")
    token = authenticate(leaked)
    client.post(TOKENS, {"action": "revoke", "_selected_action": [token.pk]})
    assert authenticate(leaked) is None
    assert authenticate(kept)
    assert audit_log()[-1] == ("admin", "token", f"Revoked {token}.")


def test_the_form_offers_only_the_roles_that_a_token_can_use(client, admin):
    form = client.get(f"{TOKENS}add/").context["adminform"].form
    assert [role for role, _ in form.fields["role"].choices] == ["viewer", "responder"]


def test_reloading_the_new_tokens_page_shows_the_same_token_and_makes_no_other(client, admin):
    def submit(form_page):
        key = re.findall(r'name="form_key" value="(\w+)"', form_page)[-1]
        page = client.post(f"{TOKENS}add/", {"name": "Grafana", "role": "viewer", "form_key": key})
        return re.search(r"sitrep_\w{48}", page.text)[0]

    form_page = client.get(f"{TOKENS}add/").text
    assert submit(form_page) == submit(form_page)
    assert ApiToken.objects.count() == 1
    assert submit(form_page) != submit(client.get(f"{TOKENS}add/").text)


def test_sending_the_form_again_after_revoking_shows_no_dead_secret(client, admin):
    form = {"name": "Grafana", "role": "viewer", "form_key": "first"}
    secret = client.post(f"{TOKENS}add/", form).context["secret"]
    client.post(TOKENS, {"action": "revoke", "_selected_action": [ApiToken.objects.get().pk]})

    page = client.post(f"{TOKENS}add/", form).text

    assert "has been revoked" in page and secret not in page
    assert ApiToken.objects.get().revoked_at
