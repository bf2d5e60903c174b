"""What to tell others."""

from collections.abc import Sequence

from planning.advisors.runbooks.advice import CHECK_FIRST, UNCOVERED
from planning.advisors.runbooks.lead import Lead, diagnosed_lead
from planning.advisors.runbooks.releases import cited_release, suspicion_of
from planning.advisors.runbooks.wording import first_sentence, lower_first, naming, prose
from planning.core.answers import Diagnosis, Mitigation, Update
from planning.core.detections import Depth
from planning.core.facts import Fact
from planning.core.questions import Question
from planning.core.specialists import DIAGNOSE, MITIGATE

_STANDING = {
    "high": "The evidence so far points to one cause.",
    "medium": "We have a leading theory.",
    "low": "The cause is still unclear.",
}


def communicate(question: Question) -> Update:
    diagnosis, mitigation = question.results.get(DIAGNOSE), question.results.get(MITIGATE)
    lead = diagnosed_lead(question)
    # In quotation marks, the title is the reporter's claim and not ours.
    title = question.title.rstrip(".")
    impact = f'We are working on a {question.priority} incident in {question.service}: "{title}".'
    known, proposed = "We do not know the cause yet.", "We are gathering evidence before changing anything."
    if lead and isinstance(diagnosis, Diagnosis):
        known = _known(lead, diagnosis, question.facts, question.service)
        if lead.runbook and lead.runbook.shipped and diagnosis.confidence != "low" and not _is_a_warning(lead):
            impact = f"{impact} {prose(lead.runbook.impact)}".strip()
    if lead.statement:
        known = f"A responder has identified the cause: {lead.statement.quoted}."
        proposed = "Our next step would be to choose a fix."
    action = mitigation.actions[0].action if isinstance(mitigation, Mitigation) and mitigation.actions else ""
    if lead.runbook and not lead.runbook.shipped and (lead.page_first or not lead.detection):
        # Its steps have conditions, and are written for responders.
        proposed = f'We would follow our procedure "{lead.runbook.title}".'
    elif action and action != UNCOVERED.action and not action.startswith(CHECK_FIRST):
        proposed = f"Our next step would be: {action if lead.detection else first_sentence(action)}"
    return Update(impact=impact, known=known, proposed=proposed)


def _is_a_warning(lead: Lead) -> bool:
    """Its runbook describes the failure, which has not happened."""
    return bool(lead.detection and lead.detection.depth is Depth.WARNING)


def _known(lead: Lead, diagnosis: Diagnosis, facts: Sequence[Fact], service: str) -> str:
    runbook = lead.runbook
    if lead.detection or not runbook:
        cause = diagnosis.headline
    elif runbook.shipped:
        cause = f"One possibility is that {naming(service, lower_first(first_sentence(runbook.summary)))}"
    else:
        return f'The symptoms look like a problem that we have a procedure for: "{runbook.title}". We are checking.'
    release = cited_release(diagnosis.cites, facts)
    origin = f" {suspicion_of(release, facts)}." if release else ""
    return f"{_STANDING[diagnosis.confidence]} {cause}{origin} We are still checking this."
