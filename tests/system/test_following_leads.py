"""A run that needs two turns of lookups, on real processes, with its worker killed during the second."""

from collections import Counter

from harness.processes import wait_for
from harness.scripted_model import ScriptedModel, asking, text_of
from harness.services import production_site
from tests.support.evidence_servers import McpServer, never
from tests.support.working import OOM_REPORT


def changes_to(service):
    return asking({"why": f"The errors name {service}.", "tool": "changes", "service": service})


def test_a_killed_worker_repeats_no_finished_turn_and_a_fetch_holds_no_model_slot():
    limits = {"SITREP_LEASE_SECONDS": "3", "SITREP_EVIDENCE_TIMEOUT": "120"}
    with (
        ScriptedModel() as model,
        McpServer() as mcp,
        production_site(OPENAI_BASE_URL=model.url, SITREP_DEPLOYMENTS_MCP_URL=mcp.url, **limits) as site,
    ):
        model.script("diagnose", changes_to("payments"), changes_to("ledger"))
        mcp.answers["ledger"] = never
        worker = site.serve().start_worker()
        run = site.start_run(OOM_REPORT)
        wait_for(lambda: {"service": "ledger"} in mcp.calls, 120)
        running = site.query("SELECT key, slot FROM planning_step WHERE status = 'running'")
        assert running == [("1:DIAGNOSE:turn2:fetch", None)]

        worker.kill()
        worker.wait()
        del mcp.answers["ledger"]
        site.start_worker()
        result = site.outcome_of(run, 120)

    assert result["outcome"] == "RECOMMENDATION_READY"
    assert Counter(call["service"] for call in mcp.calls) == {"auth": 1, "payments": 1, "ledger": 2}
    assert (model.roles[:5], len(model.roles)) == (["plan", "diagnose", "diagnose", "diagnose", "mitigate"], 8)
    assert [(look["turn"], look["what"].split()[-1]) for look in result["trail"]] == [
        (0, "auth"),
        (1, "payments"),
        (2, "ledger"),
    ]
    assert sum("7.1.0 of ledger" in fact["text"] for fact in result["facts"]) == 1
    assert "7.1.0 of ledger" in text_of(model.requests_for("diagnose")[-1])
