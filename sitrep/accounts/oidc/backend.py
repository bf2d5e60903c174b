from typing import Any
from urllib.parse import quote

import jwt
from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest
from mozilla_django_oidc.auth import OIDCAuthenticationBackend

from sitrep.accounts.oidc.claims import Claims, admit, groups_in
from sitrep.accounts.oidc.provider import ProviderFault, provider

_CLOCK_SKEW_SECONDS = 60


class Backend(OIDCAuthenticationBackend):  # type: ignore[misc]
    """mozilla-django-oidc's code flow, with discovery, checks of issuer and audience, and identity by subject."""

    def __init__(self) -> None:
        """Django makes a backend for every request, so reading the endpoints waits for `authenticate`."""

    def get_user(self, user_id: int) -> User | None:
        # The library would leave a deactivated user signed in.
        return User.objects.filter(pk=user_id, is_active=True).first()

    def authenticate(self, request: HttpRequest, *, nonce: str, code_verifier: str) -> Any:
        """Django skips a backend whose arguments do not fit, so only the callback, which checks state, gets here."""
        super().__init__()
        return super().authenticate(request, nonce=nonce, code_verifier=code_verifier)

    def get_settings(self, name: str, *default: Any) -> Any:
        found = provider()
        discovered = {
            "OIDC_OP_TOKEN_ENDPOINT": found.token_endpoint,
            "OIDC_OP_USER_ENDPOINT": found.userinfo_endpoint,
            "OIDC_OP_JWKS_ENDPOINT": found.jwks_uri,
            "OIDC_TOKEN_USE_BASIC_AUTH": _uses_basic_auth(),
        }
        return discovered[name] if name in discovered else super().get_settings(name, *default)

    def get_token(self, payload: dict[str, Any]) -> Any:
        # RFC 6749 wants the secret URL-encoded in a Basic header, and a public client sends none.
        secret = quote(payload["client_secret"], safe="") if _uses_basic_auth() else payload["client_secret"] or None
        return super().get_token(payload | {"client_secret": secret})

    def get_payload_data(self, token: str, key: jwt.PyJWK) -> Claims:
        claims = jwt.decode(
            token,
            key,
            algorithms=[settings.OIDC_RP_SIGN_ALGO],
            issuer=provider().issuer,
            audience=settings.OIDC_RP_CLIENT_ID,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "sub"]},
        )
        if claims.get("azp", settings.OIDC_RP_CLIENT_ID) != settings.OIDC_RP_CLIENT_ID:
            raise ProviderFault("The ID token was issued to another client.")
        return claims

    def get_or_create_user(self, access_token: str, id_token: str, payload: Claims) -> User:
        # Some providers keep the ID token small, and give groups only when asked.
        if groups_in(payload) or not provider().userinfo_endpoint:
            return admit(payload)
        details = self.get_userinfo(access_token, id_token, payload)
        if details.get("sub") != payload["sub"]:
            raise ProviderFault("The user info is about someone other than the ID token's subject.")
        return admit({**details, **payload})


def _uses_basic_auth() -> bool:
    offered = provider().token_endpoint_auth_methods_supported
    return bool(settings.OIDC_RP_CLIENT_SECRET) and "client_secret_basic" in offered
