from collections.abc import Callable
from functools import cache

from django.http import HttpRequest, HttpResponseBase
from django.middleware.common import CommonMiddleware
from django.urls import Resolver404, resolve

View = Callable[[HttpRequest], HttpResponseBase]

WEBHOOKS = "/api/v1/intake/"


def serve_webhooks_directly(get_response: View) -> Callable[[HttpRequest], object]:
    """Skips the later middleware, which is for browsers and cost an alert a tenth of its time.

    A webhook takes a token, never a cookie, and answers in JSON. `CommonMiddleware` still checks its host.
    """
    directly = CommonMiddleware(lambda request: _webhook_at(request.path_info)(request))
    return lambda request: directly(request) if _is_webhook(request.path_info) else get_response(request)


def _is_webhook(path: str) -> bool:
    try:
        return path.startswith(WEBHOOKS) and bool(_webhook_at(path))
    except Resolver404:
        return False


@cache
def _webhook_at(path: str) -> View:
    """Their routes take no arguments, and a miss raises, so the cache stays small."""
    return resolve(path).func
