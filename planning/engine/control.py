"""What a person can do to a run that has been accepted."""

from django.db import transaction

from incidents.changes import Conflict, lock_incident, record
from incidents.inputs import InvalidInput
from incidents.models import EntryKind, Incident
from planning.core.progress import Outcome
from planning.core.workflows import ADVICE
from planning.engine.advance import start_next_in_lane, stop
from planning.engine.reading import lock_run
from planning.engine.standing_reports import standing_reports
from planning.engine.start import start_recommendation
from planning.evidence.practice import CONSOLE
from planning.models import ReportState, Run, RunStatus


@transaction.atomic
def cancel_run(run: Run, *, actor: str = "") -> Run:
    """Stop a run and keep what it finished. A run that has ended stays as it is."""
    run = lock_run(run.pk, run.incident_id)
    if not run.ended:
        stop(run, Outcome.CANCELLED, f"Cancelled by {actor}." if actor else "")
    return run


@transaction.atomic
def cancel_advice(incident: Incident, reason: str) -> None:
    lock_incident(incident.pk)
    # Waiting runs go first, or ending the active one would start the next.
    for run in incident.runs.filter(kind__in=ADVICE).exclude(status=RunStatus.ENDED).order_by("-status").only("id"):
        stop(lock_run(run.pk, incident.pk), Outcome.CANCELLED, reason)


def resume_run(run: Run, *, actor: str = "") -> Run:
    """Take a recommendation up again. One that has used its three rounds keeps them, and goes on as a new run."""
    if not (run.resumable and run.ran_out_of_rounds):
        return _continue_run(run, actor)
    # A new run is the newest, so it must not put an old report ahead of the one that corrected it.
    return repeat_run(run.overtaken_by() or run, actor=actor)


def repeat_run(
    run: Run,
    *,
    actor: str,
    answers: str = "",
    use_runbooks: bool = False,
    waive_evidence: bool = False,
    afresh: bool = False,
) -> Run:
    """A new run with the same reports, today's facts, and any answers to the run's questions.

    Answers go to the advisor that asked. Otherwise the runbooks were a choice for one run, as the model may be back.
    """
    chose_runbooks = use_runbooks or (bool(answers) and run.advisor == "runbooks" and not run.setup.advisor_note)
    return start_recommendation(
        Incident.with_practice.get(runs=run),
        answers or _report_to_repeat(run),
        actor=actor,
        advisor="runbooks" if chose_runbooks else None,
        waive_evidence=waive_evidence,
        clicked=True,
        afresh=afresh,
        repeats=run,
        lab_sources=tuple(name for name in run.setup.sources if run.setup.practice and name != CONSOLE),
        automatic=not answers and run.report_state == ReportState.AUTOMATIC,
    )


def _report_to_repeat(run: Run) -> str:
    if run.report_state != ReportState.WITHDRAWN:
        return run.report
    if newest := standing_reports(run.incident_id).first():
        return newest.report
    raise InvalidInput("Every report has been withdrawn. Paste a new one.")


@transaction.atomic
def _continue_run(run: Run, actor: str) -> Run:
    """From the steps that did not finish."""
    run = lock_run(run.pk, run.incident_id)
    if not run.ended:
        return run
    if not run.resumable or run.incident is None:
        raise Conflict(f"Run {run.pk} cannot be resumed: only a recommendation that ended without advice can.")
    run.status, run.outcome, run.error, run.ended_at, run.inline = RunStatus.WAITING, "", "", None, False
    run.save(update_fields=["status", "outcome", "error", "ended_at", "inline"])
    record(run.incident, EntryKind.RUN, f"Run {run.pk} resumed.", actor=actor, link=run.get_absolute_url())
    start_next_in_lane(run)
    run.refresh_from_db(fields=["status", "deadline", "outcome", "error", "ended_at"])
    return run
