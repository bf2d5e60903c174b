"""Accepts work. When one of these functions has committed, the run will reach an outcome."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from incidents.changes import Conflict, lock_incident, touch
from incidents.models import Incident
from planning.core.facts import Fact, FactKind, extend_facts
from planning.core.progress import StepRecord
from planning.core.setup import AdvisorName, RunConfig
from planning.core.situation import Situation
from planning.core.stated_cause import STATED_CAUSE
from planning.core.workflows import ADVICE, Kind, decide, fetched_evidence, waived_by
from planning.engine.advance import activate
from planning.engine.alert_states import with_alert_states
from planning.engine.allowance import why_not_the_model
from planning.engine.practice import PRACTICE_URGENCY, refuse_unless_allowed
from planning.engine.queue import wake_workers_on_commit
from planning.engine.service_facts import with_service_facts
from planning.engine.snapshot import (
    EARLIER_REPORT,
    gathered_facts,
    history_facts,
    newest_entry_id,
    reported_facts,
    runbook_facts,
    take_config,
    timeline_facts,
)
from planning.engine.standing_reports import Report, mark_repeats, with_earlier_reports, withdraw_other_reports
from planning.engine.step_rows import add_steps
from planning.evidence import offered_lookups, source_names
from planning.evidence.practice import CONSOLE
from planning.models import Lane, ReportState, Run, RunStatus

MAX_UNFINISHED_RUNS = 50
TRIAL_URGENCY = 9
# The runbook advisor can finish between the two halves of a double click.
DOUBLE_CLICK = timedelta(seconds=0.8)
_RECORDED = "The advisor's replies are recorded, model-written for this lab, and some are wrong on purpose."


class Busy(Exception):
    """The incident has as many unfinished runs as it may."""


def start_recommendation(
    incident: Incident,
    report: str,
    *,
    actor: str = "",
    advisor: AdvisorName | None = None,
    waive_evidence: bool = False,
    triage: bool = False,
    inline: bool = False,
    clicked: bool = False,
    afresh: bool = False,
    automatic: bool = False,
    repeats: Run | None = None,
    recording: str = "",
    lab_sources: tuple[str, ...] = (),
) -> Run:
    """Start the loop, or queue it behind the one under way. The same request again returns the same run.

    The run also sees the incident's earlier reports, unless it starts `afresh`, which withdraws them.
    Only a drill may have a `recording` to advise it, or `lab_sources`.
    """
    service = None if triage else incident.service
    note = why_not_the_model() if automatic and not clicked else ""
    setup = take_config(incident, "runbooks" if note or recording else advisor)
    setup = setup.changed(
        advisor_note=note or setup.advisor_note,
        sources=_practice_sources(setup, lab_sources) if incident.practice else source_names(service, incident.pk),
        evidence_waived_by=(actor or "An operator") if waive_evidence else _standing_waiver(repeats),
    )
    if recording:
        setup = setup.changed(advisor="recorded", recording=recording, advisor_note=_RECORDED)
    setup = _with_lookups(setup, service)
    seen = newest_entry_id(incident)
    # An automatic run's report only says what started it, which is no fact about the incident.
    told = "" if automatic else report
    reports = [Report(told)] if afresh else with_earlier_reports(incident, told)
    facts = reported_facts(incident, setup, reports, timeline_facts(incident))
    facts += list(history_facts(incident, told, facts))
    # Otherwise the service is not settled until the triage step, which adds these.
    if setup.classified or not triage:
        facts = with_service_facts(facts, setup, incident.pk)
    kind = Kind.EVENT if triage else Kind.RECOMMENDATION
    run = _draft(kind, setup, _with_runbooks(setup, facts), report=report, requested_by=actor, last_entry_id=seen)
    run.lane, run.inline = Lane.ADVICE, inline
    run.report_state = ReportState.AUTOMATIC if automatic else ReportState.STANDING
    with transaction.atomic():
        if afresh:
            withdraw_other_reports(incident, report, actor=actor)
        # Events are told apart by their request ids, not their text.
        return _accept(incident, run, merge_repeats=not triage, clicked=clicked, repeats=repeats)


def start_vote(incident: Incident, report: str, *, actor: str = "", clicked: bool = False) -> Run:
    advice = latest_advice(incident)
    fetched = [f for f in advice.facts if f.kind in (FactKind.DEPLOYMENT, FactKind.EVIDENCE)] if advice else []
    detected = (FactKind.DETECTION, FactKind.EXCERPT)
    fetched += (f for f in fetched_evidence(advice.records() if advice else ()).facts if f.kind in detected)
    setup, reports = take_config(incident), with_earlier_reports(incident, report)
    facts = [*reported_facts(incident, setup, reports, timeline_facts(incident)), *fetched]
    facts += gathered_facts(setup, facts)
    run = _draft(Kind.VOTE, setup, with_service_facts(facts, setup, incident.pk), report=report, requested_by=actor)
    return _accept(incident, run, clicked=clicked)


def start_message(
    incident: Incident, text: str, *, actor: str = "", clicked: bool = False, situation: Situation | None = None
) -> Run:
    """The runbooks quote `situation` when asked for a summary. A model writes its own from the facts."""
    # The advice cites its own run's facts, so the conversation keeps their numbers.
    advice = latest_advice(incident)
    facts = list(advice.facts if advice else ())
    newest = incident.runs.filter(kind__in=ADVICE).defer("report").order_by("-id").first()
    reported = [fact for fact in newest.facts if fact.source == "report"] if newest else []
    known = {fact.text for fact in facts}
    setup = _with_lookups(take_config(incident), incident.service)
    setup = setup.changed(situation=situation) if setup.advisor == "runbooks" else setup
    facts += (fact for fact in (*reported_facts(incident, setup), *reported) if fact.text not in known)
    facts += timeline_facts(incident, after=advice.last_entry_id if advice else 0)
    facts += gathered_facts(setup, facts)
    run = _draft(Kind.MESSAGE, setup, facts, report=text, requested_by=actor, based_on=advice)
    run.lane = Lane.CONVERSATION
    return _accept(incident, run, merge_repeats=clicked, clicked=clicked)


def start_recheck(advice: Run, *, actor: str = "", clicked: bool = False, typed_again: Sequence[int] = ()) -> Run:
    """Read the sources afresh for this run's detections. While that is under way, asking again returns the same run.

    In a drill, `typed_again` has the ids of the commands that show how things are now.
    """
    incident = Incident.with_practice.get(runs=advice)
    if not advice.ended:
        raise Conflict("This run has not ended, so there is nothing to compare with yet.")
    if incident.practice and not typed_again:
        raise Conflict("This advice rests on no output from the console, so there is nothing to run again.")
    config = advice.effective_config()
    if not (sources := (CONSOLE,) if incident.practice else source_names(config.service, incident.pk)):
        raise Conflict(f"No source is set up for {incident.service}. Paste fresh output instead.")
    setup = config.changed(advisor="runbooks", accepted_at=timezone.now(), sources=sources)
    setup = setup.changed(prompts={}, profiles=(), gathered=(*config.gathered, *typed_again))
    # These tell a source where to look again.
    facts = [fact for fact in advice.facts if fact.detection or fact.survey]
    facts += _alerts_now(incident, advice)
    run = _draft(Kind.RECHECK, setup, facts, report=f"Run {advice.pk}", requested_by=actor, based_on=advice)
    return _accept(incident, run, clicked=clicked)


@transaction.atomic
def start_trial(config: RunConfig, facts: Sequence[Fact], only_step: StepRecord | None, **fields: Any) -> Run:
    """Start the loop, or only this step, on no incident. `trials/rerun.py` is its one caller."""
    run = _draft(Kind.SINGLE_CALL if only_step else Kind.TRIAL, config, facts, **fields)
    run.urgency = TRIAL_URGENCY
    if only_step:
        # A single call ends with the step under one key, and asks for a diagnosis only if that key is free.
        key = decide(Kind.SINGLE_CALL, config, []).steps[0].key
        run.save()
        add_steps(run, config, [only_step.model_copy(update={"key": key})])
        if not run.inline:
            wake_workers_on_commit(1)
    activate(run)
    return run


def latest_advice(incident: Incident) -> Run | None:
    """The newest finished run that reached a diagnosis."""
    return incident.runs.filter(kind__in=ADVICE, status=RunStatus.ENDED).exclude(category="").order_by("-id").first()


def _standing_waiver(repeats: Run | None) -> str:
    """Running again keeps a waiver in its author's name, until the source has answered once."""
    return waived_by(repeats.setup, repeats.records()) if repeats else ""


def _alerts_now(incident: Incident, advice: Run) -> list[Fact]:
    """With those of the advice that newer entries have pushed out of the timeline's facts, as they may still fire."""
    newest = [fact for fact in timeline_facts(incident) if fact.kind is FactKind.ALERT]
    ids = {fact.data.get("alert") for fact in newest}
    advised = (fact for fact in advice.facts if fact.kind is FactKind.ALERT and "quiet" not in fact.data)
    return [*with_alert_states([fact for fact in advised if fact.data.get("alert") not in ids]), *newest]


def _practice_sources(setup: RunConfig, lab_sources: Sequence[str]) -> tuple[str, ...]:
    return (*lab_sources, CONSOLE) if setup.gathered else tuple(lab_sources)


def _with_lookups(setup: RunConfig, service: str | None) -> RunConfig:
    if setup.advisor != "model" or setup.practice:
        return setup
    return setup.changed(lookups=offered_lookups(service, setup.incident))


def _with_runbooks(setup: RunConfig, facts: Sequence[Fact]) -> Sequence[Fact]:
    # With profiles, which runbooks apply is not known until the route step.
    return facts if setup.profiles else [*facts, *runbook_facts(setup, facts)]


def _draft(kind: Kind, setup: RunConfig, facts: Sequence[Fact], **fields: Any) -> Run:
    urgency = PRACTICE_URGENCY if setup.practice else int(setup.priority[1])
    run = Run(kind=kind, advisor=setup.advisor, urgency=urgency, **fields)
    run.setup_json = setup.model_dump(mode="json")
    run.facts = extend_facts((), facts)
    return run


@transaction.atomic
def _accept(
    incident: Incident, run: Run, *, merge_repeats: bool = True, clicked: bool = False, repeats: Run | None = None
) -> Run:
    run.incident = incident = lock_incident(incident.pk)
    recent = ~Q(status=RunStatus.ENDED)
    if clicked:
        # The run that a person asks to have repeated is not the other half of their click, however new it is.
        recent |= Q(created_at__gt=timezone.now() - DOUBLE_CLICK, pk__gt=repeats.pk if repeats else 0)
    others = list(incident.runs.filter(recent).defer("report", "setup_json", "facts_json"))
    if merge_repeats and others and (same := _same_request(run, others)):
        return same
    if incident.practice:
        refuse_unless_allowed(run)
    if len(others) >= MAX_UNFINISHED_RUNS:
        raise Busy(f"This incident already has {MAX_UNFINISHED_RUNS} unfinished runs. Wait for one, or cancel one.")
    if run.kind in ADVICE:
        mark_repeats(run)
    if run.lane and any(other.lane == run.lane and not other.ended for other in others):
        run.save()
        touch(incident)
    else:
        activate(run)
    return run


def _same_request(run: Run, others: Sequence[Run]) -> Run | None:
    """An earlier run with the same report, unless a person has since added or withdrawn something."""
    alike = Run.objects.filter(pk__in=[other.pk for other in others], kind=run.kind, advisor=run.advisor)
    same = alike.filter(report=run.report).order_by("-id").first()
    if same is None or run.kind != Kind.RECOMMENDATION:
        return same
    waived_alike = bool(same.setup.evidence_waived_by) >= bool(run.setup.evidence_waived_by)
    none_withdrawn = same.report_state != ReportState.WITHDRAWN and _earlier_lines(same) <= _earlier_lines(run)
    seen_alike = _observations(same) == _observations(run) and same.setup.gathered == run.setup.gathered
    return same if waived_alike and none_withdrawn and seen_alike else None


def _observations(run: Run) -> list[str]:
    kinds = (FactKind.OBSERVATION, FactKind.NOTE)
    return [fact.text for fact in run.facts if fact.kind in kinds or fact.source == STATED_CAUSE]


def _earlier_lines(run: Run) -> set[str]:
    return {fact.text for fact in run.facts if fact.source == EARLIER_REPORT}
