from axe_playwright_python.sync_playwright import Axe

from harness.scripted_model import Http, default_reply, plan
from tests.support.working import OOM_REPORT
from tests.system.dashboard import open_incident

PAGES = [
    *("/", "/?q=nothing-matches-this", "/incidents/new", "/insights", "/status", "/no-such-page"),
    *(
        f"/incidents/2{page}"
        for page in ("", "/edit", "/resolve", "/timeline", "/evidence", "/review", "/compare", "/postmortem")
    ),
    *("/follow-ups", "/incidents/2/follow-ups", "/incidents/2/postmortem/edit"),
    *("/runbooks", "/runbooks/disk-full"),
    *("/incidents/1", "/runs/1", "/runs/2", "/steps/1"),
    *("/services", "/services/2", "/services/2/edit", "/services/import", "/incidents/2/links", "/incidents/2/merge/3"),
]


def invented_cause(request):
    return default_reply(request) | {"cause": "We deployed v9.9.9 at 02:14."}


def fill_the_page(site, scripted):
    scripted.script("plan", Http.error(401), plan(missing_information=[{"field": "Logs", "reason": "None yet."}]))
    scripted.script("plan", plan("VERIFY"))
    # Twice, so that the repair fails too and the finding sends the run to a third round.
    scripted.script("diagnose", invented_cause, invented_cause)
    for report in ("It fails", "It is odd", OOM_REPORT):
        site.outcome_of(site.post("/incidents/2/runs", {"report": report})["id"])
    site.post("/runs/3/checklist/check-3-1", {"verdict": "failed", "output": "Reason: Error"})
    site.outcome_of(site.post("/incidents/2/messages", {"text": "What first?"})["id"])
    site.outcome_of(site.post("/incidents/2/votes", {"report": OOM_REPORT})["id"])
    site.post("/services", {"name": "login", "depends_on": ["auth"]})
    site.post("/incidents/1/resolve", {"category": "database_connections", "cause": "Too many pods"})


def test_no_page_has_a_serious_problem_in_either_theme_or_overflows_a_phone(site, scripted, page):
    fill_the_page(site.serve("--demo"), scripted)
    open_incident(page, site, 2)
    problems = []
    for path in PAGES:
        page.goto(site.url + path)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        for theme, width in (("light", 1280), ("dark", 360)):
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 800})
            found = Axe().run(page).response["violations"]
            serious = [item for item in found if item["impact"] in ("serious", "critical")]
            problems += [(path, theme, item["id"], item["nodes"][0]["html"][:200]) for item in serious]
            if page.evaluate("document.documentElement.scrollWidth") > width:
                problems.append((path, f"wider than {width}px"))
    assert problems == []
