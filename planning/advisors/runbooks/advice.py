"""What to do about a diagnosis, how to check it, and what to tell others."""

from collections.abc import Sequence

from planning.advisors.runbooks.commands import shell_for
from planning.advisors.runbooks.phrases import says
from planning.advisors.runbooks.ranking import Ranking, ranking_for
from planning.advisors.runbooks.reading import read
from planning.advisors.runbooks.releases import may_be_repaired, rollback, suspicion_of, undoes_release, were_fetched
from planning.advisors.runbooks.wording import first_sentence, lower_first, naming, prose
from planning.core.answers import Action, Check, Diagnosis, Mitigation, Update, Verification
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question
from planning.core.runbooks import Remedy, Runbook
from planning.core.specialists import DIAGNOSE, MITIGATE

MAX_ITEMS = 12
_UNSTATED = "The runbook does not say."
_TRIED_IN_VAIN = {"ROLLBACK": "rollback futile", "RESTART": "restart futile", "SCALE_UP": "scaled futile"}
_ESCALATE = Action(
    action="Bring in the team that owns the service. The runbooks have no further action to offer.",
    risk="None to the system.",
    undo="Nothing to undo.",
)
_NEXT_UPDATE = {"P1": "Within 30 minutes", "P2": "Within an hour"}
_STANDING = {"high": "The evidence so far suggests that", "medium": "Our leading theory is that"}


def mitigate(question: Question) -> Mitigation:
    ranking = ranking_for(question)
    runbook, cites = _diagnosed(question, ranking)
    if not runbook:
        return Mitigation(actions=(_ESCALATE,))
    shell = shell_for(ranking, question.service)
    actions = tuple(
        Action(
            action=prose(remedy.text),
            risk=prose(remedy.risk) or _UNSTATED,
            undo=prose(remedy.undo) or _UNSTATED,
            command=shell.command(runbook, remedy.commands),
        )
        for remedy in open_remedies(runbook, cites, question.facts, ranking)[:MAX_ITEMS]
    )
    return Mitigation(actions=actions or (_ESCALATE,), avoid=tuple(map(prose, runbook.avoid[:MAX_ITEMS])))


def open_remedies(runbook: Runbook, cites: Sequence[str], facts: Sequence[Fact], ranking: Ranking) -> list[Remedy]:
    """The runbook's remedies, and the rollback of a cited release, without those that have not helped."""
    remedies = list(runbook.remedies)
    if release := _cited_release(cites, facts):
        remedies = [r for r in remedies if not r.vote or r.vote.action != "ROLLBACK"]
        remedies.insert(len(remedies) if may_be_repaired(release, facts) else 0, rollback(release, facts))
    elif were_fetched(facts) and runbook.shipped and runbook.category != "bad_deploy":
        # The releases are known, and none of them is to blame.
        remedies = [remedy for remedy in remedies if not undoes_release(remedy)]
    verdicts = [fact.data for fact in facts if fact.kind is FactKind.OBSERVATION and fact.data.get("item") == "action"]
    failed = {data.get("text", "").strip().casefold() for data in verdicts if data.get("verdict") == "failed"}
    readings = [read(line.text) for line in ranking.lines]
    useless = {vote for vote, text in _TRIED_IN_VAIN.items() if any(says(line, text) for line in readings)}
    return [r for r in remedies if prose(r.text).casefold() not in failed and not (r.vote and r.vote.action in useless)]


def verify(question: Question) -> Verification:
    ranking = ranking_for(question)
    runbook, _ = _diagnosed(question, ranking)
    afterwards = Check(
        check=f"After any action, watch the symptom that opened this incident on {question.service}.",
        expected="It should fade, and stay away for longer than it took to appear.",
    )
    if not runbook or not runbook.checks:
        return Verification(
            assessment="No runbook gives checks for this cause, so it is untested.", checks=(afterwards,)
        )
    shell = shell_for(ranking, question.service)
    checks = (
        Check(
            check=prose(probe.text),
            command=shell.command(runbook, probe.commands),
            expected=prose(probe.expected) or _UNSTATED,
        )
        for probe in runbook.checks[:MAX_ITEMS]
    )
    assessment = (
        "The diagnosis is inferred from the cited facts. Run these checks before acting: each says what you should "
        "see if it is right. If you see something else, mark the check as failed and ask again."
    )
    return Verification(assessment=assessment, checks=(*checks, afterwards))


def communicate(question: Question) -> Update:
    diagnosis, mitigation = question.results.get(DIAGNOSE), question.results.get(MITIGATE)
    runbook, cites = _diagnosed(question, ranking_for(question))
    impact = f"We are working on a {question.priority} incident in {question.service}: {question.title.rstrip('.')}."
    known, proposed = "We do not know the cause yet.", "We are gathering evidence before changing anything."
    if runbook and isinstance(diagnosis, Diagnosis):
        impact = f"{impact} {prose(runbook.impact) if runbook.shipped else ''}".strip()
        known = naming(question.service, _known(runbook, diagnosis, cites, question.facts))
    if isinstance(mitigation, Mitigation) and mitigation.actions:
        action = first_sentence(mitigation.actions[0].action)
        proposed = f"Our next step would be: {action}"
        if runbook and runbook.shipped and not action.startswith(("If ", "For ")):
            proposed = f"If our checks bear this out, we plan to {lower_first(action)}"
    wait = _NEXT_UPDATE.get(question.priority, "By the next working day")
    return Update(impact=impact, known=known, proposed=proposed, next_update=f"{wait}, or sooner if anything changes.")


def _known(runbook: Runbook, diagnosis: Diagnosis, cites: Sequence[str], facts: Sequence[Fact]) -> str:
    if not runbook.shipped:
        return f'The symptoms look like a problem that we have a procedure for: "{runbook.title}". We are checking.'
    standing = _STANDING.get(diagnosis.confidence, "The cause is still unclear. One possibility is that")
    release = _cited_release(cites, facts)
    origin = f" {suspicion_of(release, facts)}." if release else ""
    return f"{standing} {lower_first(first_sentence(runbook.summary))}{origin} We are still checking this."


def _diagnosed(question: Question, ranking: Ranking) -> tuple[Runbook | None, tuple[str, ...]]:
    """The diagnosis's runbook and citations. If that runbook has gone since, another of its category stands in."""
    diagnosis = question.results.get(DIAGNOSE)
    if not isinstance(diagnosis, Diagnosis):
        return None, ()
    same_kind = (cause for cause in ranking.causes if cause.runbook.category == diagnosis.category != "unknown")
    match = ranking.matches.get(diagnosis.runbook) or next(same_kind, None)
    return match.runbook if match else None, diagnosis.cites


def _cited_release(cites: Sequence[str], facts: Sequence[Fact]) -> Fact | None:
    return next((fact for fact in facts if fact.kind is FactKind.DEPLOYMENT and fact.data and fact.id in cites), None)
