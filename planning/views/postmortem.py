"""Reading and editing a postmortem."""

from difflib import unified_diff
from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString
from django.views.decorators.http import require_http_methods, require_safe
from markdown_it import MarkdownIt

from incidents.changes import Conflict
from incidents.inputs import InvalidInput
from incidents.models import Incident, PostmortemVersion
from incidents.postmortems import save_postmortem
from planning.core.redaction import redact_secrets
from planning.evidence.drawing import draw
from planning.reports.postmortem import postmortem_draft
from planning.reports.postmortem_evidence import gather_evidence
from planning.views.lookups import actor, find_survivor, posted_number

# Raw HTML stays text, no picture is loaded, and javascript: and similar addresses are refused.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
_VERSIONS_LISTED = 50
_MAX_CHANGED_LINES = 400


@require_safe
def postmortem(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = find_survivor(incident_id)
    shown, evidence = _asked_for(request, incident), gather_evidence(incident)
    text = redact_secrets(shown.markdown) if shown else postmortem_draft(incident, evidence)
    if "download" in request.GET:
        headers = {"Content-Disposition": content_disposition_header(True, f"postmortem-{incident.pk}.md")}
        return HttpResponse(text, content_type="text/markdown; charset=utf-8", headers=headers)
    context = {
        "incident": incident,
        "shown": shown,
        "text": text,
        "rendered": _html(text),
        "versions": list(incident.postmortems.defer("markdown").reverse()[:_VERSIONS_LISTED]),
        "changes": _changes(incident, shown.number - 1, shown) if shown and shown.number > 1 else [],
        "drawings": [draw(chart, incident.started_at, evidence.changes) for chart in evidence.charts],
        "follow_ups": incident.follow_ups.select_related("owner"),
    }
    return render(request, "postmortem/page.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def edit_postmortem(request: HttpRequest, incident_id: int) -> HttpResponse:
    incident = find_survivor(incident_id)
    if request.method == "POST":
        return _save(request, incident)
    # Read first, so that a save in between is a conflict and is not overwritten.
    version = incident.postmortems.values_list("number", flat=True).last() or 0
    start = _asked_for(request, incident)
    text = start.markdown if start else postmortem_draft(incident)
    return render(request, "postmortem/edit.html", {"incident": incident, "text": text, "version": version})


def _save(request: HttpRequest, incident: Incident) -> HttpResponse:
    text, version = request.POST.get("text", ""), 0
    context: dict[str, object] = {"incident": incident, "text": text}
    try:
        version = posted_number(request, "version")
        save_postmortem(incident.pk, version, text, actor=actor(request))
    except InvalidInput as refusal:
        return render(request, "postmortem/edit.html", context | {"refusal": refusal, "version": version}, status=400)
    except Conflict as conflict:
        # Having been shown the other's changes, the person may save over them.
        theirs = incident.postmortems.latest("number")
        context |= {"conflict": conflict, "version": theirs.number, "changes": _changes(incident, version, theirs)}
        return render(request, "postmortem/edit.html", context, status=409)
    return redirect("postmortem", incident.pk)


def _asked_for(request: HttpRequest, incident: Incident) -> PostmortemVersion | None:
    """The latest unless a version is named. None for the draft, which is version 0."""
    number = request.GET.get("version")
    if number is None:
        return incident.postmortems.last()
    if not number.isdecimal():
        raise Http404
    return get_object_or_404(incident.postmortems, number=int(number[:9])) if int(number[:9]) else None


def _html(text: str) -> SafeString:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        # The content security policy would refuse a column's alignment.
        token.attrs.pop("style", None)
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _changes(incident: Incident, since: int, later: PostmortemVersion) -> list[tuple[bool, str]]:
    """The lines that differ from an earlier version or the draft, each with whether it was added."""
    earlier = incident.postmortems.filter(number=since).first()
    texts = (earlier.markdown if earlier else postmortem_draft(incident), later.markdown)
    old, new = (list(filter(str.strip, redact_secrets(text).splitlines())) for text in texts)
    lines = (line for line in islice(unified_diff(old, new, n=0, lineterm=""), 2, None) if line[0] in "+-")
    return [(line[0] == "+", line[1:]) for line in islice(lines, _MAX_CHANGED_LINES)]
