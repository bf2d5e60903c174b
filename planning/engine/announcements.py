"""What is said when a run ends, on the incident's timeline and in Slack."""

from incidents.categories import category_words
from incidents.models import EntryKind
from planning.core.answers import Diagnosis
from planning.core.progress import Outcome, StepRecord, Steps
from planning.core.redaction import redact
from planning.core.specialists import DIAGNOSE
from planning.core.vote import count_ballots, decision_label
from planning.core.workflows import ADVICE, Kind, fetched_evidence, rechecked
from planning.library.runbooks import is_a_teams_own
from planning.models import Run


def latest_diagnosis(steps: Steps) -> Diagnosis | None:
    step = _diagnosing_step(steps)
    return Diagnosis.model_validate(step.output) if step else None


def checked_headline(steps: Steps) -> str:
    """Empty if the diagnosis has a finding or its headline has a warning, since only the page can mark those."""
    step = _diagnosing_step(steps)
    headline: str = step.output.get("headline", "") if step and not step.findings else ""
    return "" if step and any(each.kind != "culprit" and each.words in headline for each in step.warnings) else headline


def _diagnosing_step(steps: Steps) -> StepRecord | None:
    return next((step for step in reversed(steps) if step.role == DIAGNOSE and step.done), None)


def timeline_line(run: Run, steps: Steps, newer: Run | None) -> tuple[EntryKind, str] | None:
    completed = run.outcome == Outcome.COMPLETED
    if run.kind in ADVICE:
        # Not through `run.setup`, so that a run whose setup cannot be read can still end.
        waiver = run.setup_json.get("evidence_waived_by")
        note = f" {waiver} chose to go on without the required evidence."
        note = note if waiver and fetched_evidence(steps).blocking_reason else ""
        if newer:
            note += f" Run {newer.pk} is newer, and stays the current advice."
        return EntryKind.RUN, f"Run {run.pk}: {_summary(run, steps)}{note}"
    if run.kind == Kind.RECHECK:
        found = rechecked(steps)
        return EntryKind.RUN, f"Checked again. {found.summary if found else f'{run.state_label}. {run.error}'}".strip()
    if run.kind == Kind.VOTE:
        return EntryKind.VOTE, f"Vote: {decision_label(count_ballots(steps)) if completed else run.state_label}"
    if run.kind == Kind.NOTIFICATION and not completed:
        return EntryKind.NOTIFICATION, f"A Slack message was not delivered. {run.error}"
    if run.kind == Kind.NOTIFICATION and run.requested_by:
        return EntryKind.NOTIFICATION, "The update was posted to Slack."
    return None


def slack_note(run: Run, steps: Steps) -> str:
    return redact(_summary(run, steps))[:600]


def _summary(run: Run, steps: Steps) -> str:
    diagnosis = latest_diagnosis(steps)
    if run.error or diagnosis is None:
        return f"{run.state_label}. {run.error}".strip()
    note = run.setup_json.get("advisor_note", "")
    return f"{checked_headline(steps)} {run.state_label}. {_kind_of_cause(diagnosis)} {note}".strip()


def _kind_of_cause(diagnosis: Diagnosis) -> str:
    if diagnosis.category != "unknown":
        return f"Likely cause: {category_words(diagnosis.category)}, {diagnosis.confidence} confidence."
    if is_a_teams_own(diagnosis.runbook):
        return f"Likely cause: as in your runbook, {diagnosis.confidence} confidence."
    return "The kind of cause is not known."
