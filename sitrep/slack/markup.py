"""Slack's message markup, as the plain text that its writer saw."""

import re

from incidents.text import clean_text
from sitrep.slack.models import SlackAccount

_TAG = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_USER = re.compile(r"<@(\w{1,32})[|>]")
_MAX_NAMES = 100


def plain_text(markup: str) -> str:
    """A linked user gets their name in Sitrep, so that mentioning them works there too."""
    markup = clean_text(markup)
    linked = SlackAccount.objects.filter(slack_user__in=_USER.findall(markup)[:_MAX_NAMES])
    names = dict(linked.values_list("slack_user", "user__username"))
    text = _TAG.sub(lambda tag: _words(tag[1], tag[2] or "", names), markup)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _words(target: str, label: str, names: dict[str, str]) -> str:
    sign, name = target[0], target[1:]
    if sign == "@":
        return f"@{names.get(name, name)}"
    if sign == "#":
        return f"#{label or name}"
    if sign == "!":
        return label or f"@{name}"
    # Slack makes a link of any host name or address, and keeps what was typed as the label.
    if label and re.sub(r"^\w+:(?://)?", "", target) != label != target:
        return f"{label} ({target})"
    return label or target
