"""Drafts a scenario from a resolved incident, for a person to read, edit and save."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.text import slugify

from incidents.categories import category_words
from incidents.changes import Conflict
from incidents.models import Incident, Status
from incidents.text import clean_line, shorten
from planning.drills.authoring.changes import Changes, changes_in
from planning.drills.authoring.history import Happening, History, history_of
from planning.drills.authoring.masking import Masker
from planning.drills.authoring.recordings import recordings_of
from planning.drills.authoring.spoilers import Spoilers
from planning.drills.scenarios.files import dump_scenario
from planning.drills.scenarios.scenario import MAX_COMMAND, Action, Answer, Event, Hint, Move, Scenario, State

DRILL_SECONDS = 600
MAX_EVENTS = 12
_MAX_LISTED = 50
_MAX_TEXT = 2_000
# A name with a digit, a joiner or an inner capital, such as 128Mi, max_connections or OOMKilled.
_IDENTIFIER = re.compile(r"\b(?=\w*(?:[A-Za-z]\d|\d[A-Za-z]|_|[a-z][A-Z]|[A-Z]{2}[a-z]))\w{4,80}\b")
_STAGED = (
    "Made from a real incident. Its output is what was pasted or fetched then, with secrets and names masked. Of a "
    "live source, only excerpts and summaries were kept. The times of its events are compressed."
)


@dataclass(frozen=True)
class Draft:
    text: str
    # For the author alone. None of these is in the file.
    to_check: list[str]
    left_out: list[str]
    replaced: dict[str, str]


def draft_from(incident: Incident) -> Draft:
    if incident.merged_into_id or incident.status != Status.RESOLVED or not incident.cause.strip():
        raise Conflict("A drill needs an answer. Resolve this incident with its cause first.")
    masker = Masker(incident)
    history = history_of(incident, masker)
    changes = changes_in(history)
    scenario, left_out = scenario_from(history, changes)
    listed = [shorten(clean_line(text), 200) for text in dict.fromkeys(left_out)]
    if len(listed) > _MAX_LISTED:
        listed[_MAX_LISTED:] = [f"And {len(listed) - _MAX_LISTED:,} more."]
    return Draft(dump_scenario(scenario), list(_to_check(scenario, changes)), listed, masker.replaced)


def scenario_from(history: History, changes: Changes) -> tuple[Scenario, list[str]]:
    """With the texts that it leaves out."""
    alert, category = history.alert, "" if history.category == "unknown" else category_words(history.category)
    spoilers = Spoilers.of(f"{history.cause} {history.fix} {category}", known=alert.service)
    hidden = [text for text in (history.title, alert.name, alert.summary) if spoilers.are_in(text)]
    neutral = {"name": "ServiceDegraded", "summary": ""}
    alert = alert.model_copy(update={field: text for field, text in neutral.items() if getattr(alert, field) in hidden})
    events, late_or_telling = _events(history, changes, spoilers)
    before, dropped_before = recordings_of(history.outputs[: changes.outputs_before], spoilers)
    after, dropped_after = recordings_of(history.outputs[changes.outputs_before :], spoilers)
    fix = changes.fix if len(changes.fix) <= MAX_COMMAND else ""
    looks = [recording.command for recording in before]
    title = f"Trouble in {alert.service}" if history.title in hidden else shorten(history.title, 200)
    scenario = Scenario(
        # Not the incident's number, which would tell a trainee where to read the answer.
        name=slugify(title.replace("_", " "))[:80] or "our-incident",
        title=title,
        briefing=f"You are on call for {alert.service}. The console has what the responders saw at the time.",
        alert=alert,
        events=events,
        hints=tuple(_hints(history, category, fix)),
        answer=_answer(history, category),
        good_path=(*looks[:4], *([fix, *(recording.command for recording in after[:1])] if fix else ())),
        staged=_STAGED,
        actions=tuple(_actions(history, fix, changes.useless)),
        states=(State(name="opening", recordings=before), State(name="fixed", recovered=True, recordings=after)),
    )
    return scenario, [*hidden, *late_or_telling, *dropped_before, *dropped_after]


def _events(history: History, changes: Changes, spoilers: Spoilers) -> tuple[list[Event], list[str]]:
    """In their order, and no further apart than they were."""
    kept, left_out = dict[str, Happening](), list[str]()
    for each in history.happenings:
        is_late = changes.fixed_at is not None and each.at > changes.fixed_at
        if is_late or len(kept) == MAX_EVENTS or (each.kind != "update_request" and spoilers.are_in(each.text)):
            left_out.append(each.text)
        elif each.text not in kept:
            kept[each.text] = each
    seconds = [max((each.at - history.opened_at).total_seconds(), 0) for each in kept.values()]
    scale = DRILL_SECONDS / max([DRILL_SECONDS, *seconds])
    events = [
        Event(after_seconds=round(second * scale), kind=each.kind, text=shorten(each.text, _MAX_TEXT))
        for second, each in zip(seconds, kept.values(), strict=True)
    ]
    return events, left_out


def _hints(history: History, category: str, fix: str) -> Iterator[Hint]:
    yield Hint(text="Type help, and read what was recorded.", cost=5)
    if category:
        yield Hint(text=f"The kind of cause: {category}.")
    if fix or history.fix:
        yield Hint(text=f"What mended it: {fix or shorten(history.fix, _MAX_TEXT)}", cost=20)


def _answer(history: History, category: str) -> Answer:
    first_sentence = re.split(r"(?<=[.!?])\s|\n", history.cause.strip())[0]
    blamed = history.blamed if history.blamed.casefold() in history.cause.casefold() else ""
    # The service's name is no answer, since the alert gives it.
    names = [
        name for name in (blamed, *_IDENTIFIER.findall(history.cause)) if name.lower() != history.alert.service.lower()
    ]
    return Answer(
        culprit=shorten(first_sentence, 200),
        spellings=tuple(dict.fromkeys(name[:200] for name in (category, *names) if name.strip()))[:10],
        category=history.category,
        explanation="\n\n".join(shorten(text, _MAX_TEXT) for text in (history.cause, history.fix) if text),
    )


def _actions(history: History, fix: str, useless: list[str]) -> Iterator[Action]:
    printed = {output.command: output.text[:_MAX_TEXT].partition("\n\n")[0] for output in history.outputs}
    if fix:
        why, move = (
            shorten(history.fix, _MAX_TEXT) or "It mended the incident.",
            Move(after="fixed", output=printed.get(fix, "")),
        )
        yield Action(name="fix", verdict="right", why=why, commands=(fix,), moves=(move,))
    for number, command in enumerate([each for each in useless if len(each) <= MAX_COMMAND][:20], start=1):
        why = "It was tried at the time, and did not help."
        yield Action(name=f"tried-{number}", verdict="useless", why=why, commands=(command,))


def _to_check(scenario: Scenario, changes: Changes) -> Iterator[str]:
    opening, fixed = scenario.states
    if not opening.recordings:
        yield "The incident has no output from before its fix, so the console is empty. Add recordings to opening."
    if not any(action.verdict == "right" for action in scenario.actions):
        yield "No command is known to have mended it, so a trainee cannot. Add an action that moves to the state fixed."
    elif changes.is_guess:
        yield f"The fix names no command, so the last change was taken for it: {changes.fix}"
    if any(re.search(r"<[\w-]+>", command) for action in scenario.actions for command in action.commands):
        yield "An action's command has a <placeholder>. Fill it in."
    if not fixed.recordings:
        yield "No output is known to be from after the fix, so a trainee cannot check it. Add recordings to fixed."
    yield "A trainee's answer counts if it has all the words of the culprit, or of one of its spellings. Check those."
    yield "Only the names of Sitrep's users and of the timeline's authors were masked. Look for customers' and others'."
