from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from sitrep.accounts.middleware import open_to_viewers
from sitrep.accounts.roles import role_of
from sitrep.slack.linking import new_code, unlink
from sitrep.slack.models import SlackAccount

# Slack's longest message is 40,000 characters, and an event can hold it several times.
_MAX_BYTES = 2 * 1024 * 1024


@login_not_required
@csrf_exempt
@require_POST
def events(request: HttpRequest) -> HttpResponse:
    if not settings.SLACK_SIGNING_SECRET:
        return HttpResponse("SITREP_SLACK_SIGNING_SECRET is not set.", "text/plain", status=404)
    if len(request.body) > _MAX_BYTES:
        return HttpResponse(f"The limit is {_MAX_BYTES:,} bytes.", "text/plain", status=413)
    from sitrep.slack.bolt_app import answer_request

    return answer_request(request)


@open_to_viewers
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    linked, action = SlackAccount.objects.filter(user=user).first(), request.POST.get("action")
    if action == "unlink":
        if linked:
            unlink(linked, actor=user.username)
        return redirect("slack-account")
    is_on = bool(settings.SLACK_BOT_TOKEN)
    code = new_code(user) if action == "code" and is_on and not linked else ""
    return render(
        request, "slack/account.html", {"is_on": is_on, "linked": linked, "code": code, "role": role_of(user)}
    )
