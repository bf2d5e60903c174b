"""Writes other people's text into Markdown so that it stays text."""

import re

_MARKUP = re.compile(r"[\\`*\[\]<>&|~#$]|(?<![^\W_])_|_(?![^\W_])")
_STARTS_A_BLOCK = re.compile(r"^([0-9]*)((?<=[0-9])[.)](?= |$)|(?<![0-9])[-+=:])")
# Many renderers link these whatever is escaped, but none does so in code.
_LINK = re.compile(r"://|www\.|@", re.IGNORECASE)


def inline(text: str) -> str:
    """One line, safe at the start of a line or after a space."""
    words = (_code(word) if _LINK.search(word) else _MARKUP.sub(r"\\\g<0>", word) for word in text.split())
    return _STARTS_A_BLOCK.sub(r"\1\\\2", " ".join(words))


def paragraphs(text: str) -> str:
    return "\n\n".join(inline(line) for line in text.splitlines() if line.strip())


def block(text: str) -> str:
    fence = _fence(text, at_least=3)
    return f"{fence}text\n{text}\n{fence}"


def _code(word: str) -> str:
    fence, pad = _fence(word, at_least=1), " " if "`" in word else ""
    return f"{fence}{pad}{word}{pad}{fence}"


def _fence(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
