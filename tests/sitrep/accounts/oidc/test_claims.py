import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from sitrep.accounts.models import Identity
from sitrep.accounts.oidc.claims import name_in
from sitrep.accounts.roles import role_of


@pytest.mark.parametrize(
    ("groups", "role"),
    [(["staff"], "viewer"), ("dba", "responder"), (["staff", {}, "sre"], "responder"), (["sre", "leads"], "admin")],
)
def test_the_highest_mapped_group_gives_the_role(provider, sign_on, groups, role):
    provider.claims["groups"] = groups
    sign_on()
    assert role_of(User.objects.get()) == role


@pytest.mark.parametrize(
    ("name", "claims"),
    [
        ("realm_access.roles", {"realm_access": {"roles": ["leads"]}}),
        ("https://example.com/groups", {"https://example.com/groups": ["leads"]}),
    ],
)
def test_groups_may_be_in_a_nested_or_namespaced_claim(settings, provider, sign_on, name, claims):
    settings.OIDC_GROUPS_CLAIM = name
    provider.claims |= claims
    sign_on()
    assert role_of(User.objects.get()) == "admin"


def test_groups_may_come_from_user_info(provider, sign_on):
    provider.user_info = {"groups": provider.claims.pop("groups")}
    sign_on()
    assert role_of(User.objects.get()) == "responder"


def test_each_sign_on_updates_the_role_of_the_same_user_whatever_their_name(provider, sign_on, audit_log):
    sign_on()
    provider.claims |= {"groups": ["staff"], "preferred_username": "renamed"}
    sign_on(Client())
    assert role_of(User.objects.get()) == "viewer"
    assert audit_log() == [
        ("single sign-on", "user", "Added oncall, with the role responder."),
        ("single sign-on", "role", "Changed oncall from responder to viewer."),
    ]


def test_someone_in_no_mapped_group_is_refused_and_locks_nobody_out(provider, sign_on):
    provider.claims["groups"] = ["SRE", "sales"]
    for _ in range(6):
        response = sign_on()
        assert response.status_code == 403
    assert "in no group that may use Sitrep" in response.text
    assert not User.objects.exists()
    provider.claims["groups"] = ["sre"]
    assert sign_on().status_code == 302


def test_someone_who_lost_their_groups_is_signed_out_everywhere(client, provider, sign_on):
    sign_on()
    provider.claims["groups"] = []
    sign_on(Client())
    assert client.get("/plain").url.startswith("/login")


@pytest.mark.parametrize(
    ("claims", "reason"),
    [
        ({"_claim_names": {"groups": "src1"}}, "too many groups"),
        ({"hasgroups": True}, "app roles"),
        ({}, "GROUPS_CLAIM"),
    ],
)
def test_with_no_groups_claim_the_true_reason_is_given_and_nobody_is_demoted(client, provider, sign_on, claims, reason):
    sign_on()
    del provider.claims["groups"]
    provider.claims |= claims
    response = sign_on(Client())
    assert response.status_code == 403 and reason in response.text
    assert role_of(User.objects.get()) == "responder" and client.get("/plain").status_code == 200


def test_a_deactivated_user_is_signed_out_and_stays_out(client, sign_on):
    sign_on()
    User.objects.update(is_active=False)
    assert client.get("/plain").url.startswith("/login")
    assert "deactivated" in sign_on().text


def test_a_local_account_is_never_taken_over_by_name_or_address(provider, sign_on, signed_in_as):
    User.objects.create_superuser("OnCall", "oncall@example.com")
    provider.claims |= {"email": "oncall@example.com", "email_verified": True}
    sign_on()
    assert signed_in_as() == "oncall-2"
    assert role_of(User.objects.get(username="OnCall")) == "admin"


def test_the_same_subject_at_another_issuer_is_another_person(sign_on, signed_in_as):
    Identity.objects.create(user=User.objects.create_user("old"), issuer="https://old.example.com", subject="subject-1")
    sign_on()
    assert signed_in_as() == "oncall"


def test_a_single_sign_on_user_can_have_neither_a_password_nor_a_link(client, sign_on):
    sign_on()
    response = client.post("/password", dict.fromkeys(("new_password1", "new_password2"), "a long enough phrase"))
    assert "provider keeps your password" in response.text
    assert not User.objects.get().has_usable_password()
    with pytest.raises(CommandError, match="uses single sign-on"):
        call_command("login", "oncall")


@given(st.text() | st.integers() | st.none())
def test_any_claimed_name_becomes_a_valid_user_name(name):
    assert User.username_validator.regex.search(name_in({"preferred_username": name, "sub": "provider|7"}))
