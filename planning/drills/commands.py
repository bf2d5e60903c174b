"""Keeps what is typed in a drill's console, and moves the drill to the state that an action leaves."""

from django.db import transaction
from django.db.models.functions import Length

from incidents.changes import Conflict, record
from incidents.inputs import InvalidInput, parse_text
from incidents.models import EntryKind
from planning.drills.available import kept_scenario
from planning.drills.clock import lock_running, refuse_if_full
from planning.drills.console.amounts import with_typed_amounts
from planning.drills.console.answering import answer
from planning.drills.console.completion import complete
from planning.drills.console.reply import Reply
from planning.drills.scenarios.scenario import MAX_COMMAND, Scenario
from planning.models import Drill, DrillCommand

MAX_COMMANDS = 2_000
MAX_PRINTED_CHARACTERS = 10_000_000
# Every run reads these, and saves them.
MAX_GATHERED = 60
MAX_GATHERED_CHARACTERS = 500_000


@transaction.atomic
def run_command(drill: Drill, typed: str) -> DrillCommand:
    line, drill = parse_text(typed, "command", MAX_COMMAND), lock_running(drill)
    return _keep(drill, line, answer(_as_played(drill), drill.state, line))


def look_again(drill: Drill, line: str) -> DrillCommand:
    """Under the drill's lock. A line that only looked in an earlier state may act in this one, and is then not run."""
    reply = answer(_as_played(drill), drill.state, line)
    if reply.action:
        reply = Reply(
            kind="not_recorded", output="It was not run, as it would now change something.", state=drill.state
        )
    return _keep(drill, line, reply)


def _keep(drill: Drill, line: str, reply: Reply) -> DrillCommand:
    if drill.commands_run >= MAX_COMMANDS or drill.characters_printed >= MAX_PRINTED_CHARACTERS:
        limits = f"{MAX_COMMANDS:,} commands or {MAX_PRINTED_CHARACTERS:,} characters of output"
        raise Conflict(f"This console has reached its limit of {limits}. Finish the drill.")
    if reply.action:
        _record_action(drill, line)
    drill.state = reply.state
    drill.commands_run += 1
    drill.characters_printed += len(reply.output)
    drill.save(update_fields=["state", "commands_run", "characters_printed"])
    told = reply.model_dump(include={"kind", "subject", "state", "output"})
    return drill.commands.create(line=line, second=drill.seconds, action=getattr(reply.action, "name", ""), **told)


def completions(drill: Drill, typed: str) -> list[str]:
    if drill.status != "running":
        return []
    return complete(kept_scenario(drill.scenario_id), drill.state, typed[:MAX_COMMAND])


@transaction.atomic
def add_to_facts(drill: Drill, command_id: int) -> DrillCommand:
    drill = lock_running(drill)
    command = drill.commands.filter(pk=command_id).first()
    if command is None or command.kind != "look":
        raise InvalidInput("Only the recorded output of one of this drill's commands can be added to the facts.")
    if not command.in_facts:
        refuse_if_full(drill)
        _refuse_if_enough_is_gathered(drill, command)
        command.in_facts = True
        command.save(update_fields=["in_facts"])
        # Runs get the output from the recorded source. This entry only makes earlier advice out of date.
        record(
            drill.incident, EntryKind.CHANGE, f"Added the output of: {command.line}", actor=drill.owner_name, fact=True
        )
    return command


def _refuse_if_enough_is_gathered(drill: Drill, command: DrillCommand) -> None:
    sizes = list(drill.commands.filter(in_facts=True).values_list(Length("output"), flat=True))
    if len(sizes) >= MAX_GATHERED or sum(sizes) + len(command.output) > MAX_GATHERED_CHARACTERS:
        limits = f"{MAX_GATHERED} commands, and {MAX_GATHERED_CHARACTERS:,} characters"
        raise Conflict(f"A drill's facts may hold the output of {limits}.")


def _as_played(drill: Drill) -> Scenario:
    scenario = kept_scenario(drill.scenario_id)
    if drill.state == scenario.start:
        return scenario
    actions = drill.commands.filter(kind="action").order_by("pk")
    return with_typed_amounts(scenario, actions.values_list("line", "action", "state"))


def _record_action(drill: Drill, line: str) -> None:
    """The same for every action, so that the timeline does not tell a right one from a wrong one."""
    refuse_if_full(drill)
    data = {"item": "action", "verdict": "done", "text": line, "command": line, "output": ""}
    record(drill.incident, EntryKind.CHECK, f"Ran: {line}", actor=drill.owner_name, fact=True, data=data)
