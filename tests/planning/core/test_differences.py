from hypothesis import given
from hypothesis import strategies as st

from planning.core.differences import differences

TEXTS = st.text("ab \n", max_size=30)


def test_rewrapping_is_no_difference_and_a_changed_word_stands_alone():
    assert differences("Be very\nbrief now.", "Be very brief\ntoday.") == [
        ("kept", "Be very brief\n"),
        ("removed", "now."),
        ("added", "today."),
    ]


@given(TEXTS, TEXTS)
def test_both_texts_can_be_read_from_their_differences(old, new):
    passages = differences(old, new)
    assert "".join(text for change, text in passages if change != "removed") == new
    assert [word for change, text in passages if change != "added" for word in text.split()] == old.split()
