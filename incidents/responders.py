"""Who can lead an incident or own a follow-up."""

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower

from incidents.inputs import InvalidInput
from incidents.text import clean_line


def responders(also: int | None = None) -> QuerySet[User]:
    """Admins and responders whose accounts are active.

    A form gives whoever is chosen now as `also`, since saving it would otherwise remove one who can no longer respond.
    """
    members = User.objects.filter(groups__name="responder").values("pk")
    able = (Q(is_superuser=True) | Q(pk__in=members)) & Q(is_active=True)
    return User.objects.filter(able | Q(pk=also or 0)).order_by(Lower("username"))


def responder_named(typed: str) -> User:
    name = clean_line(typed).removeprefix("@")
    if not name:
        raise InvalidInput("Choose a person.")
    if user := responders().filter(username=name).first() or responders().filter(username__iexact=name).first():
        return user
    if User.objects.filter(username__iexact=name, is_active=True).exists():
        raise InvalidInput(f"{name} is a viewer, and cannot work on incidents.")
    raise InvalidInput(f"There is no user named {name[:40]!r}.")
