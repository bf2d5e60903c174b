from playwright.sync_api import expect

from tests.system.dashboard import expect_result, open_incident, open_tab, submit

ALERT = {
    "status": "firing",
    "fingerprint": "1",
    "startsAt": "2026-01-01T03:00:00Z",
    "labels": {"alertname": "PodsRestarting", "service": "auth", "severity": "critical"},
    "annotations": {"summary": "Auth pods are OOMKilled every five minutes"},
}


def test_from_an_alert_to_a_postmortem_and_on_to_the_next_incident(site, page):
    site.serve().post("/intake/alertmanager", {"version": "4", "status": "firing", "groupKey": "g", "alerts": [ALERT]})
    open_incident(page, site, 1)
    expect_result(page, "Recommendation ready")
    first_cause = page.locator("#result .answer").inner_text()

    page.get_by_label("Output of check 1").fill("Warning Unhealthy: Liveness probe failed: context deadline exceeded")
    page.get_by_role("button", name="Failed", exact=True).first.click()
    expect_result(page, "Out of date")
    expect(page.get_by_role("button", name="Approve version")).to_have_count(0)
    page.get_by_role("button", name="Run again with the new facts").click()
    expect(page.get_by_role("link", name="See the run")).to_have_attribute("href", "/runs/2")
    expect_result(page, "Recommendation ready")
    assert page.locator("#result .answer").inner_text() != first_cause

    page.get_by_text("Edit the update").click()
    page.get_by_label("Text of the update").fill("Some sign-ins fail. We are working on it.")
    page.get_by_role("button", name="Save as version 2").click()
    page.get_by_role("button", name="Approve version 2").click()
    expect(page.locator("#update")).to_contain_text("Approved by admin")

    open_tab(page, "Review timeline")
    page.get_by_role("link", name="Compare").click()
    expect(page.locator("main")).to_contain_text(first_cause)
    page.go_back()
    page.get_by_role("link", name="Resolve", exact=True).click()
    page.get_by_label("Kind of cause").select_option("health_probe")
    page.get_by_label("Confirmed cause").fill("The liveness probe timed out during garbage collection.")
    page.get_by_label("What fixed it").fill("Raised the probe's timeout.")
    page.get_by_role("button", name="Resolve").click()
    page.get_by_role("link", name="Postmortem").click()
    for text in ("timed out during garbage collection", "Raised the probe", "Liveness probe failed"):
        expect(page.locator("main")).to_contain_text(text)

    page.goto(f"{site.url}/incidents/new")
    page.get_by_label("Title").fill("Login containers get killed over and over")
    page.get_by_label("Service").fill("auth")
    page.get_by_role("button", name="Open incident").click()
    submit(page, "kubelet keeps restarting them, saying that the liveness check is failing")
    expect_result(page, "Recommendation ready")
    expect(page.locator("#related").get_by_role("link", name="#1")).to_be_visible()
    expect(page.locator("#specialists .fact.background").first).to_contain_text("Earlier incident #1")
