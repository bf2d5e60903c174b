import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planning.evidence.kinds.prometheus.promql import any_of, comparison_in


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("up == 0", ("up", "==", 0)),
        ("((a / b) * 100) >= 1e+02", ("(a / b) * 100", ">=", 100)),
        ("0.5 < (a)", ("a", ">", 0.5)),
        ("a < -5", ("a", "<", -5)),
        ("a > (25 / 100)", ("a", ">", 0.25)),
        ('(a{x=">  or"} > 1 AND b > 2) unless on (x) c', ('a{x=">  or"}', ">", 1)),
        ("sum(a > 3) # or > 9\r\n  != 2", ("sum(a > 3)", "!=", 2)),
        ("(a) - (b) > 1", ("(a) - (b)", ">", 1)),
        ("job:or:rate5m > 1", ("job:or:rate5m", ">", 1)),
    ],
)
def test_the_measured_side_is_found(expression, expected):
    assert comparison_in(expression) == expected


@pytest.mark.parametrize(
    "expression",
    [
        "absent(up)",
        "a > b",
        "a > 1 or b > 1",
        "a > 1 and b or c",
        "a > bool 1",
        "a > 1 < 5",
        "a > 1 / 0",
        "> 1",
        "a > 1h",
        pytest.param("(" * 3000 + "a > 1" + ")" * 3000, id="nested past any real rule"),
    ],
)
def test_any_other_form_is_left_whole(expression):
    assert comparison_in(expression) is None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*'(){}[]"\\#<>*/ \n', "a", "1", "==", "and", "or", "bool"])).map("".join))
def test_a_comparison_is_never_made_up(expression):
    if comparison := comparison_in(expression):
        assert comparison.measured
        assert "1" in expression


@settings(derandomize=True, deadline=None)
@given(st.text(min_size=1), st.text())
def test_a_name_matches_only_itself(name, other):
    assert re.fullmatch(any_of([name]), name)
    assert bool(re.fullmatch(any_of([name]), other)) == (name == other)
