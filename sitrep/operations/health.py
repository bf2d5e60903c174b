from collections.abc import Callable

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse

View = Callable[[HttpRequest], HttpResponse]


def answer_health_checks(get_response: View) -> View:
    """The first middleware, since probes come by IP address and plain HTTP, which later ones would refuse."""
    return lambda request: _health() if request.path == "/healthz" else get_response(request)


def _health() -> JsonResponse:
    """Healthy means able to serve. The queue is left out, since work is accepted without it."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return JsonResponse({"status": "The database is unreachable."}, status=503)
    return JsonResponse({"status": "ok"})
