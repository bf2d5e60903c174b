"""The request that a prompt makes for an incident, built by the engine's own code and never sent."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from incidents.models import Incident
from planning.advisors.model import build_request
from planning.core.facts import extend_facts
from planning.core.faults import Fault
from planning.core.progress import StepRecord
from planning.core.questions import StepRole
from planning.core.setup import Prompt
from planning.core.turns import FETCH
from planning.core.workflows import effective_config
from planning.engine.snapshot import history_facts, reported_facts, take_config, timeline_facts
from planning.engine.standing_reports import with_earlier_reports
from planning.engine.start import latest_advice
from planning.engine.steps.fetching import Fetched
from planning.library.prompts import RolePrompt
from planning.models import Step
from planning.trials.past_runs import facts_before, runs_using, step_using
from planning.trials.rerun import Rerun


class Preview(NamedTuple):
    request: dict[str, Any]
    # The step that was taken again. None when the incident has had no step with this prompt.
    step: Step | None


def preview_request(incident: Incident, prompt: RolePrompt, text: Prompt) -> Preview:
    """Raises Fault, with the reason, when there would be no request."""
    step = _latest_step(incident, prompt)
    earlier = [other.record for other in step.run.steps.filter(pk__lt=step.pk)] if step else []
    rerun = _rerun_of_step(step, earlier, prompt) if step else _rerun_of_incident(incident, prompt)
    rerun = (rerun.with_runbooks() if prompt.in_loop else rerun).with_prompt(prompt.name, text)
    if question := rerun.question(run=step.run if step else None, after=earlier):
        return Preview(build_request(question), step)
    reason = "a rule routes its service" if prompt.name == StepRole.ROUTE else "none of the specialist's sources exists"
    raise Fault(f"This incident would make no such request, since {reason}.")


def _latest_step(incident: Incident, prompt: RolePrompt) -> Step | None:
    wanted = step_using(prompt)
    steps = Step.objects.filter(run__in=runs_using(prompt).filter(incident=incident), role=wanted.role)
    steps = steps.exclude(key__endswith=FETCH)
    return (steps.filter(task=wanted.task) if wanted.task else steps).select_related("run").last()


def _rerun_of_step(step: Step, earlier: Sequence[StepRecord], prompt: RolePrompt) -> Rerun:
    run, steps = step.run, step.run.steps.all()
    # Facts are only appended, so those that were fetched after this step began are the last ones.
    began = step.started_at
    later = [each for each in steps if each.role == StepRole.QUERY and began and (each.finished_at or began) > began]
    unseen = sum(Fetched.model_validate(query.output).fact_count for query in later)
    facts = facts_before(prompt, run.facts[: len(run.facts) - unseen])
    return Rerun(effective_config(run.setup, earlier).changed(advisor="model"), facts, step.record)


def _rerun_of_incident(incident: Incident, prompt: RolePrompt) -> Rerun:
    config, advice = effective_config(take_config(incident, "model"), []), latest_advice(incident)
    step = step_using(prompt)
    if prompt.name == StepRole.QUERY:
        if not (asker := next((each.name for each in config.specialists if each.tools), None)):
            raise Fault("This prompt is used only for a specialist with tools, and there is none.")
        step = step.model_copy(update={"key": f"1:{asker}:{StepRole.QUERY}"})
    elif prompt.is_specialist and step.role not in config.team:
        raise Fault(f"This incident's routing profile does not offer {step.role}.")
    report = advice.report if advice else ""
    facts = reported_facts(incident, config, with_earlier_reports(incident, report), timeline_facts(incident))
    facts += history_facts(incident, report)
    return Rerun(config, extend_facts((), facts), step, based_on=advice)
