import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from planning.evidence.placeholders import fill, fill_json, fill_promql, promql_problem, unknown_placeholder

awkward_text = st.lists(st.sampled_from([*"\"'`\\{}()|.*#$ aé", "{service}", "{search}"])).map("".join)


@given(awkward_text)
def test_a_value_cannot_close_the_quotes_around_it(value):
    filled = fill_promql('up{job="{service}"}', {"service": value})
    assert json.loads(filled.removeprefix("up{job=").removesuffix("}")) == value


@given(awkward_text)
def test_a_value_in_a_regular_expression_matches_only_itself(value):
    filled = fill_promql('up{pod=~"{service}-.*"}', {"service": value})
    pattern = json.loads(filled.removeprefix("up{pod=~").removesuffix("}"))
    assert re.fullmatch(pattern, f"{value}-1")
    assert not re.fullmatch(pattern, f"x{value}-1")


@given(awkward_text)
def test_a_value_in_json_adds_no_argument(value):
    template = {"q": ["{search}"], "limit": 5, "{search}": None}
    assert fill_json(template, {"search": value}) == {"q": [value], "limit": 5, "{search}": None}


def test_a_query_inside_an_argument_keeps_its_quotes():
    values = {"service": "a'b", "search": 'x" or `y`'}
    assert fill("{app='{Service}'} |= \"{search}\"", values) == r"""{app='a\'b'} |= "x\" or `y`" """.strip()
    assert fill("|= `{search}`", values) == "|= `x\" or 'y'`"


def test_an_apostrophe_in_a_comment_does_not_unquote_a_value():
    assert fill_promql("# it's\nup{job=\"{service}\"} # isn't", {"service": '"'}) == r'up{job="\""}'


@pytest.mark.parametrize("promql", ["{search}", "rate({service}_total[5m])", '{"{search}"}', 'up{job="{search}'])
def test_a_placeholder_cannot_be_raw_promql(promql):
    assert "quoted value of a label" in promql_problem(promql)


def test_a_misspelt_placeholder_is_found():
    assert unknown_placeholder('up{job="{servce}", pod=~"a{2}"}') == "{servce}"
