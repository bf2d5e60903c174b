from itertools import chain, count

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from planning.models import AuditEntry
from sitrep.accounts.roles import role_of, store_role

# Django's limit is 150, and a number may be added.
_MAX_NAME_CHARACTERS = 140


def fold(name: str) -> str:
    """The form in which user names are compared."""
    return User.normalize_username(name).strip().casefold()


def find_user(name: str) -> User | None:
    """The user of that name, in any letter case."""
    if exact := User.objects.filter(username=name).first():
        return exact
    # SQLite ignores case in ASCII letters only.
    wanted = fold(name)
    ids = [pk for pk, username in User.objects.values_list("pk", "username") if fold(username) == wanted]
    return User.objects.filter(pk__in=ids).first()


def active_admins() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True).order_by("pk")


def is_last_admin(user: User) -> bool:
    if not user.is_superuser:
        return False
    # The locks last as long as the caller's transaction, so two admins cannot demote each other at once.
    with transaction.atomic():
        return list(active_admins().select_for_update()) == [user]


def uses_single_sign_on(user: User) -> bool:
    return hasattr(user, "identity")


@transaction.atomic
def add_user(name: str, role: str, *, actor: str) -> User:
    """A new user with no password. A name that is taken gets a number, so an existing account is never reused."""
    name = name[:_MAX_NAME_CHARACTERS]
    candidates = chain([name], (f"{name}-{number}" for number in count(2)))
    user = User.objects.create_user(next(candidate for candidate in candidates if not find_user(candidate)))
    store_role(user, role)
    AuditEntry.objects.create(actor=actor, subject="user", text=describe_new_user(user))
    return user


def describe_new_user(user: User) -> str:
    return f"Added {user}, with the role {role_of(user)}."
