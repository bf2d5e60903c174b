"""Who practises: a user, an API token, or a guest who has only joined a class.

A guest is no Django user. So whatever asks for a sign-in refuses them, and no list of users holds them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from django.http import Http404

from incidents.models import Incident
from planning.models import Drill, EventRequest, Run, Step

_NO_SUCH_THING = "There is nothing with that number."


@dataclass(frozen=True)
class Person:
    key: str
    name: str = ""

    @classmethod
    def of(cls, kind: Literal["user", "token", "guest"], identifier: object, name: str = "") -> Self:
        return cls(f"{kind}:{identifier}", name)

    @property
    def is_guest(self) -> bool:
        return self.key.startswith("guest:")

    def owns(self, drill: Drill) -> bool:
        return drill.owner == self.key

    def may_see(self, drill: Drill) -> bool:
        return self.owns(drill) or (drill.drill_class is not None and drill.drill_class.facilitator == self.key)


def addressed_drill(person: Person, arguments: Mapping[str, Any]) -> Drill | None:
    """The drill that a route's arguments are about, or None if they are about real work.

    Raises Http404 if it is not this person's to see, or if the arguments mix it with anything else.
    """
    found = set(_drills_of(arguments))
    if found <= {None}:
        return None
    drill, *others = found
    if others or drill is None or not person.may_see(drill):
        raise Http404(_NO_SUCH_THING)
    return drill


def _drills_of(arguments: Mapping[str, Any]) -> Iterator[Drill | None]:
    drills = Drill.objects.select_related("drill_class").defer("score_json")
    for name, number in arguments.items():
        if name.endswith(("incident_id", "drill_id")):
            yield drills.filter(pk__in=Incident.with_practice.filter(pk=number)).first()
        elif name.endswith(("run_id", "message_id", "vote_id", "recheck_id")):
            yield drills.filter(pk__in=Run.objects.filter(pk=number).values("incident")).first()
        elif name.endswith("event_id"):
            yield drills.filter(pk__in=EventRequest.objects.filter(pk=number).values("incident")).first()
        elif name.endswith("step_id"):
            yield drills.filter(pk__in=Step.objects.filter(pk=number).values("run__incident")).first()
