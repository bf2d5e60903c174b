import logging
from datetime import timedelta
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET
from jwt import PyJWTError
from mozilla_django_oidc.views import OIDCAuthenticationCallbackView, OIDCAuthenticationRequestView
from requests import RequestException

from sitrep.accounts.oidc.claims import Refused
from sitrep.accounts.oidc.provider import ProviderFault, provider

logger = logging.getLogger(__name__)

# Groups are read only at sign-in, so this bounds how long a removed person keeps their access.
_SESSION_LIFETIME = timedelta(hours=24)
# The library raises KeyError for a signing key with no id.
_FAULTS = (ProviderFault, RequestException, PyJWTError, SuspiciousOperation, KeyError)


class _RedirectToProvider(OIDCAuthenticationRequestView):  # type: ignore[misc]
    """The library adds "?" to the address, so a query that it already has goes with the other parameters."""

    def get_extra_params(self, request: HttpRequest) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(provider().authorization_endpoint).query, keep_blank_values=True))

    def get_settings(self, name: str, *default: Any) -> Any:
        if name == "OIDC_OP_AUTHORIZATION_ENDPOINT":
            return provider().authorization_endpoint.partition("?")[0]
        return super().get_settings(name, *default)


@login_not_required
@require_GET
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    try:
        response: HttpResponse = _RedirectToProvider.as_view()(request)
    except _FAULTS as error:
        return _report_fault(request, error)
    return response


@login_not_required
@require_GET
@never_cache
def callback(request: HttpRequest) -> HttpResponse:
    if request.GET.get("state") not in request.session.get("oidc_states", {}):
        return _explain(request, "This attempt was already used, or was started in another browser.", 400)
    if request.GET.get("error") or not request.GET.get("code"):
        return _explain(request, f"Your provider declined: {request.GET.get('error', 'no code')[:80]}.", 403)
    try:
        response: HttpResponse = OIDCAuthenticationCallbackView.as_view()(request)
    except Refused as refusal:
        return _explain(request, str(refusal), 403)
    except _FAULTS as error:
        return _report_fault(request, error)
    request.session.set_expiry(_SESSION_LIFETIME)
    return response


def _report_fault(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.warning("Single sign-on failed. %s: %.500s", type(error).__name__, error)
    reason = "The provider could not be reached, or its answer could not be trusted. The server's log has the cause."
    return _explain(request, reason, 502)


def _explain(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    return render(request, "accounts/sso_failed.html", {"reason": reason}, status=status)
