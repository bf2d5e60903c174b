from datetime import date, timedelta

from django.utils import timezone

from incidents.changes import change_incident
from incidents.follow_ups import add_follow_up
from planning.core.evidence import Chart, Evidence, SourceReport
from planning.core.facts import Fact
from planning.evidence.kinds.pushed import push_change
from planning.reports.postmortem import postmortem_draft
from planning.response.checklist import checklist_of, mark_item
from planning.response.notes import add_note
from planning.response.updates import approve_update, edit_update
from tests.support.working import recommend


def section(incident, heading):
    incident.refresh_from_db()
    return postmortem_draft(incident).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def test_what_nobody_recorded_is_a_gap(incident):
    for heading in ("Summary", "Impact", "Cause", "What was tried", "Follow-ups"):
        assert "> **Gap:**" in section(incident, heading)


def test_advice_is_never_given_as_fact(incident):
    recommend(incident)
    assert "Nobody recorded a confirmed cause" in section(incident, "Cause")
    assert "Nobody recorded the impact" in section(incident, "Impact")
    assert "Nobody marked an action" in section(incident, "What was tried")
    mentions = [line for line in postmortem_draft(incident).splitlines() if "memory" in line]
    assert len(mentions) == 2 and all("advice, not a finding" in line for line in mentions)


def test_the_record_fills_the_draft(incident):
    run = recommend(incident)
    edit_update(run, 1, "Some sign-ins fail.", actor="responder")
    approve_update(run, 2, actor="responder")
    action, *_, check = checklist_of(run)
    mark_item(run, action.id, "passed", actor="responder")
    mark_item(run, action.id, "failed", "Still dying, password=hunter2hunter2", actor="responder")
    mark_item(run, check.id, "skipped", actor="responder")
    change_incident(incident.pk, {"status": "resolved", "cause": "A leak.", "fix": "Rolled back."})
    tried = section(incident, "What was tried")
    assert '"did not help"** by responder' in tried and "Still dying" in tried
    assert not any(text in tried for text in ('"helped"', "skipped", "hunter2"))
    assert check.text[:15] in section(incident, "Follow-ups")
    assert "Some sign-ins fail." in section(incident, "Impact")
    assert all(text in section(incident, "Cause") for text in ("A leak.", "Rolled back."))
    assert "Gap" not in section(incident, "Cause") + section(incident, "Summary")


def test_a_reopened_incident_doubts_its_cause(incident):
    change_incident(incident.pk, {"status": "open", "cause": "A leak."})
    assert "open again" in section(incident, "Cause")


def test_the_page_the_download_and_the_api_agree_and_keep_text_as_text(incident, responder, api):
    markup = "<img src=x>\n## Forged\n[here](https://example.com)"
    change_incident(incident.pk, {"description": markup, "cause": markup})
    add_note(incident, markup, actor="<img>", fact=False)
    path = f"/incidents/{incident.pk}/postmortem"
    article = responder.get(path).text.split("<article")[1].split("</article>")[0]
    assert article.count("## Forged") == 4 and "<img" not in article and "<a " not in article
    download = responder.get(path + "?download")
    assert f"postmortem-{incident.pk}.md" in download["Content-Disposition"]
    assert download.text == api.get("/api/v1" + path).json()["markdown"]


def test_the_draft_lists_the_changes_around_the_incident_and_its_follow_ups(incident):
    assert "Gap" in section(incident, "Changes")
    for version, hours in (("v1", 72), ("v2", 3)):
        at = timezone.now() - timedelta(hours=hours)
        push_change(service="auth", version=version, change="Drop the *TTL*", deployed_at=at)
    recommend(incident)
    push_change(service="auth", version="v3", change="Revert")
    add_follow_up(incident.pk, text="Alert on memory", due_on=date(2030, 1, 2), actor="responder")

    changes = section(incident, "Changes")
    assert [changes.count(version) for version in ("v1", "v2", "v3")] == [0, 1, 1]
    assert r"3 hours before the incident started · v2: Drop the \*TTL\*" in changes
    assert section(incident, "Follow-ups").strip() == "- Alert on memory (open, no owner, due 2030-01-02)"


def test_a_deployment_that_failed_is_not_listed_as_if_it_had_gone_out(incident):
    data = {"version": "v2", "change": "Drop the TTL", "unconfirmed": "GitHub says failure"}
    fact = Fact(kind="deployment", text="A deployment began.", at=incident.started_at, data=data)
    output = Evidence(sources=[SourceReport(name="github", facts=[fact])]).model_dump(mode="json")
    recommend(incident).steps.filter(role="plan").update(role="evidence", output=output)

    assert "GitHub says failure" in section(incident, "Changes")


def test_a_fetched_chart_is_drawn_and_put_in_words_but_sample_data_is_not(incident, responder):
    now = timezone.now()
    chart = Chart(
        title="Errors", start=now - timedelta(hours=1), end=now, series=[{"name": "web", "values": [1, 9, 2]}]
    )
    sample = SourceReport(name="sample", sample=True, charts=[chart.model_copy(update={"title": "Made up"})])
    output = Evidence(sources=[SourceReport(name="metrics", charts=[chart]), sample]).model_dump(mode="json")
    recommend(incident).steps.filter(role="plan").update(role="evidence", output=output)

    page = responder.get(f"/incidents/{incident.pk}/postmortem").text
    assert "web: 1 at first, 9 at most, 2 at the end" in page
    assert "Chart of Errors" in page
    assert "Made up" not in page
