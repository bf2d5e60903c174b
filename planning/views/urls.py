from django.urls import include, path

from planning.views import (
    editing,
    events,
    evidence,
    follow_up,
    incident_page,
    linking,
    people,
    records,
    runbooks,
    service_editing,
    services,
    submissions,
)
from planning.views.incident_list import incident_list
from planning.views.insights import confirmed_cases, insights
from planning.views.postmortem import postmortem

incident_patterns = [
    path("edit", editing.edit_incident, name="edit-incident"),
    path("resolve", editing.resolve_incident, name="resolve-incident"),
    path("status", editing.set_status, name="set-status"),
    path("poll", incident_page.poll, name="poll"),
    path("poll/<int:run_id>", incident_page.poll, name="poll"),
    path("submit", submissions.submit, name="submit"),
    path("notes", follow_up.note, name="note"),
    path("acknowledge", people.acknowledge, name="acknowledge"),
    path("lead", people.take_lead, name="take-lead"),
    path("handover", people.hand_over, name="hand-over"),
    path("cause", people.state_cause, name="state-cause"),
    path("timeline", incident_page.incident_page, {"tab": "timeline"}, name="timeline"),
    path("evidence", incident_page.incident_page, {"tab": "evidence"}, name="evidence"),
    path("review", incident_page.incident_page, {"tab": "review"}, name="review"),
    path("compare", records.compare_runs, name="compare"),
    path("postmortem", postmortem, name="postmortem"),
    path("links", linking.link_incident, name="link-incident"),
    path("links/<int:other_id>/remove", linking.unlink_incident, name="unlink-incident"),
    path("merge/<int:other_id>", linking.merge_incident, name="merge-incident"),
    path("demo-source", evidence.switch_demo_source, name="demo-source"),
]
run_patterns = [
    path("again", submissions.run_again, name="run-again"),
    path("cancel", submissions.cancel, name="cancel-run"),
    path("resume", submissions.resume, name="resume-run"),
    path("report", records.whole_report, name="report"),
    path("report/withdraw", submissions.withdraw, name="withdraw-report"),
    path("values", follow_up.command_values, name="command-values"),
    path("checklist/<slug:item_id>", follow_up.mark, name="mark"),
    path("confirm", people.confirm_diagnosis, name="confirm-diagnosis"),
    path("update", follow_up.update, name="update"),
    path("retry", submissions.retry_message, name="retry-message"),
    path("add-to-facts", follow_up.message_to_facts, name="message-to-facts"),
]
urlpatterns = [
    path("", incident_list, name="incidents"),
    path("incidents/new", editing.new_incident, name="new-incident"),
    path("incidents/<int:incident_id>", incident_page.incident_page, name="incident"),
    path("incidents/<int:incident_id>/", include(incident_patterns)),
    path("runs/<int:run_id>", incident_page.run_page, name="run"),
    path("runs/<int:run_id>/", include(run_patterns)),
    path("steps/<int:step_id>", records.step_page, name="step"),
    path("events/<int:pk>/replay", events.replay, name="replay-event"),
    path("services", services.service_list, name="services"),
    path("services/new", service_editing.service_form, name="new-service"),
    path("services/import", service_editing.import_services, name="import-services"),
    path("services/<int:service_id>", services.service_page, name="service"),
    path("services/<int:service_id>/edit", service_editing.service_form, name="edit-service"),
    path("runbooks", runbooks.runbook_list, name="runbooks"),
    path("runbooks/<path:slug>", runbooks.runbook_page, name="runbook"),
    path("insights", insights, name="insights"),
    path("insights/cases.jsonl", confirmed_cases, name="confirmed-cases"),
]
