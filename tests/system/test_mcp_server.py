"""`sitrep mcp` as an assistant uses it: the SDK's client, over stdio, against a real server."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

from harness.processes import SITREP, Site
from harness.sites import REPORT


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site.serve()


@contextmanager
def assistant(home, url, token, mode="auto"):
    """Calls a tool. The answer is its structured content, or the text of its error."""
    inherited = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    variables = {"SITREP_URL": url, "SITREP_TOKEN": token, "HOME": str(home), "SITREP_DATA_DIR": str(home / "data")}
    command = StdioServerParameters(command=SITREP, args=["mcp"], env=inherited | variables, cwd=home)
    with (
        (home / "stderr").open("w") as log,
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(stdio_client(command, errlog=log), mode=mode)) as client,
    ):

        def call(tool, **arguments):
            result = portal.call(client.call_tool, tool, arguments)
            assert result.content[0].text
            return result.content[0].text if result.is_error else result.structured_content

        call.tools = portal.call(client.list_tools).tools
        call.protocol = client.protocol_version
        yield call
    assert [path.name for path in home.iterdir()] == ["stderr"]
    assert token.strip() not in (home / "stderr").read_text()


@pytest.fixture(scope="module")
def call(server, tmp_path_factory):
    with assistant(tmp_path_factory.mktemp("home"), f"{server.url}/api/v1/", f"{server.token}\r\n") as call:
        yield call


@pytest.fixture(scope="module")
def incident_id(server):
    return server.post("/incidents", {"title": "Logins fail & loop", "service": "auth", "priority": "P2"})["id"]


def test_only_the_tools_that_read_say_so(call):
    reading = {tool.name for tool in call.tools if tool.annotations.read_only_hint}
    assert reading == {"search_incidents", "read_incident", "read_run"}


def test_an_assistant_finds_an_incident_gets_advice_and_reads_the_situation(call, incident_id):
    assert [each["id"] for each in call("search_incidents", query="logins & loop")["incidents"]] == [incident_id]
    assert call("search_incidents", query="certificate")["incidents"] == []
    run = call("start_run", incident_id=incident_id, report=REPORT, wait_seconds=50)
    diagnosis = run["results"]["DIAGNOSE"]
    assert (run["outcome"], diagnosis["category"]) == ("RECOMMENDATION_READY", "memory")
    assert set(run["cited_facts"]) >= set(diagnosis["cites"]) != set()
    assert call("read_run", run_id=run["id"]) == run
    incident = call("read_incident", incident_id=incident_id)
    assert diagnosis["headline"] in incident["situation"]
    assert incident["runs"][0]["id"] == run["id"]


def test_output_is_diagnosed_with_no_incident(call, server):
    before = server.get("/incidents")["count"]
    run = call("diagnose_output", output="\x1b[31mFATAL: sorry, too many clients already\x1b[0m\r\n", wait_seconds=50)
    assert (run["incident"], run["results"]["DIAGNOSE"]["category"]) == (None, "database_connections")
    assert server.get("/incidents")["count"] == before


def test_a_mistake_is_named(call):
    assert "nothing at /incidents/999" in call("read_incident", incident_id=999)
    assert "incident_id" in call("read_incident", incident_id="../status")
    assert "HTTP 400" in call("diagnose_output", output=" ")


def test_a_client_with_the_older_handshake_is_served_too(server, incident_id, tmp_path, call):
    with assistant(tmp_path, server.url, server.token, mode="legacy") as older:
        assert older.protocol < call.protocol
        assert older("read_incident", incident_id=incident_id)["service"] == "auth"


def test_a_viewer_can_only_read(server, incident_id, tmp_path):
    with assistant(tmp_path, server.url, server.run("token", "reader", "--role", "viewer").stdout) as call:
        assert call("read_incident", incident_id=incident_id)["service"] == "auth"
        assert "can only read" in call("start_run", incident_id=incident_id, report=REPORT)
        assert "can only read" in call("diagnose_output", output=REPORT)


def test_an_address_that_is_not_the_api_s_is_named(server, tmp_path):
    with assistant(tmp_path, f"{server.url}/static", server.token) as call:
        assert "address" in call("search_incidents").replace("SITREP_URL", "address")


@pytest.mark.parametrize(
    ("variables", "cause"),
    [({}, "SITREP_TOKEN is not set"), ({"SITREP_TOKEN": "t", "SITREP_URL": "sitrep:8000"}, "must start with http")],
)
def test_a_bad_setting_stops_it_with_nothing_on_standard_output(variables, cause):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SITREP_")}
    done = subprocess.run([SITREP, "mcp"], env=inherited | variables, input="", capture_output=True, text=True)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_a_refused_token_and_a_stopped_server_are_told_apart(server, tmp_path):
    with assistant(tmp_path, server.url, "not-a-real-token") as call:
        assert "refused the token in SITREP_TOKEN" in call("search_incidents")
        server.stop()
        assert f"{server.url} could not be reached" in call("search_incidents")
    assert "could not be reached" in (tmp_path / "stderr").read_text()
    server.serve()
