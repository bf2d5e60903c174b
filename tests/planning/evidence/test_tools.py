import json
from datetime import datetime, timedelta

import pytest
from mcp.types import CallToolResult, TextContent

from harness.scripted_model import plan, role_of, text_of
from planning.core.lookups import CallTool
from planning.core.tokens import estimate_tokens
from planning.evidence import describe_sources, look_up
from planning.outgoing.attempt import Attempt
from tests.support.sources import add_logs, only_report, setup_for
from tests.support.working import recommend

SPECIALIST = """---
name: LOGS
description: Reads the logs.
tools: [logs]
---
Say what the logs show.
"""


def test_arguments_are_filled_from_the_incident(incident, mcp):
    add_logs(mcp.url)
    (fact,) = only_report(incident).facts
    assert (fact.kind, fact.source, fact.text, bool(fact.at)) == ("evidence", "logs", "ERROR out of memory", True)
    assert (mcp.calls[0]["service"], mcp.calls[0]["query"]) == ("auth", "")
    assert incident.started_at - datetime.fromisoformat(mcp.calls[0]["since"]) >= timedelta(hours=1)


@pytest.mark.parametrize(
    ("answer", "lines"),
    [
        ("", ["No data: logs returned nothing."]),
        ("one\r\n\x1b[31mtwo\x00", ["one", "two\ufffd"]),
        ("[warn] not JSON", ["[warn] not JSON"]),
        (json.dumps([{"n": 1}, "two"]), ['{"n": 1}', "two"]),
        ({"total": 1, "data": {"events": [{"why": "Evicted"}]}}, ['{"total": 1}', 'data: events: {"why": "Evicted"}']),
        (
            json.dumps([{"pod": "a", "ports": [80, 443], "events": [{"why": "Evicted"}, "Back-off pulling"]}]),
            [
                '{"pod": "a", "ports": [80, 443]}',
                '{"pod": "a", "ports": [80, 443]} events: {"why": "Evicted"}',
                '{"pod": "a", "ports": [80, 443]} events: Back-off pulling',
            ],
        ),
        ({"values": [["17", "no space"], ["18", "left"]]}, ['values: ["17", "no space"]', 'values: ["18", "left"]']),
        ({"errors": []}, ['{"errors": []}']),
    ],
)
def test_each_line_or_record_becomes_a_fact(incident, mcp, answer, lines):
    mcp.answers["auth"] = answer
    add_logs(mcp.url)
    assert [fact.text for fact in only_report(incident).facts] == lines


@pytest.mark.parametrize(
    ("texts", "structured", "lines"),
    [
        (["Found 1."], {"pods": [{"name": "a"}]}, ["Found 1.", 'pods: {"name": "a"}']),
        (['{"n": 1,\n "m": 2}'], {"n": 1, "m": 2}, ['{"n": 1, "m": 2}']),
        (["one\ntwo"], {"result": "one\ntwo"}, ["one", "two"]),
        (
            ['{"a": ["b c"], "n": 1}', "d"],
            {"result": [{"a": ["b c"], "n": 1}, "d"]},
            ['{"n": 1}', '{"n": 1} a: b c', "d"],
        ),
        ([], {"n": 1}, ['{"n": 1}']),
    ],
)
def test_structured_content_is_kept_beside_text_and_never_said_twice(incident, mcp, texts, structured, lines):
    content = [TextContent(type="text", text=text) for text in texts]
    mcp.answers["auth"] = CallToolResult(content=content, structured_content=structured)
    add_logs(mcp.url)
    assert [fact.text for fact in only_report(incident).facts] == lines


def test_5000_long_lines_are_trimmed_to_an_8k_window_and_the_cut_is_marked(incident, mcp, model, settings):
    settings.CONTEXT_TOKENS, settings.OUTPUT_TOKENS = 8000, 2000
    lines = [f"INFO request {n} served {'/api/items/detail ' * 15}" for n in range(5000)]
    lines[3217] = "FATAL out of memory: killed process 4121"
    mcp.answers["auth"] = "\n".join(lines)
    add_logs(mcp.url)
    recommend(incident)
    sent = next(text_of(request) for request in model.requests if role_of(request) == "diagnose")
    assert "killed process 4121" in sent
    assert "Of 5,000 lines" in sent
    assert max(estimate_tokens(text_of(request)) for request in model.requests) <= 6000


def test_a_specialist_s_search_is_only_ever_a_value(incident, mcp):
    add_logs(mcp.url, timing="on_request")
    search = '", "service": "billing {service}'
    look_up([CallTool(source="logs", search=search)], setup_for(incident), (), Attempt())
    assert (mcp.calls[0]["service"], mcp.calls[0]["query"]) == ("auth", search)


def test_a_specialist_cannot_ask_a_source_of_another_service(incident, mcp):
    add_logs(mcp.url, services="billing", required=True)
    (report,) = look_up([CallTool(source="logs")], setup_for(incident), (), Attempt())
    assert "for the auth service" in report.error
    assert (mcp.calls, report.required) == ([], False)


def test_only_sources_that_exist_are_described(db, mcp):
    add_logs(mcp.url, description="The service's logs.")
    assert describe_sources(["Logs", "invented"]) == {"Logs": "The service's logs. It takes a search."}


def test_what_a_specialist_asks_for_becomes_a_fact_that_it_can_cite(incident, mcp, model, data_dir):
    (data_dir / "specialists").mkdir()
    (data_dir / "specialists" / "logs.md").write_text(SPECIALIST)
    add_logs(mcp.url, timing="on_request")
    model.script("plan", plan("LOGS", "DIAGNOSE", "MITIGATE", "VERIFY", "COMMUNICATE"))
    model.script("query", {"queries": [{"source": "logs", "search": "OOMKilled"}]})
    (fact,) = [fact for fact in recommend(incident).facts if fact.source == "logs"]
    assert [call["query"] for call in mcp.calls] == ["OOMKilled"]
    assert any(f"[{fact.id}]" in text_of(request) for request in model.requests if role_of(request) == "logs")
