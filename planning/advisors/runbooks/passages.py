"""Answers made of runbook passages: replies to messages, and the results of a team's specialists."""

from collections.abc import Sequence
from dataclasses import replace

from planning.advisors.runbooks.commands import Shell, shell_for
from planning.advisors.runbooks.index import content_stems
from planning.advisors.runbooks.lead import lead_for
from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.ranking import Ranking, ranking_for
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.symptoms import Match
from planning.advisors.runbooks.wording import prose
from planning.core.answers import Assessment, Reply
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question
from planning.core.specialists import Specialist
from planning.core.wording import shorten_between_words
from planning.library.runbook_format import Runbook
from planning.library.runbooks import address_of

MAX_PASSAGE_ITEMS, MAX_TEAM_ITEMS = 4, 20
_NO_MODEL = "No model is in use, so this answer is made of runbook passages."
# What a message mentions when it wants only one part of a runbook.
_ASKS_FOR = {
    "Check": "check|verify|confirm|sure|diagnose|test|why",
    "Mitigate": "fix|mitigate|action|rollback|restart|scale|undo|risk|safe|stop",
    "Do not": "avoid|worse|risk|safe|danger|dangerous|rollback|restart",
}
_JOB_WORDS = content_stems(
    "and or when whether what how incident service report fact look review assess check find cause likely specialist "
    "use problem issue sign fail failure error such one other not no user request"
)


def reply(question: Question) -> Reply:
    """For an incident with no advice yet. A message that names no failure is taken to be about the incident's."""
    runbook = runbook_asked_about(question) or lead_for(question).runbook
    if not runbook:
        advice = "None matches this message or the incident's facts. Paste the exact error or alert text."
        return Reply(text=f"{_NO_MODEL} {advice}")
    match = ranking_for(question).matches.get(runbook.slug)
    cites = match.cites[:3] if match and (match.seen or match.ground) else ()
    return Reply(text=f"{_NO_MODEL}\n\n{passage(runbook, question)}", cites=cites)


def runbook_asked_about(question: Question) -> Runbook | None:
    asked = _ranking_of_message(question)
    if asked.pages:
        return asked.pages[0].runbook
    if asked.causes and (asked.sufficient or asked.causes[0].shows("decisive", "strong")):
        return asked.causes[0].runbook
    return None


def passage(runbook: Runbook, question: Question, *, only_checks: bool = False) -> str:
    """The parts that the message asks for. `only_checks` is for beside other advice, where a remedy would mislead."""
    shell = shell_for(ranking_for(question), question.service, question.facts)
    technologies = shell.technologies | _ranking_of_message(question).technologies
    parts, message = _parts(runbook, replace(shell, technologies=technologies)), read(_message(question))
    asked = [name for name, words in _ASKS_FOR.items() if parts[name] and says(message, words)]
    wanted = ["Check"] if only_checks and parts["Check"] else asked or parts
    passages = ["\n".join((f"{name}:", *(f"- {item}" for item in parts[name]))) for name in wanted if parts[name]]
    return "\n\n".join((f'From "{runbook.title}": {prose(runbook.summary)}', *passages))


def _message(question: Question) -> str:
    # In a report a question is a guess, but here it is the subject.
    return question.task.replace("?", ".")


def _ranking_of_message(question: Question) -> Ranking:
    return ranking_for(question.model_copy(update={"facts": (Fact(kind=FactKind.NOTE, text=_message(question)),)}))


def assess(question: Question) -> Assessment:
    specialist = next((s for s in question.specialists if s.name == question.role), None)
    matches = concerns(specialist or Specialist(name=question.role, description=question.task), ranking_for(question))
    if not matches:
        return Assessment(summary=f"{_NO_MODEL} None matches both this specialist's subject and the facts.")
    titles = " and ".join(f'"{match.runbook.title}"' for match in matches)
    checks = (f"Check: {prose(check.text)}" for match in matches for check in match.runbook.checks[:2])
    remedies = (f"Consider: {prose(remedy.text)}" for match in matches for remedy in match.runbook.remedies[:2])
    wholes = (f"These are only the first steps. Read all of {address_of(m.runbook.slug)}" for m in matches if m.ground)
    return Assessment(
        cites=tuple(dict.fromkeys(id for match in matches for id in match.cites[:3])),
        summary=f"{_NO_MODEL} Within this specialist's subject, the facts match {titles}.",
        recommendations=(*checks, *remedies, *wholes),
    )


def concerns(specialist: Specialist, ranking: Ranking) -> list[Match]:
    """The well-matched runbooks that fall within a specialist's subject."""
    subject = f"{specialist.name} {specialist.description}"
    return [match for match in ranking.best(5) if affinity(subject, match.runbook) >= 2][:2]


def affinity(description: str, runbook: Runbook) -> int:
    """How much a description of a field of work has in common with a runbook."""
    words = content_stems(description) - _JOB_WORDS
    kind = content_stems(" ".join((runbook.category, *runbook.technologies)))
    return 2 * len(words & kind) + len(words & content_stems(runbook.title) - kind)


def _parts(runbook: Runbook, shell: Shell) -> dict[str, list[str]]:
    def line(text: str, commands: Sequence[str], label: str, detail: str) -> str:
        command = shell.command(runbook, commands)
        return "\n  ".join(filter(None, (prose(text), command, detail and f"{label}: {prose(detail)}")))

    parts = {
        "Check": [line(check.text, check.commands, "Expect", check.expected) for check in runbook.checks],
        "Mitigate": [line(remedy.text, remedy.commands, "Risk", remedy.risk) for remedy in runbook.remedies],
        "Do not": [prose(text) for text in runbook.avoid],
        "Notes": [] if runbook.remedies else [shorten_between_words(prose(text), 600) for text in runbook.notes],
    }
    return {
        name: _first(items, MAX_PASSAGE_ITEMS if runbook.shipped else MAX_TEAM_ITEMS, runbook)
        for name, items in parts.items()
    }


def _first(items: list[str], count: int, runbook: Runbook) -> list[str]:
    return items if len(items) <= count else [*items[:count], f"Cut here. The rest is at {address_of(runbook.slug)}"]
