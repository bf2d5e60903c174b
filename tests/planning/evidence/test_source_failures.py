import asyncio
import gzip
import threading

import pytest

from harness.processes import free_port, wait_for
from planning.evidence import connection, gather
from planning.evidence.registry import KINDS
from planning.outgoing.attempt import Aborted, Attempt
from planning.reports.saved_result import saved_result
from tests.support.evidence_servers import McpServer, available, never
from tests.support.sources import add_logs, add_source, fetched, only_report, setup_for
from tests.support.working import recommend

SECRET = "plain-words-as-a-token"


def test_an_optional_source_that_fails_is_reported_and_the_run_goes_on(incident):
    add_source(f"http://127.0.0.1:{free_port()}/mcp")
    result = saved_result(recommend(incident))
    assert result.outcome == "RECOMMENDATION_READY"
    assert "could not be reached" in result.evidence["sources"][0]["error"]


def test_sources_are_asked_side_by_side(incident, mcp):
    both_asked = asyncio.Barrier(2)

    async def answer():
        await both_asked.wait()
        return available("auth")

    mcp.answers["auth"] = answer
    add_source(mcp.url, name="one"), add_source(mcp.url, name="two")
    assert [report.error for report in fetched(incident).sources] == ["", ""]


def test_a_silent_source_meets_its_deadline_and_costs_the_others_nothing(incident, mcp, settings):
    settings.EVIDENCE_TIMEOUT = 2
    with McpServer() as silent:
        silent.answers["auth"] = never
        add_source(mcp.url, name="prompt"), add_source(silent.url, name="silent")
        prompt, late = fetched(incident).sources
    assert prompt.facts
    assert "did not answer within 2 seconds" in late.error


def test_a_source_that_crashes_before_it_is_asked_costs_the_others_nothing(incident, mcp, monkeypatch):
    monkeypatch.setattr(KINDS["loki"], "prepare", lambda fetch: 1 / 0)
    add_source(mcp.url, "loki", "broken"), add_source(mcp.url)
    broken, sound = fetched(incident).sources
    assert "internal error (ZeroDivisionError)" in broken.error
    assert sound.facts


def test_cancelling_stops_the_wait(incident, mcp, settings):
    settings.EVIDENCE_TIMEOUT = 600
    mcp.answers["auth"] = never
    add_source(mcp.url)
    attempt = Attempt()
    threading.Thread(target=lambda: wait_for(lambda: mcp.calls) and attempt.abort()).start()
    with pytest.raises(Aborted):
        gather(setup_for(incident), attempt)


@pytest.mark.parametrize("json_response", [True, False])
def test_an_answer_past_the_size_cap_is_refused(incident, monkeypatch, json_response):
    monkeypatch.setattr(connection, "MAX_BYTES", 1_000_000)
    with McpServer(json_response=json_response) as server:
        server.answers["auth"] = "x" * 1_100_000
        add_logs(server.url)
        assert "larger than the limit of 1 MB" in only_report(incident).error


@pytest.mark.parametrize("kind", ["deployments", "prometheus"])
@pytest.mark.parametrize(
    ("refusal", "reason"),
    [
        ((401, {}, b""), "HTTP 401 Unauthorized. Check its secret."),
        ((404, {}, b""), "HTTP 404 Not Found. Check its address."),
        ((502, {}, b"<h1>Oops</h1>"), "HTTP 502"),
        ((200, {"content-encoding": "gzip"}, gzip.compress(b"{}")), "compressed"),
    ],
)
def test_an_http_failure_is_named(incident, mcp, kind, refusal, reason):
    mcp.refusal = refusal
    add_source(mcp.url, kind).queries.create(title="Up", promql="up")
    assert reason in only_report(incident).error


@pytest.mark.parametrize("kind", ["deployments", "prometheus"])
def test_a_redirect_to_another_origin_is_not_followed(incident, mcp, kind):
    with McpServer() as elsewhere:
        mcp.refusal = (307, {"location": elsewhere.url}, b"")
        add_source(mcp.url, kind, secret=SECRET).queries.create(title="Up", promql="up")
        assert "does not follow" in only_report(incident).error
    assert elsewhere.authorizations == []


@pytest.mark.parametrize("answer", [f"Saw {SECRET}", RuntimeError(f"Refused {SECRET}")])
def test_the_secret_is_sent_and_never_repeated(incident, mcp, answer):
    mcp.answers["auth"] = answer
    add_logs(mcp.url, secret=SECRET)
    stored = only_report(incident).model_dump_json()
    assert set(mcp.authorizations) == {f"Bearer {SECRET}"}
    assert "[redacted]" in stored
    assert SECRET not in stored


def test_a_server_that_speaks_only_sse_is_named_as_such(incident):
    with McpServer(sse_only=True) as server:
        add_source(server.url)
        assert "speaks only MCP's older SSE transport" in only_report(incident).error


def test_a_username_makes_it_basic_authentication(incident, mcp):
    add_source(mcp.url, username="me", secret="pw")
    fetched(incident)
    assert set(mcp.authorizations) == {"Basic bWU6cHc="}


def test_a_worker_that_lacks_the_required_address_does_not_pass_the_gate(incident):
    evidence = gather(setup_for(incident).changed(sources=["deployments"]), Attempt())
    assert "SITREP_DEPLOYMENTS_MCP_URL is not set" in evidence.blocking_reason
