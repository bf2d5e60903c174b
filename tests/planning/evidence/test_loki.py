import shlex
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as trying
from hypothesis import strategies as st

from planning.core.facts import Fact
from planning.core.lookups import ReadLogs
from planning.engine.start import start_recheck
from planning.evidence import look_up
from planning.evidence.kinds import loki as kind
from planning.evidence.kinds.loki.api import PAGE
from planning.evidence.probing import probe_all, trial_fetch
from planning.models.sources import EvidenceSource
from planning.outgoing.attempt import Attempt
from planning.reports.rechecks import saved_recheck
from planning.reports.saved_result import saved_result
from tests.support.api_stubs import LokiStub
from tests.support.sources import add_source, fetched, looked_up, only_report, save_source, setup_for, texts
from tests.support.working import finished, recommend

FULL = "ERROR write /var/lib/auth/sessions.db: no space left on device"
REFUSED = "ERROR dial tcp 10.0.0.7:6379: connect: connection refused"
TRACE = (
    "Traceback (most recent call last):",
    '  File "/app/auth/views.py", line 41, in sign_in',
    '    tenant = claims["tenant"]',
    "KeyError: 'tenant'",
)


@pytest.fixture
def loki(db):
    with LokiStub() as stub:
        stub.source = add_source(stub.url, "loki", "logs")
        yield stub


@pytest.fixture
def minute(incident):
    """Times are counted from the start of an incident that is half an hour old."""
    incident.started_at -= timedelta(minutes=30)
    incident.save()
    return lambda number: incident.started_at + timedelta(minutes=number)


def detections(incident):
    return [fact.detection for fact in recommend(incident, "People cannot sign in.").facts if fact.detection]


def test_repeats_fold_into_patterns_and_the_new_one_leads(incident, loki, minute):
    for number in range(-55, 25, 5):
        loki.log(minute(number), f"ERROR cache miss for user {number + 100}", "INFO served")
    for number in range(2, 12):
        loki.log(minute(number), f"ERROR token {number} failed validation", pod=f"auth-{number % 2}")
    loki.log(minute(3), "ERROR of another service", service_name="billing")
    summary, new, old = only_report(incident).facts
    assert "in 2 patterns" in summary.text and summary.text.endswith("1 is new.")
    assert new.text.startswith("New: 10 lines, first 2 minutes after the incident started")
    assert new.text.endswith("ERROR token 2 failed validation")
    assert new.unread == "ERROR token 2 failed validation"
    assert (old.text.split(":")[0], old.data) == ("Also logged before", {"quiet": "yes"})


@pytest.mark.parametrize(
    ("lately", "expected"),
    [
        ([FULL], ["still_there"]),
        (["INFO served"], ["gone"]),
        ([REFUSED], ["gone"]),
        ([], ["unread"]),
        (["ERROR slow"] * PAGE, ["unread"]),
    ],
    ids=["it goes on", "it has stopped", "old noise goes on", "nothing is logged", "a flood may hide it"],
)
def test_check_again_goes_by_the_last_few_minutes(incident, loki, minute, lately, expected):
    loki.log(minute(-50), REFUSED), loki.log(minute(2), FULL)
    advice = recommend(incident, "People cannot sign in.")
    loki.log(minute(29), *lately)
    assert [each.verdict for each in saved_recheck(finished(start_recheck(advice))).detections] == expected


def test_an_error_that_goes_on_at_its_old_rate_is_not_gone_beside_a_new_one(incident, loki, minute):
    loki.log(minute(-50), REFUSED), loki.log(minute(2), REFUSED)
    advice = recommend(incident, "People cannot sign in.")
    loki.log(minute(29), REFUSED, FULL)
    found = saved_recheck(finished(start_recheck(advice))).detections
    assert [each.verdict for each in found] == ["still_there", "new"]


def test_an_old_error_that_has_soared_is_no_noise(incident, loki, minute):
    loki.log(minute(-50), REFUSED), loki.log(minute(1), *[REFUSED] * 40)
    assert texts(only_report(incident))[1].startswith("Far more frequent than before: 40 lines against 1")


def test_a_new_error_becomes_the_diagnosis_and_an_old_one_does_not(incident, loki, minute):
    loki.log(minute(-50), REFUSED), loki.log(minute(1), REFUSED), loki.log(minute(2), FULL)
    run = recommend(incident, "People cannot sign in.")
    assert {fact.detection.category for fact in run.facts if fact.detection} == {"disk"}
    assert saved_result(run).results["DIAGNOSE"]["category"] == "disk"


def test_with_nothing_new_the_older_errors_are_read(incident, loki, minute):
    loki.log(minute(-40), FULL), loki.log(minute(2), FULL)
    assert [found.category for found in detections(incident)] == ["disk"]


@pytest.mark.parametrize("lines", [TRACE, ["\n".join(TRACE)]])
def test_a_trace_is_read_whole_however_it_was_stored(incident, loki, minute, lines):
    loki.log(minute(1), *lines), loki.log(minute(1), *["INFO served"] * 4, pod="auth-2")
    assert "views.py" in detections(incident)[0].model_dump_json()


def test_a_flood_hides_neither_the_first_error_nor_the_last(incident, loki, minute):
    loki.log(minute(1), FULL), loki.log(minute(29), REFUSED)
    loki.log(minute(10), *["ERROR upstream gave up"] * (PAGE * 2 + 5))
    report = "\n".join(texts(only_report(incident)))
    assert FULL in report and REFUSED in report
    assert "at least 2,000 lines" in report


def test_nothing_is_called_new_if_the_time_before_was_cut_off(incident, loki, minute):
    loki.log(minute(-58), *["ERROR noise"] * PAGE), loki.log(minute(-30), FULL), loki.log(minute(1), FULL)
    assert texts(only_report(incident))[1].startswith("Not among the earlier lines that were read")


def test_a_slow_time_before_costs_only_the_comparison(incident, loki, minute, settings):
    settings.EVIDENCE_TIMEOUT = 4
    loki.log(minute(1), FULL)
    loki.override = lambda path, query: int(query["start"]) / 1e9 < minute(-30).timestamp() and loki.hang()
    summary, pattern = texts(only_report(incident))
    assert "what is new is not known" in summary
    assert pattern.startswith("Logged: 1 line")


def test_no_logs_are_told_from_no_errors(incident, loki, minute):
    assert "no sign of health" in texts(only_report(incident))[0]
    assert probe_all([trial_fetch(loki.source)])[0].remark.is_warning
    loki.log(minute(29), "INFO served")
    assert "but no line with words for errors" in texts(only_report(incident))[0]


def test_a_test_reaches_the_server_before_any_service_is_known(loki):
    assert probe_all([trial_fetch(loki.source)])[0].remark.text == "It answered."
    assert [path for path, *_ in loki.requests] == ["/loki/api/v1/labels"]


def test_the_trail_has_the_query_that_was_sent(incident, loki, minute):
    (look,) = only_report(incident).trail
    words = shlex.split(look.command)
    assert words[:3] == ["logcli", "query", f"--addr={loki.url}"]
    assert words[-1] == loki.requests[0][1]["query"]


def test_a_lookup_reads_another_service_for_plain_text(incident, loki, minute):
    loki.log(minute(1), "INFO pool (main) is at 9/10", "INFO pool main", service_name="db", namespace="shop")
    loki.log(minute(1), "INFO pool (main) elsewhere", service_name="db", namespace="staging")
    report = looked_up(
        incident, loki.source, ReadLogs(name="deploy/db", namespace="shop", search="POOL (main)", why="W")
    )
    assert [text.rpartition(": ")[2] for text in texts(report)[1:]] == ["INFO pool (main) is at 9/10"]
    assert report.trail[0].why == "W"


def test_a_lookup_that_names_no_namespace_keeps_to_those_of_the_incident(incident, loki, minute):
    loki.log(minute(1), REFUSED, service_name="db", namespace="shop")
    loki.log(minute(1), FULL, service_name="db", namespace="payroll")
    alert = Fact(kind="alert", text="Sign-in fails.", data={"subject.namespace": "shop"})

    (report,) = look_up([ReadLogs(name="db")], setup_for(incident), [alert], Attempt())

    assert [text.endswith(REFUSED) for text in texts(report)[1:]] == [True]


def test_the_command_hides_a_key_in_the_address(incident, loki):
    loki.source.url += "/a-tenant-key-of-some-length"
    assert f"--addr={loki.url}/<key>" in shlex.split(kind.KIND.command(trial_fetch(loki.source, "auth", "")))


def test_a_lookup_keeps_to_the_source_s_services(incident, loki):
    loki.source.services = "auth"
    assert "not set up for the db service" in looked_up(incident, loki.source, ReadLogs(name="db")).error
    assert loki.requests == []


@trying(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text('"\\`{}|~ (a$', max_size=8))
def test_any_name_or_search_stays_a_value(incident, loki, text):
    assert looked_up(incident, loki.source, ReadLogs(name=text, container=text, search=text)).error == ""


def test_lines_are_cleaned_and_redacted(incident, loki, minute):
    loki.log(minute(1), "\x1b[31mERROR\x1b[0m login failed password=hunter2222\x00\r\n")
    stored = only_report(incident).model_dump_json()
    assert "ERROR login failed" in stored
    assert not any(text in stored for text in ("hunter2222", "u001b", "u0000"))


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((401, {}, "no org id\n"), "add the header X-Scope-OrgID"),
        ((400, {}, "parse error at line 1\n"), "Loki says: parse error at line 1."),
        ((502, {}, "<html>"), "HTTP 502"),
        ((200, {}, "<html>"), "not from Loki's query API"),
        ((200, {}, "[" * 100_000), "not from Loki's query API"),
        ((200, {}, {"status": "success", "data": {"resultType": "matrix", "result": []}}), "numbers, not log lines"),
        ((200, {}, {"status": "success", "data": {"resultType": "streams", "result": [7]}}), "not streams"),
        ((200, {}, "x" * 1_100_000), "larger than the limit of 1 MB"),
    ],
    ids=range(8),
)
def test_a_failure_names_its_cause_and_costs_no_other_source(incident, loki, mcp, monkeypatch, answer, cause):
    monkeypatch.setattr("planning.evidence.kinds.loki.api._MAX_BYTES", 1_000_000)
    loki.override = lambda path, query: answer
    add_source(mcp.url)
    logs, releases = fetched(incident).sources
    assert cause in logs.error
    assert releases.facts


@pytest.mark.parametrize(
    ("selector", "message"),
    [
        ("auth", "Give a stream selector"),
        ("{app={service}}", "only in the quoted value"),
        ('{app="{svc}"}', "{svc} is not a placeholder"),
    ],
)
def test_the_admin_refuses_a_bad_selector(admin, selector, message):
    assert message in save_source(admin, kind="loki", url="http://127.0.0.1:1", **{"loki-selector": selector})
    assert not EvidenceSource.objects.exists()


def test_the_admin_s_selector_and_words_are_used(incident, admin, minute):
    with LokiStub() as loki:
        loki.log(minute(1), "Fehler 7", "ERROR 8", app="auth")
        save_source(admin, kind="loki", url=loki.url, **{"loki-selector": '{app="{service}"}', "loki-errors": "Fehler"})
        assert [text[-8:] for text in texts(only_report(incident))[1:]] == ["Fehler 7"]
