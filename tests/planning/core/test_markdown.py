from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from planning.core.markdown import block, inline

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"\\`*_[]()<>&|~#!-+=:.1a \n\t", "```", "---", "1. ", "1)", "<b>", "&amp;", "[a](b)", "http://a.b", "a@b.c"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip)


@given(TEXTS)
def test_inline_text_reads_back_as_the_same_words_and_nothing_else(text):
    tokens = PARSER.parse(inline(text))
    assert [token.type for token in tokens] == ["paragraph_open", "inline", "paragraph_close"]
    assert {child.type for child in tokens[1].children} <= {"text", "code_inline"}
    assert "".join(child.content for child in tokens[1].children) == " ".join(text.split())


@given(TEXTS)
def test_nothing_ends_a_block_early(text):
    assert [(token.type, token.content) for token in PARSER.parse(block(text))] == [("fence", text + "\n")]


def test_addresses_become_code_so_that_no_renderer_links_them():
    assert inline("see https://a.example or www.b.example") == "see `https://a.example` or `www.b.example`"
