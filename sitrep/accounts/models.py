import hashlib

from django.conf import settings
from django.db import models
from django.utils import timezone


class Role(models.TextChoices):
    VIEWER = "viewer"
    RESPONDER = "responder"
    ADMIN = "admin"


def digest_of(secret: str) -> str:
    """What is stored of a secret. A fast hash is enough, since these are random and too long to guess."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class ApiToken(models.Model):
    name = models.CharField(max_length=100, help_text="What uses it, such as Alertmanager.")
    role = models.CharField(max_length=16, choices=Role, default=Role.RESPONDER)
    prefix = models.CharField("starts with", max_length=16, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField("created", default=timezone.now, editable=False)
    last_used_at = models.DateTimeField("last used", null=True, editable=False)
    revoked_at = models.DateTimeField("revoked", null=True, editable=False)

    class Meta:
        ordering = ["-id"]
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"{self.name} ({self.prefix}…)"


class SignInLink(models.Model):
    """A link that has not been used yet."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    # Of the user's stored password when the link was made, so that any change of password cancels the link.
    password_digest = models.CharField(max_length=64)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link for {self.user}"


class Identity(models.Model):
    """Who a user is to a single sign-on provider. Names and addresses change hands; a subject does not."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="identity")
    issuer = models.CharField(max_length=500)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_user_per_identity")]

    def __str__(self) -> str:
        return f"{self.subject} at {self.issuer}"


class SentForm(models.Model):
    """A form that is being acted on or was accepted, kept so that sending it again does nothing more."""

    digest = models.CharField(max_length=64, unique=True)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    # The status and headers that accepted it. Null until then.
    answer = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"Form sent at {self.sent_at}"
