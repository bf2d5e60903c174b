"""Gives an event a service and a priority."""

from incidents.models import Incident
from planning.core.answers import Triage
from planning.core.facts import Fact, FactKind
from planning.core.questions import Question
from planning.engine.service_facts import service_facts
from planning.engine.steps.advisor import ask_advisor, build_question
from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.outgoing.attempt import Attempt

_SERVICES_TO_OFFER = 50


def question(context: StepContext) -> Question:
    if context.config.practice:
        return build_question(context)
    recent = Incident.objects.order_by("-id").values_list("service", flat=True)[:1000]
    services = [service for service in dict.fromkeys(recent) if service != "unknown"][:_SERVICES_TO_OFFER]
    return build_question(context, choices=dict.fromkeys(services, ""))


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    config = context.config
    triage = Triage.model_validate(ask_advisor(context, question(context), attempt))
    triage = triage.model_copy(update={"service": " ".join(triage.service.split())[:100] or config.service})
    text = f"{'Triage suggests' if config.classified else 'Triaged as'} {triage.priority} on {triage.service}"
    facts = [Fact(kind=FactKind.INCIDENT, source="triage", text=text)]
    if not config.classified:
        facts += service_facts(config.changed(service=triage.service), context.run.incident_id)
    return StepResult(output=triage, new_facts=facts)


KIND = StepKind(perform, question)
