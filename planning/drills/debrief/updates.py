"""Holds each update that a trainee sent to what they had seen and done by then, with the advisor's own guards."""

import re
from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from incidents.models import EntryKind, TimelineEntry
from planning.core.answers import Update
from planning.core.facts import Fact, FactKind, extend_facts
from planning.core.frozen import Frozen
from planning.core.specialists import COMMUNICATE
from planning.drills.available import kept_scenario
from planning.drills.clock import delivered_events
from planning.drills.scenarios.scenario import Scenario
from planning.evidence.kinds.recorded import as_pasted
from planning.grounding import check_result
from planning.models import Drill, DrillCommand
from planning.trials.rerun import rerun_of_case

# Each costs a reading of all the output before it.
MAX_CHECKED = 10
_MAX_OUTPUTS = 60
# From a model these are only warnings. A person may promise a time and name a team, but may not make these up.
_INVENTIONS = ("reassurance", "measurement")
# When the next one will come is no measurement of the incident.
_NEXT_UPDATE = re.compile(
    r"(?i)\b(update\w*\b[^.\n\d]{0,40}?)\b(?:in|within|every) \d+ ?(?:m|mins?|minutes?|h|hours?)\b"
)
_FAULTS = {
    "claimed_resolved": "You had not seen it recover.",
    "claimed_done": "You had not done this.",
    "deployment": "Nothing that you had seen showed this change.",
}


class Unsupported(Frozen):
    words: str
    why: str


class SentUpdate(Frozen):
    second: int
    text: str
    unsupported: tuple[Unsupported, ...]


def sent_updates(drill: Drill) -> QuerySet[TimelineEntry]:
    return TimelineEntry.objects.filter(incident=drill.pk, kind=EntryKind.UPDATE, data__event__in=("sent", "copied"))


def checked_updates(drill: Drill, commands: Sequence[DrillCommand]) -> Iterator[SentUpdate]:
    for entry in sent_updates(drill)[:MAX_CHECKED]:
        text = entry.data.get("text", "")
        facts = _known_before(entry, drill, [command for command in commands if command.at <= entry.at])
        findings = check_result(COMMUNICATE, Update(impact=_NEXT_UPDATE.sub(r"\1", text)), facts)
        unsupported = [
            Unsupported(words=finding.words, why=_FAULTS.get(finding.kind, "Nothing that you had seen showed this."))
            for finding in findings
            if finding.kind in _INVENTIONS or (finding.blocks and finding.kind != "promise")
        ]
        yield SentUpdate(second=drill.seconds_at(entry.at), text=text, unsupported=unsupported)


def saw_recovery(scenario: Scenario, commands: Sequence[DrillCommand]) -> bool:
    """Whether the last of these commands left it recovered, and one of them looked after the last change of state."""
    for command in reversed(commands):
        if not scenario.state(command.state).recovered:
            break
        if command.kind == "look":
            return True
    return False


def _known_before(update: TimelineEntry, drill: Drill, commands: Sequence[DrillCommand]) -> Sequence[Fact]:
    """The trainee's own notes are left out, or writing a claim twice would make it true."""
    scenario = kept_scenario(drill.scenario_id)
    looks = [command for command in commands if command.kind == "look"][-_MAX_OUTPUTS:]
    pasted = "\n".join(as_pasted(command.line, command.output) for command in looks)
    read = rerun_of_case(drill.incident, f"{scenario.briefing}\n{pasted}", "runbooks").facts
    facts = [Fact(kind=FactKind.EVIDENCE, text=pasted)]
    facts += (Fact(kind=FactKind.ALERT, text=event.text) for event in delivered_events(drill).filter(pk__lt=update.pk))
    facts += (_observed("action", "done", f"{c.action.replace('-', ' ')}: {c.line}") for c in commands if c.action)
    if saw_recovery(scenario, commands):
        facts.append(_observed("check", "passed", "The incident is resolved, and the service has recovered."))
    return extend_facts(read, facts)


def _observed(item: str, verdict: str, text: str) -> Fact:
    return Fact(kind=FactKind.OBSERVATION, text=text, data={"item": item, "verdict": verdict, "text": text})
