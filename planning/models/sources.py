"""Where evidence comes from: the sources that admins add, and the changes that pipelines push."""

import json

from django.db import models
from django.utils import timezone

from incidents.services.lookup import names_of
from planning.models.encryption import EncryptedTextField, decrypt


class Timing(models.TextChoices):
    BEFORE_PLANNING = "before_planning", "Before planning"
    ON_REQUEST = "on_request", "Only when a specialist asks"


class Unit(models.TextChoices):
    NUMBER = "", "A plain number"
    BYTES = "bytes", "Bytes"
    SECONDS = "seconds", "Seconds"
    RATIO = "ratio", "A ratio, shown as a percentage"
    PER_SECOND = "per_second", "Per second"


class EvidenceSource(models.Model):
    name = models.SlugField(max_length=40, unique=True)
    # A name in planning/evidence/registry.py.
    kind = models.CharField(max_length=40)
    description = models.CharField(max_length=300, blank=True)
    url = models.CharField("address", max_length=500, blank=True)
    username = models.CharField(max_length=200, blank=True)
    # Use `secret` and `headers`, which decrypt these.
    stored_secret = EncryptedTextField(blank=True, db_column="secret")
    stored_headers = EncryptedTextField(blank=True, default="", db_default="")
    # In PEM. If there is any, only these are trusted.
    ca_certificate = models.TextField("CA certificate", blank=True, default="", db_default="")
    # The values of its kind's own fields, except for the two that have a column.
    settings = models.JSONField(default=dict, blank=True)
    tool = models.CharField(max_length=128, blank=True)
    arguments = models.JSONField(default=dict, blank=True)
    # Separated by commas. Empty means every service.
    services = models.CharField(max_length=1000, blank=True)
    timing = models.CharField("fetch", max_length=16, choices=Timing, default=Timing.BEFORE_PLANNING)
    required = models.BooleanField(default=False)
    enabled = models.BooleanField(default=True)

    def __str__(self) -> str:
        return self.name

    @property
    def secret(self) -> str:
        return decrypt(self.stored_secret) or ""

    @secret.setter
    def secret(self, secret: str) -> None:
        self.stored_secret = secret

    @property
    def headers(self) -> dict[str, str]:
        return dict(json.loads(decrypt(self.stored_headers) or "{}"))

    @headers.setter
    def headers(self, headers: dict[str, str]) -> None:
        self.stored_headers = json.dumps(headers) if headers else ""

    @property
    def key_problem(self) -> str:
        """What to tell an operator if the key is lost. The secret and the headers then read as empty."""
        stored = {"secret": self.stored_secret, "headers": self.stored_headers}
        if not (lost := " and ".join(name for name, value in stored.items() if decrypt(value) is None)):
            return ""
        return f"The key that encrypted its {lost} is missing. Enter the {lost} again, or put the key back."


class PrometheusQuery(models.Model):
    source = models.ForeignKey(EvidenceSource, models.CASCADE, related_name="queries")
    title = models.CharField(max_length=100)
    promql = models.TextField("PromQL", max_length=4000)
    unit = models.CharField(max_length=16, choices=Unit, blank=True)
    # Separated by commas. Empty means every service of the source.
    services = models.CharField(max_length=1000, blank=True)

    class Meta:
        ordering = ["id"]
        verbose_name = "Prometheus query"
        verbose_name_plural = "Prometheus queries"

    def __str__(self) -> str:
        return self.title


class PushedChange(models.Model):
    # In lower case, so that an index finds it however the incident spells it.
    service = models.CharField(max_length=100)
    version = models.CharField(max_length=200, blank=True)
    change = models.TextField(blank=True)
    deployed_at = models.DateTimeField(default=timezone.now)
    pushed_by = models.CharField(max_length=200, blank=True)
    # The same for every repeat of one request.
    fingerprint = models.CharField(max_length=64, unique=True)

    class Meta:
        indexes = [models.Index(fields=["service", "deployed_at"], name="change_by_service")]

    def __str__(self) -> str:
        return f"{self.service} {self.version}".strip()


def covers(services: str, service: str | None) -> bool:
    """Whether a `services` field has any name of this service. One that is not known yet may turn out to be any."""
    listed = {name.strip().casefold() for name in services.split(",")} - {""}
    if not listed or service is None or service.casefold() in listed:
        return True
    return not listed.isdisjoint(map(str.casefold, names_of(service)))
