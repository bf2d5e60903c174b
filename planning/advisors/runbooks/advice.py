"""What to do about a diagnosis, and how to check it."""

import re
from collections.abc import Iterator

from planning.advisors.runbooks.bare_cause import general_runbook
from planning.advisors.runbooks.blame import blamed_release
from planning.advisors.runbooks.commands import Shell, shell_for
from planning.advisors.runbooks.lead import Lead, diagnosed_lead
from planning.advisors.runbooks.releases import cited_release, may_be_repaired, rollback
from planning.advisors.runbooks.remedies import open_remedies, reported_useless
from planning.advisors.runbooks.wording import prose
from planning.core.answers import Action, Check, Diagnosis, Mitigation, Verification
from planning.core.detections import fill_action, fill_check
from planning.core.observations import was_tried_in_vain
from planning.core.questions import Question
from planning.core.specialists import DIAGNOSE
from planning.library.runbook_format import Remedy, Runbook
from planning.library.runbooks import address_of

MAX_ITEMS = 12
# A team's procedure is given whole, up to this many steps.
MAX_TEAM_ITEMS = 60
CHECK_FIRST = "Check before changing anything:"
_UNSTATED = "The runbook does not say."
_ESCALATE = Action(
    action="Bring in the team that owns the service. The runbooks have no further action to offer.",
    risk="None to the system.",
    undo="Nothing to undo.",
)
UNCOVERED = Action(
    action="No runbook matches the stated cause. Agree on a fix with the team that owns the service.",
    risk="None to the system.",
    undo="Nothing to undo.",
)


def mitigate(question: Question) -> Mitigation:
    lead, diagnosis = diagnosed_lead(question), question.results.get(DIAGNOSE)
    if not lead or not isinstance(diagnosis, Diagnosis):
        return Mitigation(actions=(_ESCALATE,))
    if not lead.detection and not lead.runbook:
        return Mitigation(actions=(UNCOVERED,))
    shell = shell_for(lead.ranking, question.service, question.facts)
    actions = _with_blamed_release(_actions(lead, diagnosis, question, shell), lead, question, shell)
    # Nobody should change production on a guess.
    if (_is_a_guess(lead, diagnosis) or _page_needs_a_look(lead, actions)) and (
        check := next(_checks(lead, shell), None)
    ):
        actions = [_as_action(check), *(action for action in actions if not _only_runs(action, check))]
    actions = [action for action in actions if not was_tried_in_vain(action, question.facts)]
    avoid = lead.detection.avoid if lead.detection else ()
    if lead.runbook and _follows_runbook(lead):
        avoid += tuple(map(prose, lead.runbook.avoid))
    if cut := _cut_notice(lead, len(actions)):
        actions[MAX_TEAM_ITEMS:] = [Action(action=cut, risk=_UNSTATED, undo=_UNSTATED)]
    if not _is_the_teams(lead):
        actions, avoid = actions[:MAX_ITEMS], avoid[:MAX_ITEMS]
    return Mitigation(actions=tuple(actions) or (_ESCALATE,), avoid=avoid)


def verify(question: Question) -> Verification:
    lead = diagnosed_lead(question)
    checks = list(_checks(lead, shell_for(lead.ranking, question.service, question.facts)))
    if cut := _cut_notice(lead, len(checks)):
        checks[MAX_TEAM_ITEMS:] = [Check(check=cut, expected=_UNSTATED)]
    checks = checks if _is_the_teams(lead) else checks[:MAX_ITEMS]
    afterwards = Check(
        check=f"After any action, watch the symptom that opened this incident on {question.service}.",
        when="after",
        expected="It should fade, and stay away for longer than it took to appear.",
    )
    if not checks:
        return Verification(
            assessment="No runbook gives checks for this cause, so it is untested.", checks=(afterwards,)
        )
    basis = "read from the cited output" if _was_read(lead) else "inferred from the cited facts"
    basis = f"as {lead.statement.by} stated it" if lead.statement else basis
    assessment = (
        f"The diagnosis is {basis}. Each check says what you should see. "
        "If you see something else, mark the check as failed and ask again."
    )
    return Verification(assessment=assessment, checks=(*checks, afterwards))


def _is_a_guess(lead: Lead, diagnosis: Diagnosis) -> bool:
    """A person who names only the kind of failure leaves the runbook to be guessed."""
    is_bare = lead.statement is not None and bool(general_runbook(lead.statement))
    return diagnosis.confidence == "low" or (is_bare and not lead.detection)


def _page_needs_a_look(lead: Lead, actions: list[Action]) -> bool:
    """The team's page gives no action, or its first depends on what is found."""
    return _is_the_teams(lead) and (not actions or actions[0].action.startswith("If "))


def _cut_notice(lead: Lead, count: int) -> str:
    if not lead.runbook or not _is_the_teams(lead) or count <= MAX_TEAM_ITEMS:
        return ""
    return f"The procedure is cut here. Read all of it before you start: {address_of(lead.runbook.slug)}"


def _is_the_teams(lead: Lead) -> bool:
    return bool(lead.runbook and not lead.runbook.shipped)


def _actions(lead: Lead, diagnosis: Diagnosis, question: Question, shell: Shell) -> list[Action]:
    """A detection knows its own fix. Its runbook's general remedies are for when that has not helped."""
    facts, runbook = question.facts, lead.runbook
    fixes = [fill_action(action, shell.objects) for action in lead.detection.actions] if lead.detection else []
    untried = [action for action in fixes if not was_tried_in_vain(action, facts)]
    if runbook is None:
        return untried
    remedies = [_remedy_action(r, runbook, shell) for r in open_remedies(runbook, diagnosis.cites, facts, lead.ranking)]
    if not runbook.shipped:
        return remedies if lead.page_first and remedies else untried + remedies
    if not untried:
        return [remedy for remedy in remedies if _operation(remedy) not in filter(None, map(_operation, fixes))]
    if _was_read(lead):
        return untried
    # A signature's fix does not know what the reporter says was tried.
    if remedies and reported_useless(lead.ranking):
        return remedies
    if release := cited_release(diagnosis.cites, facts):
        undo = _remedy_action(rollback(release, facts), runbook, shell)
        return [*untried, undo] if may_be_repaired(release, facts) else [undo, *untried]
    return untried


def _with_blamed_release(actions: list[Action], lead: Lead, question: Question, shell: Shell) -> list[Action]:
    """Output shows what is broken, but only the person knew that a release broke it."""
    release = blamed_release(lead.statement, question.facts)
    if not release or not lead.runbook or not lead.runbook.shipped or "ROLLBACK" in reported_useless(lead.ranking):
        return actions
    undo = _remedy_action(rollback(release, question.facts), lead.runbook, shell)
    return actions if undo in actions else [undo, *actions]


def _operation(action: Action) -> list[str]:
    """A command's program and verbs, which two spellings of one remedy share."""
    return re.findall(r"(?<!\S)(?<!\s-\w )[a-z]+(?!\S)", action.command or "")


def _checks(lead: Lead, shell: Shell) -> Iterator[Check]:
    if lead.detection and not (lead.page_first and lead.runbook and lead.runbook.checks):
        for check in lead.detection.checks:
            when = check.when or ("after" if check.check.startswith("Afterwards") else "before")
            yield fill_check(check, shell.objects).model_copy(update={"when": when})
    if lead.runbook and _follows_runbook(lead):
        for probe in lead.runbook.checks:
            command = shell.command(lead.runbook, probe.commands)
            expected = prose(probe.expected) or _UNSTATED
            yield Check(check=prose(probe.text), when="before", command=command, expected=expected)


def _was_read(lead: Lead) -> bool:
    return bool(lead.detection and lead.detection.basis == "state")


def _follows_runbook(lead: Lead) -> bool:
    """A team knows its own systems, so its runbook is used beside any detection."""
    return bool(lead.runbook and not (lead.detection and lead.runbook.shipped))


def _remedy_action(remedy: Remedy, runbook: Runbook, shell: Shell) -> Action:
    return Action(
        action=prose(remedy.text),
        risk=prose(remedy.risk) or _UNSTATED,
        undo=prose(remedy.undo) or _UNSTATED,
        command=shell.command(runbook, remedy.commands),
    )


def _as_action(check: Check) -> Action:
    text = f"{CHECK_FIRST} {check.check}"
    return Action(action=text, command=check.command, risk="None, as it only reads.", undo="Nothing to undo.")


def _only_runs(action: Action, check: Check) -> bool:
    return bool(action.command) and action.command == check.command
