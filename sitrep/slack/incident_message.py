"""An incident's one message: its situation, and the buttons. It has no "ago", which would go stale unseen."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from incidents.models import Incident, Status
from planning.core.situation import Situation
from planning.core.wording import utc_without_year
from planning.notify.slack import escaped, slack_message
from planning.outgoing.address import site_address
from planning.reports.situation import situation_of

Block = dict[str, Any]


def incident_message(incident: Incident) -> dict[str, Any]:
    """The arguments that post it."""
    if incident.merged_into_id:
        return slack_message(f"#{incident.pk} has been merged into #{incident.merged_into_id}.\n{_address(incident)}")
    situation = situation_of(incident)
    message = slack_message("\n".join([*_lines(situation), _address(incident)]))
    message["text"] = escaped(_heading(situation))
    message["blocks"].insert(0, {"type": "header", "text": _plain(_fitting_header(_heading(situation)))})
    message["blocks"].append({"type": "context", "elements": list(_times(situation))})
    if incident.status != Status.RESOLVED:
        message["blocks"].append({"type": "actions", "elements": list(_buttons(incident))})
    return message


def _address(incident: Incident) -> str:
    return site_address() + incident.survivor().get_absolute_url()


def _heading(situation: Situation) -> str:
    return (
        f"{'Resolved: ' if situation.resolved_at else ''}{situation.priority} #{situation.incident} {situation.title}"
    )


def _fitting_header(heading: str) -> str:
    """Slack allows 150 characters, counted after escaping."""
    length = next(length for length in range(150, 0, -1) if len(escaped(heading[:length]).encode("utf-16-le")) < 300)
    return escaped(heading[:length]) + ("…" if length < len(heading) else "")


def _lines(situation: Situation) -> Iterator[str]:
    seen = f"Acknowledged by {situation.acknowledged_by}" if situation.acknowledged_by else "Not acknowledged"
    yield f"{situation.service} · {Status(situation.status).label} · {seen} · {situation.lead or 'Nobody'} leads"
    if situation.impact:
        yield f"Impact: {situation.impact}"
    if situation.alerts_firing:
        yield f"Alerts firing: {situation.alerts_firing:,}"
    if cause := situation.cause:
        yield f"Cause: {cause.text} ({cause.standing})"
    if situation.fix:
        yield f"Fixed by: {situation.fix}"
    yield from (f"Tried: {each.text} ({each.result.lower()})" for each in situation.tried)
    # Without its command, which belongs beside its risk and its undo on the page.
    if step := situation.next_step:
        yield f"Next: {step.text}" + (" (advised before the latest facts)" if step.out_of_date else "")


def _times(situation: Situation) -> Iterator[Block]:
    times = {"Began": situation.started_at, "Update due": situation.update_due_at, "Resolved": situation.resolved_at}
    for label, moment in times.items():
        if moment:
            yield {"type": "mrkdwn", "text": f"{label} {_in_readers_zone(moment)}", "verbatim": True}


def _in_readers_zone(moment: datetime) -> str:
    return f"<!date^{int(moment.timestamp())}^{{date_short}} {{time}}|{utc_without_year(moment)}>"


def _buttons(incident: Incident) -> Iterator[Block]:
    def button(name: str, label: str, **more: Any) -> Block:
        return {"type": "button", "action_id": name, "value": str(incident.pk), "text": _plain(label), **more}

    if incident.acknowledged_at is None:
        yield button("acknowledge", "Acknowledge", style="primary")
    yield button("run", "Generate recommendation")
    question = {
        "title": _plain(f"Resolve #{incident.pk}?"),
        "text": _plain("Do so only if you have seen it recover. You can add the cause in Sitrep."),
        "confirm": _plain("Resolve"),
        "deny": _plain("Not yet"),
    }
    yield button("resolve", "Resolve", confirm=question)


def _plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}
