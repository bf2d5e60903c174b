import pytest

from harness.scripted_model import Http, text_of
from tests.support.working import OOM_REPORT, drain


def ballot(action, confidence=50):
    return {"reason": f"Because of {action}-ness.", "action": action, "confidence": confidence}


def vote(api, incident):
    vote_id = api.post(f"/api/v1/incidents/{incident.pk}/votes", {"report": OOM_REPORT}).json()["id"]
    assert api.get(f"/api/v1/votes/{vote_id}").json()["decision"] is None
    drain()
    return api.get(f"/api/v1/votes/{vote_id}").json()


def test_two_of_three_decide_and_no_voter_sees_another(api, responder, incident, model):
    model.script("vote", ballot("RESTART", 10), ballot("ROLLBACK", 100), ballot("RESTART", 10))

    result = vote(api, incident)

    assert (result["done"], result["decision"], len(result["ballots"])) == (True, "RESTART", 3)
    assert len({request["messages"][0]["content"] for request in model.requests}) == 3
    assert not any("-ness" in text_of(request) for request in model.requests)
    assert "not independent evidence" in responder.get(incident.get_absolute_url()).text
    assert incident.timeline.last().text == "Vote: Restart"


@pytest.mark.parametrize("bad", [ballot("PANIC"), ballot("RESTART", 101), "not JSON", Http.error(401)])
def test_an_invalid_ballot_leaves_it_to_an_operator_even_if_two_agree(api, incident, model, bad):
    model.script("vote", ballot("RESTART"), ballot("RESTART"))
    model.always("vote", bad)

    result = vote(api, incident)

    assert result["decision"] == "NEEDS_OPERATOR_REVIEW"
    assert [bool(ballot["error"]) for ballot in result["ballots"]] == [False, False, True]


def test_with_no_model_the_ballots_come_from_the_runbooks_and_say_so(api, responder, incident):
    result = vote(api, incident)

    assert result["advisor"] == "runbooks"
    assert [bool(ballot["action"] and ballot["reason"]) for ballot in result["ballots"]] == [True] * 3
    assert "No model voted" in responder.get(incident.get_absolute_url()).text
    incident.refresh_from_db()
    assert incident.status == "open"
