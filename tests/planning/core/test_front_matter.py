import pytest
from hypothesis import given
from hypothesis import strategies as st

from planning.core.front_matter import DocumentError, listed, split_front_matter


def test_keys_are_read_in_any_case_and_values_stay_as_typed():
    fields, body = split_front_matter("\n---\nName: no\nSpeaks-Against: 1.10\n---\n\nBody\n---\nmore")
    assert (fields, body) == ({"name": "no", "speaks_against": "1.10"}, "Body\n---\nmore")


def test_front_matter_is_optional():
    assert split_front_matter("# Title\n") == ({}, "# Title")


def test_a_list_may_be_written_either_way():
    assert listed("a, b,") == listed(["a", " b"]) == ("a", "b")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("---\nname: x\n", "no closing"),
        ("---\nname: x\nlist: [a\n---", "not valid YAML at line 4"),
        ("---\n- a\n---", "key: value"),
        ("---\na: &x b\nc: *x\n---", "aliases"),
        ("---\na: " + "[" * 50 + "]" * 50 + "\n---", "nested more than 10"),
        ("---\na: " + "x" * 30_000 + "\n---", "longer than 20,000"),
    ],
)
def test_broken_front_matter_is_refused_with_its_cause(text, cause):
    with pytest.raises(DocumentError, match=cause):
        split_front_matter(text)


@given(st.text("a:-[]{}&*!?|>\"'#\n ", max_size=40))
def test_any_front_matter_is_read_or_refused(source):
    try:
        fields, _ = split_front_matter(f"---\n{source}\n---\nBody")
    except DocumentError as error:
        assert "front matter" in str(error)
    else:
        assert all(key == key.lower() for key in fields)
