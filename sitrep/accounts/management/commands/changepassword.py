from typing import Any

from django.contrib.auth.management.commands import changepassword

from planning.models import AuditEntry


class Command(changepassword.Command):
    """Django's command, made to leave a line in the audit log."""

    def handle(self, *args: Any, **options: Any) -> str:
        outcome = str(super().handle(*args, **options))
        AuditEntry.objects.create(actor="command line", subject="user", text=f"{outcome}.")
        return outcome
