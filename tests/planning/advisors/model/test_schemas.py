import pytest

from harness.scripted_model import schema_of
from planning.advisors.model import build_request
from planning.core import answers
from planning.core.offers import Offer, answer_type_with
from tests.planning.advisors.model.questions import question

ANSWER_TYPES = [
    *answers.RESULT_SCHEMAS.values(),
    answer_type_with(answers.Diagnosis, [Offer(tool="logs", arguments=("name", "previous"))]),
    *(answers.Plan, answers.Review, answers.Ballot, answers.Reply, answers.Triage, answers.Route, answers.Queries),
]


def nodes(schema, depth=1):
    yield schema, depth
    for child in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), schema.get("items")):
        if child:
            yield from nodes(child, depth + 1)


def fields(**changes):
    return schema_of(build_request(question(**changes)))["properties"]


@pytest.mark.parametrize("answer_type", ANSWER_TYPES)
def test_every_schema_is_inside_the_strictest_subset(answer_type):
    allowed = {"type", "properties", "required", "additionalProperties", "items", "enum", "anyOf", "description"}
    for node, depth in nodes(schema_of(build_request(question(answer_type=answer_type)))):
        assert set(node) <= allowed
        assert "type" in node or "anyOf" in node
        assert depth <= 5
        if node.get("type") == "object":
            assert node["required"] == list(node["properties"])
            assert node["additionalProperties"] is False


def test_the_schema_is_strict_and_named_after_the_role():
    wire = build_request(question())["response_format"]["json_schema"]
    assert (wire["name"], wire["strict"]) == ("diagnose", True)


def test_only_the_facts_that_were_sent_can_be_cited():
    diagnosis = fields()
    assert diagnosis["cites"]["items"]["enum"] == ["F1", "F2"]
    assert diagnosis["alternatives"]["items"]["properties"]["cites"]["items"]["enum"] == ["F1", "F2"]
    assert fields(facts=())["cites"]["items"] == {"type": "string"}


def test_a_plan_may_name_any_specialist():
    assert fields(answer_type=answers.Plan)["steps"]["items"]["properties"]["specialist"] == {"type": "string"}


def test_a_route_may_name_only_a_choice():
    assert fields(answer_type=answers.Route, choices={"default": "", "db": ""})["profile"]["enum"] == ["default", "db"]


def test_a_bound_is_said_in_words():
    assert fields(answer_type=answers.Ballot)["confidence"]["description"].endswith("From 0 to 100.")
