"""The console's reply to one typed line."""

from collections.abc import Iterator

from incidents.text import clean_text
from planning.drills.console.actions import Match, matches
from planning.drills.console.filters import filtered
from planning.drills.console.help import help_text, suggestions
from planning.drills.console.lines import Pipeline, Words, split_line
from planning.drills.console.outcomes import Change, NotRecorded, Outcome, SeveralChanges, Shown
from planning.drills.console.programs import openssl
from planning.drills.console.programs.registry import interpret
from planning.drills.console.recorded import Recorded, readable, recorded_from
from planning.drills.console.reply import Reply
from planning.drills.scenarios.scenario import MAX_COMMAND, MAX_OUTPUT, Scenario

_UNRECORDED_CHANGE = (
    "That change was not recorded from here, so the console cannot say what it would do. Nothing changed."
)
_HELP = ("help", "?", "man", "--help")


def answer(scenario: Scenario, state: str, line: str) -> Reply:
    if len(line) > MAX_COMMAND:
        return Reply(kind="not_recorded", output=f"A line may have at most {MAX_COMMAND:,} characters.", state=state)
    line = clean_text(line).strip()
    if whole := _answer_as_a_whole(scenario, state, line):
        return whole
    try:
        pipelines = split_line(line)
    except NotRecorded as error:
        return Reply(kind="not_recorded", output=str(error), state=state)
    return _joined(list(_replies(scenario, state, pipelines or (Pipeline((("help",),)),))))


def _answer_as_a_whole(scenario: Scenario, state: str, line: str) -> Reply | None:
    """For a scenario's commands that are more than one program's words, and so cannot be taken apart."""
    if sum(len(pipeline.stages) for pipeline in readable(line)) == 1:
        return None
    for action in scenario.actions:
        is_same = any(line == command or readable(line) == readable(command) != () for command in action.commands)
        if is_same and (reply := _acted(Match(action), state)):
            return reply
    recorded = recorded_from(scenario.recordings_in(state))
    entry = recorded.verbatim(line) or (recorded.exactly(*readable(line)) if readable(line) else None)
    return Reply(kind="look", output=entry.output, state=state, subject=entry.command) if entry else None


def _replies(scenario: Scenario, state: str, pipelines: tuple[Pipeline, ...]) -> Iterator[Reply]:
    for pipeline in pipelines:
        recorded = recorded_from(scenario.recordings_in(state))
        try:
            reply = _reply(scenario, state, pipeline, recorded)
        except SeveralChanges as several:
            reply = _joined(list(_replies(scenario, state, tuple(Pipeline((words,)) for words in several.commands))))
        except NotRecorded as error:
            output = str(error) or f"That was not recorded. {suggestions(pipeline.stages[0], recorded)}"
            yield Reply(kind="not_recorded", output=output, state=state)
            return
        yield reply
        state = reply.state


def _reply(scenario: Scenario, state: str, pipeline: Pipeline, recorded: Recorded) -> Reply:
    # `echo | openssl s_client` only closes the program's input.
    first, *rest = pipeline.stages[pipeline.stages[0][0] in ("echo", "true") and len(pipeline.stages) > 1 :]
    if first[0] in _HELP or first[1:] in (("--help",), ("help",)):
        topic = "".join(first[1:2]) if first[0] in _HELP else first[0]
        return Reply(kind="help", output=help_text(recorded, topic), state=state)
    if first[0] in ("echo", "sleep") and not rest:
        # They label and pace a loop, and observe nothing.
        said = [word for word in first[1:] if first[0] == "echo" and word not in ("-n", "-e")]
        return Reply(kind="help", output=" ".join(said), state=state)
    outcome = _outcome(first, recorded)
    if not isinstance(outcome, Shown):
        change = outcome if isinstance(outcome, Change) else None
        for match in matches(scenario.actions, first, change, recorded):
            if reply := _acted(match, state):
                return reply
        raise outcome if isinstance(outcome, NotRecorded) else NotRecorded(_UNRECORDED_CHANGE)
    text = outcome.text
    for words in rest:
        text = openssl.read_piped(words, first, recorded) if words[0] == "openssl" else filtered(words, text)
    output = _noted("" if pipeline.hidden else text, outcome.note)
    return Reply(kind="look", output=output, state=state, subject=outcome.subject)


def _outcome(words: Words, recorded: Recorded) -> Outcome | NotRecorded:
    entry = recorded.exactly(Pipeline((words,)))
    try:
        outcome = interpret(words, recorded)
    except NotRecorded as error:
        return Shown(entry.output, entry.command) if entry else error
    return Shown(entry.output, entry.command) if entry and isinstance(outcome, Change) else outcome


def _acted(match: Match, state: str) -> Reply | None:
    if not (move := match.action.move_from(state)):
        return None
    output = _noted(match.printed or move.output, match.note)
    return Reply(kind="action", output=output, state=move.after or state, action=match.action)


def _noted(text: str, note: str) -> str:
    return f"{text}\n# {note}".lstrip("\n") if note else text


def _joined(replies: list[Reply]) -> Reply:
    """A line that did several things counts as its harmful action, or else as its last action or first look."""
    acted = [reply for reply in reversed(replies) if reply.action]
    harmful = [reply for reply in acted if reply.action and reply.action.verdict == "harmful"]
    others = [reply for reply in replies if reply.kind != "help"]
    output = "\n".join(reply.output for reply in replies if reply.output)
    if len(output) > MAX_OUTPUT:
        output = _noted(output[:MAX_OUTPUT], f"Cut at {MAX_OUTPUT:,} characters.")
    return (harmful or acted or others or replies)[0].model_copy(update={"output": output, "state": replies[-1].state})
