"""Sitrep's own way through a scenario: the built-in advisor, asked again after each output that it is shown.

It runs the commands that it asks for. When it has none that was recorded, it is given the good path's next look,
until it is sure and its first fix is a command with no blank to fill.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from incidents.models import Incident
from planning.advisors import runbooks
from planning.core.answers import Diagnosis, Mitigation, Plan, Verification
from planning.core.frozen import Frozen
from planning.core.progress import StepRecord, StepStatus
from planning.core.questions import StepRole
from planning.core.specialists import DIAGNOSE, MITIGATE, VERIFY
from planning.drills.available import kept_scenario
from planning.drills.console.answering import answer
from planning.drills.debrief.paths import PathStep, looks_before_acting, step_for
from planning.drills.scenarios.scenario import Scenario
from planning.drills.starting import alert_text
from planning.evidence.kinds.recorded import as_pasted
from planning.outgoing.attempt import Attempt
from planning.trials.rerun import rerun_of_case

MAX_LOOKS = 12
MAX_FIXES = 2


class _Advice(Frozen):
    plan: Plan
    diagnosis: Diagnosis | None = None
    mitigation: Mitigation = Mitigation(actions=())
    verification: Verification = Verification(assessment="")

    @property
    def is_ready(self) -> bool:
        command = next((fix.command for fix in self.mitigation.actions), None)
        is_whole = command is not None and not re.search(r"<[a-z][\w-]*>", command)
        return is_whole and self.diagnosis is not None and self.diagnosis.confidence == "high"

    @property
    def remark(self) -> str:
        if self.diagnosis is None:
            return "It cannot tell yet."
        return f"{self.diagnosis.headline or self.diagnosis.cause} ({self.diagnosis.confidence} confidence)"

    def checks(self, *, after: bool) -> list[str]:
        return [each.command for each in self.verification.checks if each.command and (each.when == "after") == after]

    @property
    def wanted(self) -> list[str]:
        # A request for output ends with the command that fetches it.
        asked = [question.reason.rpartition(": ")[2] for question in self.plan.missing_information]
        return [*self.checks(after=False), *asked]


@lru_cache(maxsize=64)
def advisor_path(digest: str) -> tuple[PathStep, ...]:
    scenario = kept_scenario(digest)
    shown, steps = [alert_text(scenario)], list[PathStep]()
    advice = _advise(scenario, shown)
    given = [step.text for step in looks_before_acting(digest)]
    while len(steps) < MAX_LOOKS:
        lines = advice.checks(after=False) if advice.is_ready else [*advice.wanted, *given]
        if (line := _first_new_look(scenario, lines, steps)) is None:
            break
        reply, kind = answer(scenario, scenario.start, line), "look" if line in advice.wanted else "given"
        shown.append(as_pasted(line, reply.output))
        earlier, advice = advice, _advise(scenario, shown)
        news = advice.remark if not steps or advice.remark != earlier.remark else ""
        steps.append(PathStep(kind, line, news, reply.subject))
    return (*steps, *_fix_and_check(scenario, advice))


def _first_new_look(scenario: Scenario, lines: list[str], taken: list[PathStep]) -> str | None:
    seen = {step.subject for step in taken}
    replies = ((line, answer(scenario, scenario.start, line)) for line in lines)
    return next((line for line, reply in replies if reply.kind == "look" and reply.subject not in seen), None)


def _fix_and_check(scenario: Scenario, advice: _Advice) -> Iterator[PathStep]:
    if not advice.mitigation.actions:
        yield PathStep("said", "It proposed no fix.")
    state = scenario.start
    for fix in advice.mitigation.actions[:MAX_FIXES]:
        reply = answer(scenario, state, fix.command) if fix.command else None
        if fix.command and reply and reply.action:
            yield step_for(fix.command, reply)
            state = reply.state
        else:
            yield PathStep("said", f"It proposed: {fix.action}", "The recording cannot say what this would have done.")
        if scenario.state(state).recovered:
            break
    checks = (step_for(line, answer(scenario, state, line)) for line in advice.checks(after=True))
    if state != scenario.start:
        yield from [step for step in checks if step.kind == "look"][:1]


def _advise(scenario: Scenario, shown: list[str]) -> _Advice:
    """Each step's question is answered here and now, since the built-in advisor waits on nothing. No row is saved."""
    alert = scenario.alert
    case = Incident(title=scenario.title, service=alert.service, priority=alert.priority, practice=True)
    rerun, done = rerun_of_case(case, "\n".join(shown), "runbooks"), list[StepRecord]()

    def ask(role: str) -> dict[str, object]:
        step = StepRecord(key=role, role=role, round=1)
        question = replace(rerun, step=step).question(after=done)
        output = runbooks.answer(question, Attempt()).model_dump(mode="json") if question else {}
        if role != StepRole.PLAN:
            done.append(step.model_copy(update={"status": StepStatus.DONE, "output": output}))
        return output

    plan = Plan.model_validate(ask(StepRole.PLAN))
    if not plan.steps:
        return _Advice(plan=plan)
    return _Advice(plan=plan, diagnosis=ask(DIAGNOSE), mitigation=ask(MITIGATE), verification=ask(VERIFY))
