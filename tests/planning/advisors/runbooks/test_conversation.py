import pytest

from incidents.changes import change_incident
from planning.models import Run
from planning.response.checklist import mark_item
from tests.support.working import finished, recommend

RAISE = "Raise the memory limit"
# A message, and what its answer must hold.
ANSWERS = {
    "Should I restart the pods?": ("not among its actions", "Do not keep deleting the pods", RAISE),
    "can we just roll back?": ("not among its actions", RAISE),
    "Is it safe to raise the memory limit?": ("Its actions include", "Risk:", "Undo:"),
    "can I remove the limit?": ("Do not remove the limit",),
    "what do I do now": ("It proposes, in order", "set resources"),
    "Why are the pods restarting?": ("OOMKilled", "It rests on"),
    "how sure are you?": ("medium confidence",),
    "Could it be DNS?": ("does not list DNS", "nslookup"),
    "could this be a memory leak?": ("of the same kind", "Check:"),
    "what else could it be?": ("It could also be",),
    "How do I confirm this?": ("Last State",),
    "was there a deploy recently?": ("does not mean that there were none",),
    "is it fixed?": ("cannot tell", "watch the symptom"),
    "I restarted the pods and it didn't help": ("add this message to the facts",),
    "who\u2019s leading?": ("Lead: nobody",),
    "what have we tried?": ("Nothing is recorded",),
    "What is the weather like?": ("Nothing in it answers that",),
}


@pytest.fixture
def say(api, incident):
    def say(text):
        sent = api.post(f"/api/v1/incidents/{incident.pk}/messages", {"text": text}).json()
        step = finished(Run(pk=sent["id"])).last_step
        assert not step.findings
        return step.output["text"]

    return say


def test_a_responders_questions_are_answered_from_the_current_advice(incident, say):
    recommend(incident)
    for message, expected in ANSWERS.items():
        text = say(message)
        assert text.startswith("No model is in use")
        assert [words for words in expected if words not in text] == [], text
        assert "Liveness probe killing" not in text


def test_a_summary_is_the_situation(api, incident, say):
    assert "Cause: not known" in say("tl;dr")
    mark_item(recommend(incident), "action-1-1", "passed", actor="responder")
    change_incident(incident.pk, {"stated_cause": "Release 9f3a1c dropped the TTL"}, actor="responder")
    text = say("Summarise this")
    assert all(words in text for words in (incident.title, "9f3a1c", f"Tried: {RAISE}", "Lead: nobody"))


def test_an_action_that_has_since_not_helped_is_no_longer_offered(incident, say):
    mark_item(recommend(incident), "action-1-1", "failed", actor="responder")
    assert "no action left to try" in say("What next?")
    assert "did not help" in say("Should I raise the limit?")
