"""/sitrep. It is answered at once, so its record and its effect share one transaction."""

from collections.abc import Mapping

from django.db import transaction

from incidents.changes import open_incident
from incidents.inputs import InvalidInput, parse_description, parse_priority, parse_service, parse_title
from incidents.services.lookup import own_name
from incidents.text import clean_line
from planning.notify.outbox import channel_of
from planning.outgoing.address import site_address
from sitrep.slack.linking import NotAllowed, account_page, link, responder_for, unlink
from sitrep.slack.markup import plain_text
from sitrep.slack.models import EventKind, SlackAccount, SlackEvent

_USAGE = "To open an incident, give its priority, service and title: /sitrep P2 checkout Cards are being declined"


@transaction.atomic
def answer_command(command: Mapping[str, str]) -> str:
    fields = {"kind": EventKind.COMMAND, "slack_user": command["user_id"], "due_at": None}
    event, is_new = SlackEvent.objects.get_or_create(key=command["trigger_id"], defaults=fields)
    if is_new:
        try:
            event.text = _obey(plain_text(command.get("text", "")).strip(), command)
        except (InvalidInput, NotAllowed) as refusal:
            event.text = str(refusal)
        event.save()
    return event.text


def _obey(text: str, command: Mapping[str, str]) -> str:
    verb, rest = [*text.split(maxsplit=1), "", ""][:2]
    match verb.lower():
        case "" | "help":
            return f"{_USAGE}\nTo link your account, go to {account_page()}\nTo undo that: /sitrep unlink"
        case "link" if rest:
            user = link(rest, command["user_id"], clean_line(command.get("user_name", "")))
            return f"Linked. In Slack you now act as {user}."
        case "link":
            return f"Sign in and get a code at {account_page()}"
        case "unlink":
            return _unlink(command["user_id"])
    return _open(rest if verb.lower() == "open" else text, command["user_id"])


def _unlink(slack_user: str) -> str:
    account = SlackAccount.objects.filter(slack_user=slack_user).first()
    if account is None:
        return "Your Slack account is not linked."
    unlink(account, actor=str(account.user))
    return f"Unlinked from {account.user}."


def _open(text: str, slack_user: str) -> str:
    first_line, _, description = text.partition("\n")
    priority, service, title = [*first_line.split(maxsplit=2), "", "", ""][:3]
    try:
        actor = responder_for(slack_user).username
        incident = open_incident(
            priority=parse_priority(priority),
            service=own_name(parse_service(service)),
            title=parse_title(title),
            description=parse_description(description),
            actor=actor,
        )
    except (InvalidInput, NotAllowed) as refusal:
        # Slack clears the box, so this is the only copy of what was typed.
        usage = f"\n{_USAGE}" if isinstance(refusal, InvalidInput) else ""
        return f"Nothing was opened. {refusal}{usage}\nYou typed: {text}"
    link_to_it = site_address() + incident.get_absolute_url()
    return f"Opened {incident.priority} {incident}. Its message goes to {channel_of(incident)}.\n{link_to_it}"
