"""The runbooks that apply, as facts: for a model to follow and cite, and for the guards to know a team's own words."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from planning.advisors.runbooks.commands import Shell, shell_for
from planning.advisors.runbooks.lead import Lead, lead_in
from planning.advisors.runbooks.ranking import rank, ranking_for
from planning.advisors.runbooks.symptoms import symptom_lines
from planning.advisors.runbooks.team.applying import TeamPages
from planning.advisors.runbooks.team.catalog import catalog_of, key_of
from planning.advisors.runbooks.wording import first_sentence, prose
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question
from planning.core.wording import shorten_between_words
from planning.library.runbook_format import Probe, Remedy, Runbook
from planning.library.runbooks import Library, address_of, library_for_run

MAX_REFERENCES = 2
# A team's procedure is theirs to follow. A model knows most of what a shipped runbook says.
MAX_TEAM_CHARACTERS, MAX_SHIPPED_CHARACTERS = 6_000, 1_500


def reference_facts(
    facts: Sequence[Fact], only: tuple[str, ...] = (), now: datetime | None = None, practice: bool = False
) -> list[Fact]:
    """None, unless more than shared words says that a runbook applies."""
    named = (fact.text for fact in facts if fact.kind is FactKind.INCIDENT and fact.source == "service")
    service = next(named, "").removeprefix("Service: ")
    ranking = rank(facts, service, only, now, practice)
    shell = shell_for(ranking, service, facts)
    return [_reference(runbook, shell) for runbook in _applying(lead_in(ranking, facts))]


def searched_runbook(
    words: str, facts: Sequence[Fact], service: str, only: tuple[str, ...], now: datetime
) -> Fact | None:
    """The runbook with this name, or else the one that the words describe best. The facts fill its commands."""
    allowed = (page for page in library_for_run(now).pages.values() if not only or page.slug in only)
    usable = (page for page in allowed if not page.services or service.lower() in page.services)
    named = [page for page in usable if key_of(words) in {key_of(page.slug), key_of(page.title)} - {""}]
    described = rank([Fact(id="F0", kind=FactKind.NOTE, text=words)], service, only, now).best(1)
    runbook = next(iter((*named, *(match.runbook for match in described))), None)
    return _reference(runbook, shell_for(rank(facts, service, only, now), service, facts)) if runbook else None


def team_words(question: Question) -> list[Fact]:
    """What the team wrote in the pages that this step may have quoted. It is not the advisor's claim."""
    if not catalog_of(library_for_run(question.now, question.practice)).entries:
        return []
    ranking = ranking_for(question)
    pages = [match.runbook for match in ranking.matches.values() if not match.runbook.shipped]
    shell = shell_for(ranking, question.service, question.facts)
    return [Fact(kind=FactKind.RUNBOOK, text="", passages=tuple(_passages(page, shell))) for page in pages]


def related_pages(
    in_force: Library, facts: Sequence[Fact], service: str, followed: str, only: tuple[str, ...]
) -> list[Runbook]:
    return TeamPages(catalog_of(in_force), facts, symptom_lines(facts), service, only).related(followed)


def _applying(lead: Lead) -> list[Runbook]:
    ours = [match.runbook for match in (lead.match, *lead.ranking.pages) if match and not match.runbook.shipped]
    if ours:
        return list({runbook.slug: runbook for runbook in ours}.values())[:MAX_REFERENCES]
    if lead.detection:
        # State that was read has its own fix, beside which a general runbook is noise.
        return [lead.runbook] if lead.runbook and lead.detection.basis != "state" else []
    return [lead.match.runbook] if lead.match and lead.match.shows("decisive", "strong") else []


def _reference(runbook: Runbook, shell: Shell) -> Fact:
    slug = runbook.slug
    return Fact(kind=FactKind.RUNBOOK, text=_digest(runbook, shell), source=slug, data={"runbook": slug})


def _digest(runbook: Runbook, shell: Shell) -> str:
    """Whole, or cut between steps and marked so. The warnings and the fix get room before the checks."""
    whose, room = (
        ("Runbook", MAX_SHIPPED_CHARACTERS) if runbook.shipped else ("The team's runbook", MAX_TEAM_CHARACTERS)
    )
    kind = "" if runbook.category == "unknown" else f" ({runbook.category})"
    address, summary = address_of(runbook.slug), shorten_between_words(first_sentence(runbook.summary), 200)
    lines = [f'{whose} "{runbook.title}"{kind}, at {address}: {summary}']
    groups = {
        "Warning": list(map(prose, runbook.avoid)),
        "Fix": [_step(remedy, runbook, shell) for remedy in runbook.remedies],
        "Check": [_step(check, runbook, shell) for check in runbook.checks],
    }
    for label, steps in groups.items():
        for number, step in enumerate(steps, start=1):
            line = f"{label} {number} of {len(steps)}: {step}"
            if len(line) > room:
                lines.append(f"CUT: {label} {number} to {len(steps)} not shown. Send the reader to {address}")
                break
            lines.append(line)
            room -= len(line)
    return "\n".join(lines)


def _step(step: Probe | Remedy, runbook: Runbook, shell: Shell) -> str:
    command = shell.command(runbook, step.commands)
    details = {"Risk": step.risk, "Undo": step.undo} if isinstance(step, Remedy) else {"Expect": step.expected}
    stated = (f"{name}: {prose(text)}" for name, text in details.items() if text and not runbook.shipped)
    return " ".join(filter(None, (*prose(step.text).split("\n"), command and f"`{command}`", *stated)))


def _passages(runbook: Runbook, shell: Shell) -> Iterator[str]:
    yield f'"{runbook.title}"'
    yield from map(prose, (runbook.summary, *runbook.avoid))
    for check in runbook.checks:
        yield from (prose(check.text), prose(check.expected))
    for remedy in runbook.remedies:
        yield from (prose(remedy.text), prose(remedy.risk), prose(remedy.undo))
        yield shell.command(runbook, remedy.commands) or ""
