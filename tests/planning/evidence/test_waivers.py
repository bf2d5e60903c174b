from planning.engine.control import repeat_run
from planning.reports.saved_result import saved_result
from tests.support.evidence_servers import available, release
from tests.support.sources import add_source
from tests.support.working import finished, recommend

DOWN = RuntimeError("The deploy database is down.")


def record_of(run):
    line = run.incident.timeline.get(text__startswith=f"Run {run.pk}:").text
    named = [name for name in ("first", "second") if f"{name} chose to go on" in line]
    return saved_result(run).model_dump()["evidence"]["waived_by"], named


def test_a_waiver_stays_in_its_authors_name_and_ends_once_the_source_has_answered(incident, mcp):
    add_source(mcp.url, required=True)
    mcp.answers["auth"] = DOWN
    run = recommend(incident, waive_evidence=True, actor="first")
    run = finished(repeat_run(run, actor="second"))
    assert record_of(run) == ("first", ["first"])

    mcp.answers["auth"] = available("auth", release())
    run = finished(repeat_run(run, actor="second"))
    assert record_of(run) == (None, [])

    mcp.answers["auth"] = DOWN
    assert finished(repeat_run(run, actor="second")).outcome == "EVIDENCE_UNAVAILABLE"


def test_a_waiver_that_was_not_needed_is_not_recorded(incident):
    assert record_of(recommend(incident, waive_evidence=True, actor="first")) == (None, [])
