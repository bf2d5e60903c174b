"""Groups the admin's pages by what an admin has come to do, where Django groups them by app."""

from typing import Any

from django import template

register = template.Library()

Entry = dict[str, Any]

_SECTIONS = {
    "Advice": {
        "PromptSetting": "What each role is told, and which model it uses.",
        "Replay": "Drafts tried on past incidents.",
        "TeamSpecialist": "The built-in four, and your own.",
        "TeamRunbook": "Your team's knowledge, for both advisors.",
        "RoutingProfile": "Which specialists, runbooks and prompts work which incidents.",
    },
    "Evidence and alerts": {
        "EvidenceSource": "Where deployments, metrics and logs are fetched from.",
        "PushedChange": "Releases that pipelines have reported.",
        "Alert": "What monitoring has sent, and the incident that each joined.",
        "SetAsideMessage": "Events that could not be read, with the reason.",
    },
    "Access": {
        "User": "Who can sign in, and with which role.",
        "ApiToken": "For scripts and alert senders.",
        "AuditEntry": "Who changed what, and when.",
    },
}


@register.filter
def sections(apps: list[Entry]) -> list[tuple[str, list[Entry]]]:
    """A page that is not listed above comes last, under "Other"."""
    pages = {page["object_name"]: page for app in apps for page in app["models"]}
    grouped = [
        (title, [pages.pop(name) | {"purpose": purpose} for name, purpose in listed.items() if name in pages])
        for title, listed in _SECTIONS.items()
    ]
    return [(title, entries) for title, entries in (*grouped, ("Other", list(pages.values()))) if entries]
