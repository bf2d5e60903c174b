"""What admins add to, or change in, the shipped prompts, runbooks and specialists."""

from django.db import models
from django.utils import timezone


class TeamRunbook(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    markdown = models.TextField()
    enabled = models.BooleanField(default=True)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.slug


class TeamSpecialist(models.Model):
    name = models.CharField(max_length=40, unique=True)
    markdown = models.TextField()
    enabled = models.BooleanField(default=True)

    def __str__(self) -> str:
        return self.name


class PromptSetting(models.Model):
    """One role's choice of text and model."""

    name = models.CharField(max_length=64, unique=True)
    # Null means the shipped text.
    active = models.ForeignKey("PromptVersion", models.PROTECT, null=True, blank=True, related_name="+")
    model = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name = "prompt"

    def __str__(self) -> str:
        return self.name


class PromptVersion(models.Model):
    """An admin's text for a prompt. Versions are only ever added."""

    prompt = models.ForeignKey(PromptSetting, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    text = models.TextField()
    author = models.CharField(max_length=200)
    note = models.CharField(max_length=300, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["prompt", "number"], name="one_prompt_version_per_number")]

    def __str__(self) -> str:
        return f"{self.prompt} v{self.number}"


class RoutingProfile(models.Model):
    name = models.SlugField(max_length=40, unique=True)
    description = models.TextField()

    def __str__(self) -> str:
        return self.name
