import time

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.support.identity_provider import CLIENT_SECRET


def test_a_person_signs_on_and_returns_to_their_page_for_a_day(client, sign_on, signed_in_as):
    assert sign_on().url == "/runs/3"
    assert signed_in_as() == "oncall"
    assert client.session.get_expiry_age() == pytest.approx(24 * 3600, abs=600)


def test_signing_on_never_leaves_the_site(sign_on):
    assert sign_on(page="https://example.com/").url == "/"


def test_discovery_waits_for_the_first_sign_on_and_happens_once(client, provider, sign_on):
    assert "Use single sign-on" in client.get("/login").text
    assert provider.requests == []
    sign_on()
    sign_on(Client())
    assert provider.requests.count("openid-configuration") == 1


@pytest.mark.parametrize(("method", "secret"), [("client_secret_post", CLIENT_SECRET), ("none", "")])
def test_the_secret_is_sent_as_the_provider_asks(settings, provider, sign_on, method, secret):
    provider.discovery = {"token_endpoint_auth_methods_supported": [method]}
    settings.OIDC_RP_CLIENT_SECRET = provider.client_secret = secret
    assert sign_on().status_code == 302


def test_a_provider_whose_clock_is_a_little_ahead_is_trusted(provider, sign_on):
    provider.claims["iat"] = int(time.time()) + 30
    assert sign_on().status_code == 302


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"iss": "https://other.example.com"}, "InvalidIssuer"),
        ({"aud": "other-app"}, "InvalidAudience"),
        ({"aud": ["sitrep", "other-app"], "azp": "other-app"}, "another client"),
        ({"exp": 1}, "Expired"),
        ({"nonce": "other"}, "Nonce"),
        ({"sub": None}, "MissingRequiredClaim"),
    ],
)
def test_a_token_that_is_not_for_this_sign_on_is_refused(provider, sign_on, caplog, claims, cause):
    provider.claims |= claims
    assert sign_on().status_code == 502
    assert cause in caplog.text
    assert not User.objects.exists()


def test_a_token_signed_with_another_key_is_refused(provider, sign_on, caplog):
    provider.signing_key = "unpublished"
    assert sign_on().status_code == 502
    assert "InvalidSignature" in caplog.text


def test_user_info_about_someone_else_is_refused(provider, sign_on):
    del provider.claims["groups"]
    provider.user_info = {"sub": "subject-2", "groups": ["leads"]}
    assert sign_on().status_code == 502


def test_a_wrong_client_secret_is_named_in_the_log_but_not_repeated(settings, sign_on, caplog):
    settings.OIDC_RP_CLIENT_SECRET = "mistyped"
    assert sign_on().status_code == 502
    assert "invalid_client" in caplog.text
    assert "mistyped" not in caplog.text


@pytest.mark.parametrize("document", [{"issuer": "https://other.example.com"}, {"token_endpoint": None}])
def test_a_wrong_discovery_document_names_the_setting(client, provider, caplog, document):
    provider.discovery = document
    assert client.get("/oidc/start").status_code == 502
    assert "SITREP_OIDC_ISSUER" in caplog.text


def test_an_outage_is_explained_is_not_remembered_and_spares_those_signed_in(client, provider, sign_on):
    provider.down = True
    assert "sitrep login" in client.get("/oidc/start").text
    provider.down = False
    sign_on()
    provider.down = True
    assert client.get("/plain").status_code == 200


def test_a_callback_works_once_and_only_in_the_browser_that_started_it(client, visit_provider):
    callback = visit_provider()
    assert [browser.get(callback).status_code for browser in (Client(), client, client)] == [400, 302, 400]


def test_the_password_form_cannot_redeem_a_code(client, provider, visit_provider, signed_in_as):
    client.post(f"/login?{visit_provider().split('?')[1]}", {"username": "oncall", "password": "wrong"})
    assert "token" not in provider.requests
    assert not signed_in_as()


def test_the_providers_refusal_is_shown_as_text(client, visit_provider):
    assert "declined: &lt;b&gt;access_denied" in client.get(f"{visit_provider()}&error=<b>access_denied").text


def test_an_authorization_address_may_have_a_query_of_its_own(provider, visit_provider, client, signed_in_as):
    provider.discovery["authorization_endpoint"] = f"{provider.issuer}/authorization?p=staff%20sign-in"
    back = visit_provider()
    assert [grant["p"] for grant in provider.grants.values()] == ["staff sign-in"]
    client.get(back)
    assert signed_in_as() == "oncall"
