"""The way through a scenario, step by step: the trainee's, and a good one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from incidents.models import TimelineEntry
from planning.drills.available import kept_scenario
from planning.drills.console.answering import answer
from planning.drills.console.programs.redis_cli import INFO_SECTIONS
from planning.drills.console.reply import Reply
from planning.drills.debrief.updates import sent_updates
from planning.models import Drill


@dataclass(frozen=True)
class PathStep:
    # A kind of reply, an action's verdict, "given" for a look that Sitrep was handed, or "said" for what is no command.
    kind: str
    text: str
    note: str = ""
    subject: str = ""
    second: int | None = None


def step_for(line: str, reply: Reply) -> PathStep:
    if reply.action:
        return PathStep(reply.action.verdict, line, reply.action.why)
    return PathStep(reply.kind, line, subject=reply.subject)


@lru_cache(maxsize=64)
def good_path(digest: str) -> tuple[PathStep, ...]:
    scenario = kept_scenario(digest)
    state, steps = scenario.start, []
    for line in scenario.good_path:
        reply = answer(scenario, state, line)
        steps.append(step_for(line, reply))
        state = reply.state
    return tuple(steps)


def looks_before_acting(digest: str) -> Iterator[PathStep]:
    for step in good_path(digest):
        if step.kind != "look":
            return
        yield step


def key_looks(digest: str) -> set[str]:
    """The subjects that the good path looks at before it acts."""
    return {step.subject for step in looks_before_acting(digest)}


def evidence_in(subject: str) -> set[str]:
    """What a look shows, by whichever command: `get pods,services` is two things, and `describe` equals `get`."""
    program, _, rest = subject.partition(" ")
    verb, _, kinds = rest.partition(" ")
    if program == "kubectl" and verb in ("get", "describe", "events"):
        return {f"kubectl {kind}" for kind in (kinds or verb).split(",")}
    if program == "kubectl":
        return {f"kubectl {rest if verb == 'rollout' else verb}".removesuffix(" deployments")}
    if program == "redis-cli" and verb == "info":
        return {subject} if kinds else {f"{subject} {section}" for section in INFO_SECTIONS}
    if program in ("cat", "ls", "du", "journalctl"):
        return {f"{program} {word}" for word in rest.split() if word != "-u"}
    # Any page tells whether the site answers.
    return {program if program == "curl" else subject}


def looks_taken(digest: str, subjects: Iterable[str]) -> set[str]:
    """The key looks whose evidence these looks have shown."""
    seen = {thing for subject in subjects for thing in evidence_in(subject)}
    return {subject for subject in key_looks(digest) if evidence_in(subject) <= seen}


def trainee_path(drill: Drill) -> list[PathStep]:
    actions = {action.name: action for action in kept_scenario(drill.scenario_id).actions}
    steps = []
    for command in drill.commands.exclude(kind="help").defer("output"):
        action = actions.get(command.action)
        kind, note = (action.verdict, action.why) if action else (command.kind, "")
        steps.append((command.at, PathStep(kind, command.line, note, command.subject, command.second)))
    moves = TimelineEntry.objects.filter(incident=drill.pk, data__drill__in=("hint", "answer"))
    said = [*moves.values_list("at", "text"), *((update.at, "Sent an update") for update in sent_updates(drill))]
    said += ((at, "Asked Sitrep") for at in drill.incident.runs.values_list("created_at", flat=True))
    steps += ((at, PathStep("said", text, second=drill.seconds_at(at))) for at, text in said)
    return [step for _, step in sorted(steps, key=lambda pair: pair[0])]
