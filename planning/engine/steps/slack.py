"""Posts a notification that an earlier release queued as a run. Its text is the run's report."""

from planning.engine.steps.step_kind import StepContext, StepKind, StepResult
from planning.notify.slack import post_to_slack
from planning.outgoing.attempt import Attempt


def perform(context: StepContext, attempt: Attempt) -> StepResult:
    post_to_slack(context.run.report, attempt)
    return StepResult()


KIND = StepKind(perform)
