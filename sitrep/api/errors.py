"""Every refusal is `{"detail": "a sentence that names the cause"}`."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from planning.engine.start import Busy
from sitrep.api.bodies import BodyTooLarge
from sitrep.operations.storage import database_problem

View = Callable[[HttpRequest], HttpResponse]


def explain_errors(api: NinjaAPI) -> None:
    too_large = f"The body is too large: the limit is {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
    refusals: dict[type[Exception], tuple[int, str]] = {
        InvalidInput: (400, ""),
        AuthenticationError: (401, "Send a valid token as `Authorization: Bearer TOKEN`. `sitrep token` makes one."),
        Conflict: (409, ""),
        BodyTooLarge: (413, ""),
        RequestDataTooBig: (413, too_large),
        Busy: (429, ""),
    }
    for kind, (status, detail) in refusals.items():
        api.add_exception_handler(kind, partial(_refuse, status, detail))
    for kind in (OperationalError, InterfaceError):
        api.add_exception_handler(kind, _refuse_for_database)
    api.add_exception_handler(ValidationError, _refuse_fields)
    api.add_exception_handler(HttpError, partial(_unwrap, api))


def explain_wrong_methods(get_response: View) -> View:
    """A middleware, since Ninja answers a wrong method in plain text before any of its handlers can."""

    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 405 and request.path.startswith("/api/"):
            response.content = json.dumps({"detail": f"This route takes {response['Allow']}, not {request.method}."})
            response["Content-Type"] = "application/json"
        return response

    return answer


def _refuse_for_database(request: HttpRequest, error: Any) -> HttpResponse:
    return _refuse(503, f"{database_problem(error)}. Try again.", request, error)


def _refuse(status: int, detail: str, request: HttpRequest, error: Any) -> HttpResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return JsonResponse({"detail": detail or str(error)}, status=status, headers=headers)


def _refuse_fields(request: HttpRequest, error: Any) -> HttpResponse:
    problems = (f"{item['loc'][-1]}: {item['msg'].removeprefix('Value error, ')}" for item in error.errors[:10])
    return _refuse(400, " ".join(problem.rstrip(".") + "." for problem in problems), request, error)


def _unwrap(api: NinjaAPI, request: HttpRequest, error: Any) -> HttpResponse:
    # Ninja hides what the body's parser raised behind "Cannot parse request body".
    if isinstance(error.__cause__, InvalidInput | RequestDataTooBig):
        return api.on_exception(request, error.__cause__)
    return _refuse(error.status_code, "", request, error)
