"""The page that a class's link opens."""

import secrets

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from planning.drills.classes.joining import MAX_NAME_CHARACTERS, join_class
from planning.drills.people import Person
from planning.models import DrillClass
from planning.views.drills.access import GUEST_IN_SESSION, person_of
from planning.views.responses import REFUSALS


@login_not_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, key: str) -> HttpResponse:
    drill_class, person = DrillClass.objects.filter(link_key=key).first(), person_of(request)
    if drill_class and person and drill_class.trainees.filter(person=person.key).exists():
        return redirect("drills")
    if drill_class is None or drill_class.expired:
        return render(request, "drills/classes/expired.html", status=403)
    ticket, typed = request.POST.get("ticket") or secrets.token_urlsafe(), request.POST.get("name")
    context = {"drill_class": drill_class, "ticket": ticket, "typed": typed, "max_name": MAX_NAME_CHARACTERS}
    if typed is None:
        return render(request, "drills/classes/join.html", context)
    # From the form's own secret, so that both halves of a double click are the same guest.
    guest = salted_hmac(__name__, ticket, algorithm="sha256").hexdigest()[:32]
    try:
        join_class(drill_class, person or Person.of("guest", guest), typed)
    except REFUSALS as refusal:
        return render(request, "drills/classes/join.html", context | {"refusal": refusal})
    if person is None:
        request.session.cycle_key()
        request.session[GUEST_IN_SESSION] = guest
    return redirect("drills")
