"""From what a provider says about a person to their user and role."""

import re
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from sitrep.accounts.models import Identity, Role
from sitrep.accounts.roles import set_role
from sitrep.accounts.users import add_user

Claims = Mapping[str, Any]

_ACTOR = "single sign-on"


class Refused(Exception):
    """This person may not sign in. The message is fit to show them."""


def groups_in(claims: Claims) -> list[str] | None:
    """None if the provider has not said, which is not the same as no groups."""
    name: str = settings.OIDC_GROUPS_CLAIM
    value: Any = claims
    # Dots mean nesting, as in realm_access.roles, unless they are part of the name, as in a URL.
    for key in [name] if name in claims else name.split("."):
        value = value.get(key) if isinstance(value, Mapping) else None
    if value is None:
        return None
    return [group for group in (value if isinstance(value, list) else [value]) if isinstance(group, str)]


def role_in(claims: Claims) -> Role | None:
    """The highest role that any of the groups gives. Names match exactly: `SRE` and `sre` may be two groups."""
    groups = set(groups_in(claims) or ())
    return next((role for role in reversed(Role) if groups & set(settings.OIDC_ROLE_GROUPS[role])), None)


def name_in(claims: Claims) -> str:
    """A valid user name, for display only."""
    name = claims.get("preferred_username") or claims.get("email") or claims["sub"]
    return re.sub(r"[^\w.@+-]+", "-", User.normalize_username(str(name))).strip("-") or "user"


def admit(claims: Claims) -> User:
    """The person's user, with the role that their groups give today."""
    if groups_in(claims) is None:
        raise Refused(_why_no_groups(claims))
    role, user = role_in(claims), _known_user(claims)
    if role is None:
        if user:
            _withdraw_access(user)
        raise Refused(f"You are signed in to your provider as {name_in(claims)}, but in no group that may use Sitrep.")
    user = user or _new_user(claims, role)
    if not user.is_active:
        raise Refused(f"An admin has deactivated your Sitrep account, {user}.")
    set_role(user, role, actor=_ACTOR)
    return user


def _why_no_groups(claims: Claims) -> str:
    name: str = settings.OIDC_GROUPS_CLAIM
    # Entra's two ways of saying that the list would not fit in the token.
    if name in claims.get("_claim_names", ()) or claims.get("hasgroups"):
        cause = "You are in too many groups for your provider to list. An admin can use app roles instead."
    else:
        cause = "You may be in no group, or an admin may need to check SITREP_OIDC_GROUPS_CLAIM and SITREP_OIDC_SCOPES."
    return f'Your provider sent no "{name}" claim, so Sitrep cannot tell your role. {cause} Nothing was changed.'


def _known_user(claims: Claims) -> User | None:
    return User.objects.filter(identity__issuer=claims["iss"], identity__subject=claims["sub"]).first()


def _new_user(claims: Claims, role: Role) -> User:
    try:
        with transaction.atomic():
            user = add_user(name_in(claims), role, actor=_ACTOR)
            Identity.objects.create(user=user, issuer=claims["iss"], subject=claims["sub"])
            return user
    except IntegrityError:
        # Another tab's first sign-in got there first.
        if winner := _known_user(claims):
            return winner
        raise


def _withdraw_access(user: User) -> None:
    set_role(user, Role.VIEWER, actor=_ACTOR)
    # Sessions are tied to the stored password, so a new placeholder signs out every browser.
    user.set_unusable_password()
    user.save(update_fields=["password"])
