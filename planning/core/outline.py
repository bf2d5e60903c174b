"""Reduces Markdown to its sections, and each section to items: a paragraph or list entry with its commands."""

import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

# Inline markup is left as typed, which keeps `<placeholders>` and halves the parsing time.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")
_FIELD = re.compile(r"(run|command|expect|risk|undo|vote)(?:ed)?\s*:\s*(.+)", re.IGNORECASE)
_BOLD = re.compile(r"(`[^`]*`)|\*\*")
_PROMPT = re.compile(r"^\$ ", re.MULTILINE)


@dataclass
class Item:
    text: str = ""
    numbered: bool = False
    commands: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)


@dataclass
class Section:
    # Its own heading, then those that it stands under.
    headings: tuple[str, ...] = ()
    items: list[Item] = field(default_factory=list)


def outline(markdown: str) -> tuple[str, list[Section]]:
    """The title, if the page opens with one, and the sections."""
    tokens = _MARKDOWN.parse(markdown)
    titled = bool(tokens) and tokens[0].tag == "h1"
    sections = [Section()]
    headings: dict[str, str] = {}
    for position in range(3 if titled else 0, len(tokens)):
        token, opener = tokens[position], tokens[position - 1]
        if token.type in ("fence", "code_block"):
            _last(sections[-1]).commands.append(_PROMPT.sub("", token.content.strip()))
        elif token.type == "inline" and opener.type == "heading_open":
            headings = {tag: text for tag, text in headings.items() if tag < opener.tag} | {opener.tag: _plain(token)}
            sections.append(Section(tuple(reversed(headings.values()))))
        elif token.type == "inline" and opener.type != "th_open":
            _add(sections[-1], _plain(token), opener, tokens[position - 2])
    return _plain(tokens[1]) if titled else "", sections


def _add(section: Section, text: str, opener: Token, container: Token) -> None:
    labelled = _FIELD.fullmatch(text)
    if labelled and labelled[1].lower() in ("run", "command"):
        _last(section).commands.append(labelled[2].strip("` "))
    elif labelled:
        _last(section).fields[labelled[1].lower()] = labelled[2]
    elif container.type == "td_close" or (opener.type == "paragraph_open" and opener.level > 2):
        # A later cell of a table row, or an entry of a nested list, goes on with the item before it.
        item = _last(section)
        item.text = f"{item.text} {text}".strip()
    else:
        section.items.append(Item(text, numbered=container.type == "list_item_open" and bool(container.info)))


def _last(section: Section) -> Item:
    if not section.items:
        section.items.append(Item())
    return section.items[-1]


def _plain(token: Token) -> str:
    return _BOLD.sub(lambda match: match[1] or "", " ".join(token.content.split()))
