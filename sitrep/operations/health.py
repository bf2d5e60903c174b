from collections.abc import Callable

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

from sitrep.operations.storage import DISK_FULL, database_problem, disk_is_full

View = Callable[[HttpRequest], HttpResponse]


def answer_health_checks(get_response: View) -> View:
    """The first middleware, since probes come by IP address and plain HTTP, which later ones would refuse."""
    return lambda request: _health() if request.path == "/healthz" else get_response(request)


def _health() -> JsonResponse:
    """Healthy means able to serve and to save. The queue is left out, since work is accepted without it."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error as error:
        return JsonResponse({"status": f"{database_problem(error)}."}, status=503)
    if disk_is_full():
        return JsonResponse({"status": f"{DISK_FULL}."}, status=503)
    return JsonResponse({"status": "ok"})
