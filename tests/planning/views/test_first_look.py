import pytest

from harness.scripted_model import default_reply
from planning.engine.start import start_recommendation
from sitrep.operations.demo import CAPTURE
from tests.support.working import recommend

HEADLINE = "Service cart sends traffic to port 8081, but its pods listen on 8080."


def test_what_the_readers_found_is_there_before_the_model_is_asked(api, responder, incident, model):
    run = start_recommendation(incident, CAPTURE.read_text())
    saved, page = api.get(f"/api/v1/runs/{run.pk}").json(), responder.get(incident.get_absolute_url()).text
    assert saved["first_look"] == {"headline": HEADLINE, "culprit": {"kind": "Service", "name": "cart"}}
    assert "The model is still working" in page and model.requests == []


def test_with_nothing_read_there_is_no_first_look(api, incident, model):
    assert api.get(f"/api/v1/runs/{recommend(incident, 'It is slow').pk}").json()["first_look"] is None


@pytest.mark.parametrize(("name", "shows_both"), [("shop-1/cart", False), ("catalog", True)])
def test_it_stays_only_if_the_model_names_another_culprit(responder, incident, model, name, shows_both):
    model.always("diagnose", lambda request: default_reply(request) | {"culprit": {"kind": "Service", "name": name}})
    run = recommend(incident, CAPTURE.read_text())
    assert run.steps.get(key="1:DIAGNOSE").output["culprit"] == {"kind": "Service", "name": name}
    assert ("The model names something else" in responder.get(incident.get_absolute_url()).text) == shows_both


def test_a_question_gets_its_own_answer_and_checks_come_in_order(api, responder, incident, model):
    checks = [{"check": "Watch the errors.", "when": "After"}, {"check": "Read the last state.", "when": "before"}]
    model.always("mitigate", lambda request: default_reply(request) | {"answer": "Keep it open for now."})
    model.always("verify", lambda request: default_reply(request) | {"checks": checks})
    run = recommend(incident, "Pods are OOMKilled. Can I close this?")
    page, saved = responder.get(run.get_absolute_url()).text, api.get(f"/api/v1/runs/{run.pk}").json()
    assert page.index("Keep it open for now.") < page.index("First action")
    assert [check["when"] for check in saved["results"]["VERIFY"]["checks"]] == ["before", "after"]
