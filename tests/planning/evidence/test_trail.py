import shlex

from django.utils import timezone
from hypothesis import example, given
from hypothesis import strategies as st

from harness.scripted_model import asking
from planning.evidence.fetch import Fetch
from planning.evidence.kinds.pushed import push_change
from planning.evidence.registry import KINDS
from planning.models.sources import EvidenceSource
from tests.support.sources import add_logs, add_source, only_report
from tests.support.working import recommend


def only_look(incident):
    (look,) = only_report(incident).trail
    return look


def test_a_tool_s_look_leads_with_its_gravest_line_and_has_the_same_arguments(incident, mcp):
    mcp.answers["auth"] = "INFO started\nFATAL out of memory\nINFO stopping"
    add_logs(mcp.url)
    look = only_look(incident)
    assert (look.what, look.found) == ("The tool logs", "FATAL out of memory (and 2 more)")
    words = shlex.split(look.command)
    assert {mcp.url, "search_logs", "service=auth", f"since={mcp.calls[0]['since']}"} <= set(words)


def test_a_failed_look_says_why_and_its_command_holds_no_secret(incident, mcp):
    add_source(f"{mcp.url}/k3y0fTheHostedServer123?key=inquery", secret="s3cret-token", headers={"X-Key": "in-header"})
    look = only_look(incident)
    assert (look.failed, "404" in look.found) == (True, True)
    assert not any(secret in look.command for secret in ("k3y0f", "inquery", "s3cret", "in-header"))
    assert look.command.endswith("""--header 'X-Key: <value>' --header "Authorization: Bearer $TOKEN\"""")


def test_the_command_for_pushed_changes_asks_the_api_for_the_same(incident, api):
    push_change(service="auth", version="2.14.0", change="")
    push_change(service="billing", version="1.0.0", change="")
    look = only_look(incident)
    listed = api.get(shlex.split(look.command)[1]).json()
    assert [item["version"] for item in listed["items"]] == ["2.14.0"]
    assert (look.what, "2.14.0" in look.found) == ("Recent changes to auth", True)


def test_the_trail_is_in_the_saved_result_and_stays_text_on_the_page(model, incident, mcp, api, responder):
    add_source(mcp.url)
    add_logs(mcp.url, timing="on_request")
    search = "'; reboot $(id)"
    model.script("diagnose", asking({"why": "<b>Pods</b> restart.", "tool": "mcp:logs", "search": search}))
    run = recommend(incident)
    first, lead = api.get(f"/api/v1/runs/{run.pk}").json()["trail"]
    assert [(look["source"], look["turn"], look["round"]) for look in (first, lead)] == [
        ("releases", 0, None),
        ("logs", 1, 1),
    ]
    assert f"query={search}" in shlex.split(lead["command"])
    page = responder.get(run.get_absolute_url()).text
    assert page.index("First look") < page.index("Lead 1, in round 1") < page.index("Why: &lt;b&gt;Pods")


@given(st.lists(st.sampled_from(["password=", "token: ", "'", '"', " ", "; reboot ", "hunter2hunter2"]), max_size=6))
@example(["password=", '"'])
def test_masking_a_command_never_lets_text_out_of_its_quotes(pieces):
    fetch = Fetch(KINDS["tool"], EvidenceSource(name="logs"), "auth", timezone.now())
    words = ["search", f"query={''.join(pieces)}", "title=; reboot now"]
    command = fetch.look("Logs", "Nothing.", shlex.join(words)).command
    assert "reboot" not in shlex.split(command)
