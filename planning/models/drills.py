"""Practice on recorded incidents. A person is named by a key, since a guest is no user: see drills/people.py."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone

from incidents.models import Incident


class StoredScenario(models.Model):
    """A team's own scenario, as the file that was saved, comments and all."""

    name = models.CharField(max_length=80, unique=True)
    title = models.CharField(max_length=200)
    # The digest of the text.
    version = models.CharField(max_length=64)
    saved_by = models.CharField(max_length=200)
    saved_at = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class ScenarioCopy(models.Model):
    """A scenario as it was when a drill or a class took it, so that no later edit or upgrade changes theirs."""

    digest = models.CharField(max_length=64, primary_key=True)
    # JSON, with the fields of the scenario's file.
    text = models.TextField()

    def __str__(self) -> str:
        return f"Scenario {self.digest[:12]}"


class DrillClass(models.Model):
    title = models.CharField(max_length=100)
    facilitator = models.CharField(max_length=64, db_index=True)
    scenarios = models.ManyToManyField(ScenarioCopy, related_name="+")
    # Kept readable, as the board shows the link again. It opens nothing but this class.
    link_key = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    # After this nobody joins, and no drill starts.
    expires_at = models.DateTimeField()
    holds_advice = models.BooleanField(default=True)
    paused = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "drill classes"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("class-board", args=[self.pk])

    @property
    def expired(self) -> bool:
        return self.expires_at <= timezone.now()


class Trainee(models.Model):
    drill_class = models.ForeignKey(DrillClass, models.CASCADE, related_name="trainees", db_index=False)
    person = models.CharField(max_length=64, db_index=True)
    name = models.CharField(max_length=40)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["drill_class", "person"], name="one_place_per_person")]

    def __str__(self) -> str:
        return self.name


class Ending(models.TextChoices):
    FINISHED = "finished"
    REVEALED = "revealed"
    # Put aside for a new try, so it has no debrief.
    RESET = "reset"


class Drill(models.Model):
    """It has its incident's number, and changes only under that incident's lock."""

    incident = models.OneToOneField(Incident, models.CASCADE, primary_key=True, related_name="drill")
    scenario = models.ForeignKey(ScenarioCopy, models.PROTECT, related_name="+")
    owner = models.CharField(max_length=64, db_index=True)
    owner_name = models.CharField(max_length=200)
    drill_class = models.ForeignKey(DrillClass, models.PROTECT, null=True, blank=True, related_name="drills")
    # While it is set, starting the same scenario again gives this drill.
    start_key = models.CharField(max_length=200, null=True, blank=True, unique=True)
    # The name of the scenario's state that the console answers from.
    state = models.CharField(max_length=80)
    started_at = models.DateTimeField(default=timezone.now)
    paused_at = models.DateTimeField(null=True, blank=True)
    # Those that are over, each as the clock's reading and the seconds that it lasted.
    pauses = models.JSONField(default=list, blank=True)
    events_delivered = models.PositiveSmallIntegerField(default=0)
    hints_taken = models.PositiveSmallIntegerField(default=0)
    commands_run = models.PositiveIntegerField(default=0)
    characters_printed = models.PositiveIntegerField(default=0)
    answer = models.CharField(max_length=200, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    # Saved when it is first worked out, so that a past score stands even if the rules change.
    score_json = models.JSONField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Drill {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("incident", args=[self.pk])

    @property
    def seconds(self) -> int:
        """What its clock reads now."""
        return self.seconds_at(self.paused_at or self.ended_at or timezone.now())

    def seconds_at(self, moment: datetime) -> int:
        reading = (moment - self.started_at).total_seconds()
        for stopped_at, length in self.pauses:
            if reading > stopped_at:
                reading = max(reading - length, stopped_at)
        return max(int(reading), 0)

    @property
    def status(self) -> str:
        return self.ending or ("paused" if self.paused_at else "running")

    @property
    def has_debrief(self) -> bool:
        return self.ending in (Ending.FINISHED, Ending.REVEALED)

    @property
    def advice_is_held(self) -> bool:
        return not self.answer and self.drill_class is not None and self.drill_class.holds_advice


class DrillCommand(models.Model):
    """A line that was typed in a drill's console, and its reply."""

    drill = models.ForeignKey(Drill, models.CASCADE, related_name="commands")
    # By the drill's clock.
    second = models.PositiveIntegerField()
    at = models.DateTimeField(default=timezone.now)
    # These two are the reply's.
    kind = models.CharField(max_length=16)
    subject = models.TextField(blank=True)
    # The name of the scenario's action, and the state that it left. Both give the answer away.
    action = models.CharField(max_length=80, blank=True)
    state = models.CharField(max_length=80)
    in_facts = models.BooleanField(default=False)
    line = models.TextField()
    output = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.line
