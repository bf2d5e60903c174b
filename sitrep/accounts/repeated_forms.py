"""Makes a form that holds `{% form_key %}` safe to send twice: the repeat gets the first answer, and runs no view."""

import secrets
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django import template
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.html import format_html

from planning.views.drills.access import person_of
from sitrep.accounts.models import SentForm

REMEMBERED_FOR = timedelta(hours=1)
# A form that has had no answer for this long was lost with its process.
ABANDONED_AFTER = timedelta(seconds=30)
_PAUSE_SECONDS = 0.05

register = template.Library()


@register.simple_tag
def form_key() -> str:
    return format_html('<input type="hidden" name="form_key" value="{}">', secrets.token_hex(12))


class RepeatedFormMiddleware(MiddlewareMixin):
    """Goes after the checks of CSRF and access, so that only a form which may be acted on is remembered."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        is_api = request.resolver_match is not None and request.resolver_match.namespace == "api"
        if request.method != "POST" or is_api or "form_key" not in request.POST:
            return None
        if (person := person_of(request)) is None:
            return None
        sent = _claim_or_await(_digest(request, person.key))
        request.sent_form = sent  # type: ignore[attr-defined]
        return HttpResponse(**sent.answer) if sent.answer else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if sent := getattr(request, "sent_form", None):
            row = SentForm.objects.filter(pk=sent.pk)
            if _is_acceptance(response):
                headers = {name: value for name, value in response.items() if name.startswith(("Location", "HX-"))}
                row.update(answer={"status": response.status_code, "headers": headers})
                _tell_the_next_page(request, response)
            else:
                row.delete()
        return response


def _digest(request: HttpRequest, sender: str) -> str:
    """A form that was changed before it was sent again is a new one, so that nothing typed is dropped."""
    fields = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name)]
    # Keyed, since a field may be a password.
    return salted_hmac(__name__, ascii((sender, request.path, fields, files)), algorithm="sha256").hexdigest()


def _claim_or_await(digest: str) -> SentForm:
    """A row with an answer is an earlier request's. One without is this request's own."""
    SentForm.objects.filter(sent_at__lt=timezone.now() - REMEMBERED_FOR).delete()
    while True:
        sent, claimed = SentForm.objects.get_or_create(digest=digest)
        if claimed or sent.answer:
            return sent
        if sent.sent_at < timezone.now() - ABANDONED_AFTER:
            SentForm.objects.filter(pk=sent.pk, answer__isnull=True).delete()
        time.sleep(_PAUSE_SECONDS)


def _is_acceptance(response: HttpResponse) -> bool:
    """A refusal has a page that says why. An acceptance only leads elsewhere, or tells htmx."""
    return response.status_code < 400 and not response.streaming and not response.content


def _tell_the_next_page(request: HttpRequest, response: HttpResponse) -> None:
    """drafts.js keeps what was typed until it learns that the form was accepted."""
    key = request.POST["form_key"]
    if response.has_header("Location") and key.isascii() and key.isalnum():
        response.set_cookie("accepted_form", key[:64], max_age=300, samesite="Strict", secure=request.is_secure())
