"""An admin is Django's superuser, a responder is in the group of that name, and everyone else is a viewer."""

from django.contrib.auth.models import AnonymousUser, Group, User
from django.db import transaction
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from planning.models import AuditEntry
from planning.views.drills.access import can_work_in, person_of
from sitrep.accounts.models import Role

READING_METHODS = ("GET", "HEAD", "OPTIONS")


def role_of(user: User | AnonymousUser) -> Role:
    if user.is_superuser:
        return Role.ADMIN
    return Role.RESPONDER if user.groups.filter(name=Role.RESPONDER).exists() else Role.VIEWER


def store_role(user: User, role: str) -> None:
    """With no line in the audit log: for a new user, whose role is logged with their addition."""
    user.is_staff = user.is_superuser = role == Role.ADMIN
    user.save(update_fields=["is_staff", "is_superuser"])
    user.groups.set([Group.objects.get_or_create(name=role)[0]] if role == Role.RESPONDER else [])


@transaction.atomic
def set_role(user: User, role: str, *, actor: str) -> None:
    before, after = role_of(user), Role(role)
    store_role(user, after)
    if after != before:
        AuditEntry.objects.create(actor=actor, subject="role", text=f"Changed {user} from {before} to {after}.")


def can_respond(user: User | AnonymousUser) -> bool:
    return role_of(user) != Role.VIEWER


def template_context(request: HttpRequest) -> dict[str, object]:
    drill = getattr(request, "drill", None)
    # Lazy, so that a poll which never asks costs no query.
    return {
        "can_respond": can_work_in(request, drill) if drill else SimpleLazyObject(lambda: can_respond(request.user)),
        "is_guest": SimpleLazyObject(lambda: not request.user.is_authenticated and person_of(request) is not None),
    }
