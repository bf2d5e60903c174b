from harness.scripted_model import default_reply, plan, schema_of, text_of
from planning.core.turns import MAX_LOOKUPS_A_TURN
from planning.library.prompts import role_prompts
from planning.models import TeamSpecialist
from planning.trials.preview import preview_request
from tests.support.evidence_servers import McpServer
from tests.support.sources import add_logs, add_source
from tests.support.working import recommend

LOGS = "---\ndescription: Reads the logs.\ntools: Logs\n---\nSay what the logs show."


def test_tools_are_limited_in_kind_and_number_and_their_replies_become_citable_facts(model, incident):
    TeamSpecialist.objects.create(name="LOGS", markdown=LOGS)
    wanted = [{"source": "releases", "search": "x"}, *({"source": "logs", "search": f"word{n}"} for n in range(10))]
    model.script("plan", plan("DIAGNOSE", "MITIGATE", "VERIFY", "COMMUNICATE", "LOGS"))
    model.script("query", {"queries": wanted})
    model.script("logs", lambda sent: default_reply(sent) | {"cites": [cited(sent)]})
    with McpServer() as mcp:
        add_logs(mcp.url, timing="on_request")
        add_source(mcp.url, timing="on_request")
        run = recommend(incident)
    assert sorted(call.get("query") for call in mcp.calls) == [f"word{n}" for n in range(MAX_LOOKUPS_A_TURN)]
    [choices] = schema_of(model.requests_for("query")[0])["properties"].values()
    assert choices["items"]["properties"]["source"]["enum"] == ["logs"]
    result = run.steps.get(role="LOGS")
    [fact] = [fact for fact in run.facts if fact.id in result.output["cites"]]
    assert (fact.source, fact.text, result.findings) == ("logs", "ERROR out of memory", [])

    # The facts grew during the run, and a preview has them as each step had them.
    for name in ("plan", "query", "logs", "review"):
        prompt = role_prompts()[name]
        assert [preview_request(incident, prompt, prompt.current).request] == model.requests_for(name)


def cited(request):
    return next(line[1:].split("]")[0] for line in text_of(request).splitlines() if "ERROR out of memory" in line)
