"""A small scenario, and the people who work it."""

from datetime import timedelta

from django.db.models import F
from django.test import Client

from incidents.models import TimelineEntry
from planning.drills.classes.joining import open_class
from planning.drills.people import Person
from planning.drills.scenarios.files import load_scenario
from planning.models import Drill, DrillCommand

LOOK, FIX = "kubectl get pods", "kubectl rollout undo deployment/pay"
USELESS, HARM = "kubectl rollout restart deployment/pay", "kubectl scale deployment/web --replicas=0"
# Each is in one part of the scenario that a trainee may not see before the end.
SPOILERS = ("zebra", "quagga", "okapi", "tapir", "red_herring", "roll-back", "mended")
SCENARIO = load_scenario(f"""
name: pay-restarts
title: Pay keeps restarting
level: beginner
briefing: You are on call for a shop.
alert: {{name: KubePodCrashLooping, service: pay, priority: P1, summary: Pods of pay are restarting.}}
events:
  - {{after_seconds: 120, kind: update_request, text: What should Support say?}}
  - {{after_seconds: 60, kind: red_herring, text: The card provider has maintenance tonight.}}
hints:
  - {{text: List the pods., cost: 5}}
  - {{text: Think of a tapir., cost: 20}}
answer: {{culprit: zebra limit, explanation: The quagga review cut it.}}
good_path: [{LOOK}, {FIX}, {LOOK}]
actions:
  - {{name: roll-back, verdict: right, why: The okapi had room., commands: {FIX}, moves: {{after: mended}}}}
  - {{name: restart, verdict: useless, why: The limit stays., commands: {USELESS}}}
  - {{name: stop-web, verdict: harmful, why: It took the shop down., commands: {HARM}, moves: {{after: broken}}}}
states:
  - name: broken
    recordings:
      - command: {LOOK}
        output: |
          NAME                   READY   STATUS      RESTARTS      AGE
          pay-7d9f8b6c5d-2xk4p   0/1     OOMKilled   7 (20s ago)   41m
  - name: mended
    recovered: true
    recordings:
      - command: {LOOK}
        output: |
          NAME                   READY   STATUS    RESTARTS   AGE
          pay-5c7b9d8f44-9qz7m   1/1     Running   0          12s
""")


def person_for(user):
    return Person.of("user", user.pk, user.username)


def let_pass(seconds):
    """Moves every drill, and all that has happened in it, into the past."""

    earlier = timedelta(seconds=seconds)
    Drill.objects.update(started_at=F("started_at") - earlier, paused_at=F("paused_at") - earlier)
    for model in (TimelineEntry, DrillCommand):
        model.objects.update(at=F("at") - earlier)


def class_of(facilitator, holds_advice=True):
    return open_class(
        person_for(facilitator), "Friday", [SCENARIO], lasts=timedelta(hours=1), holds_advice=holds_advice
    )


class Guest(Client):
    """Joins a class by its link, and starts its drill."""

    def __init__(self, drill_class, name="trainee-1"):
        super().__init__()
        self.drill_class = drill_class
        assert self.post(f"/join/{drill_class.link_key}", {"name": name}).url == "/drills"
        self.start()

    def start(self):
        page = self.post(f"/classes/{self.drill_class.pk}/start", {"scenario": SCENARIO.name}).url
        self.drill = Drill.objects.get(pk=page.rpartition("/")[2])

    def do(self, route, **fields):
        return self.post(f"/drills/{self.drill.pk}/{route}", fields, headers={"HX-Request": "true"})

    def on_page(self, route, **fields):
        return self.post(f"/incidents/{self.drill.pk}/{route}", fields, headers={"HX-Request": "true"})
