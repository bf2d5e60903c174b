import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from incidents.inputs import parse_text
from incidents.raw_sql import rows_where
from incidents.text import clean_line
from planning.models import AuditEntry
from sitrep.accounts.models import ApiToken, Role, digest_of

_VISIBLE_CHARACTERS = len("sitrep_") + 6
_LAST_USE_PRECISION = timedelta(minutes=5)


def create_token(name: str, *, role: str = Role.RESPONDER, actor: str = "command line") -> str:
    """The new token's secret, which cannot be recovered later."""
    return issue(parse_text(clean_line(name), "token's name", 100), Role(role), actor=actor)[1]


@transaction.atomic
def issue(name: str, role: str, *, actor: str, form_key: str = "") -> tuple[ApiToken, str]:
    """The token and its secret. The secret comes from the form's random key, so a form sent twice makes one token."""
    seed = ascii((form_key or secrets.token_hex(24), actor, name, role))
    secret = f"sitrep_{salted_hmac(__name__, seed, algorithm='sha256').hexdigest()[:48]}"
    fields = {"name": name, "role": role, "prefix": secret[:_VISIBLE_CHARACTERS]}
    token, is_new = ApiToken.objects.get_or_create(digest=digest_of(secret), defaults=fields)
    if is_new:
        AuditEntry.objects.create(actor=actor, subject="token", text=f"Added {token}, with the role {token.role}.")
    return token, secret


@transaction.atomic
def revoke(token: ApiToken, *, actor: str) -> None:
    if ApiToken.objects.filter(pk=token.pk, revoked_at=None).update(revoked_at=timezone.now()):
        AuditEntry.objects.create(actor=actor, subject="token", text=f"Revoked {token}.")


def authenticate(secret: str) -> ApiToken | None:
    token = next(iter(rows_where(ApiToken, "digest = %s AND revoked_at IS NULL", digest_of(secret.strip()))), None)
    now = timezone.now()
    if token and (not token.last_used_at or now - token.last_used_at > _LAST_USE_PRECISION):
        token.last_used_at = now
        token.save(update_fields=["last_used_at"])
    return token
