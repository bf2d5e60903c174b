import pytest
from hypothesis import given
from hypothesis import strategies as st

from planning.notify.slack import escaped
from sitrep.slack.markup import plain_text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<https://example.com/a?b=1&amp;c=2>", "https://example.com/a?b=1&c=2"),
        ("<https://example.com/42|the graph>", "the graph (https://example.com/42)"),
        ("<mailto:ops@example.com|ops@example.com>", "ops@example.com"),
        ("<!here> see <#C1|shop>, <!subteam^S1|@oncall>", "@here see #shop, @oncall"),
        # A name in Slack may be someone else's in Sitrep.
        ("<@U9|responder>", "@U9"),
    ],
)
def test_markup_reads_as_its_writer_saw_it(db, markup, text):
    assert plain_text(markup) == text


@given(st.lists(st.sampled_from(["&", "<", ">", "|", "@", "amp;", "lt;", "a"])).map("".join))
def test_whatever_was_typed_comes_back_whole(typed):
    assert plain_text(escaped(typed)) == typed
