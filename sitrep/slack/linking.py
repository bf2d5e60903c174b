"""Links a Slack user to an account.

The code goes from Sitrep to Slack. The other way round, anyone could send an admin their own link to click, and
would then act as that admin.
"""

import re
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from incidents.inputs import InvalidInput
from planning.models import AuditEntry
from planning.outgoing.address import site_address
from sitrep.accounts.models import digest_of
from sitrep.accounts.roles import can_respond
from sitrep.slack.models import LinkCode, SlackAccount

CODE_LIFETIME = timedelta(minutes=10)
# Without the characters that look like one another.
_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"


class NotAllowed(Exception):
    """The message tells the Slack user why, and what to do."""


def new_code(user: User) -> str:
    """It replaces the user's last one."""
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
    fields = {"digest": _digest(code), "expires_at": timezone.now() + CODE_LIFETIME}
    LinkCode.objects.update_or_create(user=user, defaults=fields)
    return code


@transaction.atomic
def link(code: str, slack_user: str, slack_name: str) -> User:
    if account := SlackAccount.objects.filter(slack_user=slack_user).first():
        raise InvalidInput(f"You are already linked to {account.user}. To change that, first type /sitrep unlink")
    usable = LinkCode.objects.filter(digest=_digest(code), expires_at__gt=timezone.now(), user__is_active=True)
    found = usable.filter(user__slack_account=None).select_related("user").first()
    # Of two requests that both found the row, only one deletes it.
    if found is None or not found.delete()[0]:
        raise InvalidInput(f"That code is wrong, used or too old. Get a new one at {account_page()}")
    account = SlackAccount.objects.create(user=found.user, slack_user=slack_user, slack_name=slack_name[:100])
    AuditEntry.objects.create(actor=str(found.user), subject="slack", text=f"Linked {found.user} to {account}.")
    return found.user


@transaction.atomic
def unlink(account: SlackAccount, *, actor: str) -> None:
    AuditEntry.objects.create(actor=actor, subject="slack", text=f"Unlinked {account.user} from {account}.")
    LinkCode.objects.filter(user=account.user).delete()
    account.delete()


def responder_for(slack_user: str) -> User:
    account = SlackAccount.objects.filter(slack_user=slack_user).select_related("user").first()
    if account is None:
        raise NotAllowed(f"Your Slack account is not linked to Sitrep. Link it at {account_page()}")
    if not account.user.is_active:
        raise NotAllowed(f"Your Sitrep account, {account.user}, has been deactivated.")
    if not can_respond(account.user):
        raise NotAllowed(
            f"Your Sitrep account, {account.user}, is a viewer: it can read incidents, but not change them."
        )
    return account.user


def account_page() -> str:
    return site_address() + reverse("slack-account")


def _digest(code: str) -> str:
    return digest_of(re.sub(r"[\W_]", "", code).upper())
