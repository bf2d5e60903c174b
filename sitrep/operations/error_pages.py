"""Answers to requests that failed outside any view's own handling. None of them needs the database."""

import re
import sys

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views import defaults

from sitrep.operations.storage import database_problem

_RETRY_SECONDS = 3
_NEVER_SHOWN = re.compile(r"password|secret|token|header|seen|key")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not isinstance(exception, DisallowedHost):
        return defaults.bad_request(request, exception)
    host = request.headers.get("Host", "")[:300]
    detail = f"Sitrep does not answer to the name {host!r}. Add it, without its port, to SITREP_ALLOWED_HOSTS."
    if _is_api(request):
        return JsonResponse({"detail": detail}, status=400)
    return HttpResponse(f"{detail}\n", "text/plain; charset=utf-8", status=400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return JsonResponse({"detail": "There is no such route. /api/v1/docs lists them."}, status=404)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    # Django passes no exception. A middleware would get one, but not from loading the session.
    error = sys.exception()
    if isinstance(error, OperationalError | InterfaceError):
        return _unavailable(request, database_problem(error))
    if _is_api(request):
        return JsonResponse({"detail": "Sitrep failed on this request. The server's log has the cause."}, status=500)
    return HttpResponse(render_to_string("500.html", {"typed": _typed(request)}), status=500)


def _unavailable(request: HttpRequest, problem: str) -> HttpResponse:
    # sitrep.js shows Sitrep-Problem on a page that htmx leaves as it is.
    headers = {"Retry-After": str(_RETRY_SECONDS), "Sitrep-Problem": problem, "Cache-Control": "no-store"}
    if _is_api(request):
        return JsonResponse({"detail": f"{problem}. Try again."}, status=503, headers=headers)
    # A refresh is a GET, which would lose a form.
    if retries := request.method == "GET":
        headers["Refresh"] = str(_RETRY_SECONDS)
    page = render_to_string("503.html", {"problem": problem, "retries": retries, "typed": _typed(request)})
    return HttpResponse(page, status=503, headers=headers)


def _typed(request: HttpRequest) -> dict[str, str]:
    return {name: text for name, text in request.POST.dict().items() if text and not _NEVER_SHOWN.search(name)}


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
