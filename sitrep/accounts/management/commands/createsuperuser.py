from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from planning.models import AuditEntry
from sitrep.accounts.users import active_admins, describe_new_user
from sitrep.operations.database import migrate


class Command(createsuperuser.Command):
    """Django's command, made to work on a new database and to leave a line in the audit log."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        before = list(active_admins().values_list("pk", flat=True))
        super().handle(*args, **options)
        for user in active_admins().exclude(pk__in=before):
            AuditEntry.objects.create(actor="command line", subject="user", text=describe_new_user(user))
