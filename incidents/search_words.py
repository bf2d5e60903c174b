"""Splits text for search. It is done here so that SQLite and PostgreSQL agree, and neither needs an extension."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

MAX_CHARACTERS = 100_000

# Thai, Japanese, Chinese and Korean, where a space does not show where a word begins.
_UNSPACED = "\u0e00-\u0e7f\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af"
_WORD = re.compile(r"[^\W_]+")
_SCRIPT_RUN = re.compile(f"(?P<unspaced>[{_UNSPACED}]+)|[^{_UNSPACED}]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these apart into a letter and a mark.
_STROKED = str.maketrans("øØłŁđĐ\u0131", "oOlLdDi")
_INNER_CAPITAL = re.compile(r"(?<=[a-z0-9])[A-Z]|(?<=[A-Z])[A-Z](?=[a-z])")
# Anything longer is a token or a hash.
_LONGEST_NAME = 80


def query_words(text: str) -> list[str]:
    """Each of these must begin a word of the incident, or one of its extra words."""
    words = (word for run in _runs(text) for word in (_pairs(run[0]) if run["unspaced"] else [run[0].casefold()]))
    return list(dict.fromkeys(words))


def extra_words(texts: Iterable[str]) -> str:
    """What the database would not find in the texts by itself: words without accents, and words inside words."""
    words = dict.fromkeys(word for text in texts for word in text[:MAX_CHARACTERS].split())
    return " ".join(dict.fromkeys(extra for word in words for extra in _extras(word)))[:MAX_CHARACTERS]


def _extras(word: str) -> Iterator[str]:
    if word.isascii() and word[1:].islower():
        return
    for run in _runs(word):
        if run["unspaced"]:
            yield from (*_pairs(run[0]), run[0][-1])
            continue
        if not word.isascii():
            yield run[0].casefold()
        if len(run[0]) <= _LONGEST_NAME:
            # To the name's end, so that "CrashLoop" begins one of those of KubePodCrashLooping.
            yield from (run[0][capital.start() :].casefold() for capital in _INNER_CAPITAL.finditer(run[0]))


def _runs(text: str) -> Iterator[re.Match[str]]:
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).translate(_STROKED)
    return (run for word in _WORD.findall(plain) for run in _SCRIPT_RUN.finditer(word))


def _pairs(characters: str) -> list[str]:
    return [characters[start : start + 2] for start in range(max(len(characters) - 1, 1))]
