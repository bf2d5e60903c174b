"""One-time sign-in links, for whoever can read the server's terminal or run its commands."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from sitrep.accounts.models import Role, SignInLink, digest_of
from sitrep.accounts.users import active_admins, add_user

LIFETIME = timedelta(hours=24)


def first_sign_in_path() -> str | None:
    """The path of a new one-time sign-in link, until an admin has a password."""
    if any(admin.has_usable_password() for admin in active_admins()):
        return None
    return sign_in_path(first_admin())


def first_admin() -> User:
    """The oldest local admin, made if there is none."""
    local_admins = active_admins().filter(identity=None)
    try:
        with transaction.atomic():
            return local_admins.first() or add_user("admin", Role.ADMIN, actor="command line")
    except IntegrityError:
        # Two servers started together, and the other one made the admin.
        return local_admins[0]


def sign_in_path(user: User) -> str:
    secret, now = secrets.token_hex(20), timezone.now()
    SignInLink.objects.filter(expires_at__lte=now).delete()
    SignInLink.objects.create(
        user=user, digest=digest_of(secret), password_digest=digest_of(user.password), expires_at=now + LIFETIME
    )
    # In the query, since Django logs the path of a request that fails.
    return f"{reverse('sign-in-link')}?key={secret}"


def redeem(secret: str) -> User | None:
    """The link's user, once."""
    usable = SignInLink.objects.filter(digest=digest_of(secret), expires_at__gt=timezone.now(), user__is_active=True)
    link = usable.select_related("user").first()
    if link is None or link.password_digest != digest_of(link.user.password):
        return None
    # Of two requests that both found the row, only one deletes it.
    return link.user if link.delete()[0] else None


def cancel_links(user: User) -> None:
    SignInLink.objects.filter(user=user).delete()
