"""The programs that follow a pipe, done in Python."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from planning.drills.console.documents import read_document
from planning.drills.console.lines import Words
from planning.drills.console.options import Options, parse_options
from planning.drills.console.outcomes import NotRecorded
from planning.drills.console.paths import values_at
from planning.drills.console.patterns import Pattern, from_basic, literal
from planning.drills.console.sed import edited, sed_options
from planning.drills.scenarios.scenario import MAX_OUTPUT

MAX_FIELDS = 20

_AWK = re.compile(
    r"\s*+(?:NR\s*>\s*(?P<skip>\d{1,9})|/(?P<having>[^/]*)/)?\s*+(?:\{\s*print(?P<fields>[^};]*);?\s*\})?\s*"
)
_SIZE = re.compile(r"\s*(-?\d{1,18}(?:\.\d+)?)([KMGT]?)")


@dataclass(frozen=True)
class Filter:
    """`read` leaves only files among the words, and `apply` gets their lines or those of the pipe."""

    read: Callable[[Words], Options]
    apply: Callable[[Options, list[str]], list[str]]


def filtered(words: Words, text: str) -> str:
    if words[0] not in FILTERS:
        raise NotRecorded(f"After a pipe, the console knows {', '.join(FILTERS)}.")
    chosen = FILTERS[words[0]]
    return "\n".join(chosen.apply(chosen.read(words[1:]), text.splitlines()))[:MAX_OUTPUT]


def _reader(valued: str = "", flags: str = "", first_word: str = "") -> Callable[[Words], Options]:
    def read(arguments: Words) -> Options:
        options = parse_options(arguments, valued=valued, flags=flags)
        options.allow_only(" ".join([first_word, *(one.split(",")[-1] for one in f"{valued} {flags}".split())]))
        if first_word and first_word not in options and options.words:
            options.given[first_word] = [options.words.pop(0)]
        return options

    return read


def _grep(options: Options, lines: list[str]) -> list[str]:
    pattern = _grep_pattern(options)
    hits = [number for number, line in enumerate(lines) if pattern.is_in(line) != ("invert-match" in options)]
    hits = hits[: options.number("max-count", len(hits))]
    if "count" in options:
        return [str(len(hits))]
    if "only-matching" in options:
        found = [lines[number] for number in hits]
        return [line[a:b] for line, spans in zip(found, pattern.spans(found), strict=True) for a, b in spans if a < b]
    around = options.number("context", options.number("number", 0))
    before, after = options.number("before-context", around), options.number("after-context", around)
    shown: list[str] = []
    done, matching = 0, set(hits)
    for hit in hits:
        start = max(hit - before, done)
        shown += ["--"] if shown and start > done and (before or after) else []
        done = min(hit + after + 1, len(lines))
        for number in range(start, done):
            prefix = f"{number + 1}{':' if number in matching else '-'}" if "line-number" in options else ""
            shown.append(prefix + lines[number])
    return shown


def _grep_pattern(options: Options) -> Pattern:
    if not options.all("regexp"):
        raise NotRecorded("grep needs a pattern.")
    read = literal if "fixed-strings" in options else str if "extended-regexp" in options else from_basic
    pattern = "|".join(map(read, options.all("regexp")))
    pattern = f"^({pattern})$" if "x" in options else rf"\b({pattern})\b" if "word-regexp" in options else pattern
    return Pattern(pattern, any_case="ignore-case" in options)


def _head(options: Options, lines: list[str]) -> list[str]:
    count = options.number("lines", options.number("number", 10))
    return lines[: -count or None] if options["lines"].startswith("-") else lines[:count]


def _tail(options: Options, lines: list[str]) -> list[str]:
    count = options.number("lines", options.number("number", 10))
    return lines[max(count - 1 if options["lines"].startswith("+") else len(lines) - count, 0) :]


def _wc(options: Options, lines: list[str]) -> list[str]:
    words, size = sum(len(line.split()) for line in lines), sum(len(line.encode()) + 1 for line in lines)
    counts = {"lines": len(lines), "words": words, "bytes": size}
    return [" ".join(str(count) for name, count in counts.items() if name in options or not options.given)]


def _sort(options: Options, lines: list[str]) -> list[str]:
    key = re.fullmatch(r"(\d{0,4})[\d,]*([a-z]*)[\d,a-z]*", options["key"])
    skipped, letters = (max(int(key[1] or 1) - 1, 0), {*key[2], *options.given}) if key else (0, set(options.given))

    def order(line: str) -> tuple[float, str]:
        text = " ".join(line.split(options["t"] or None)[skipped:])
        number = _SIZE.match(text) if letters & {"n", "h"} else None
        scale = 1024 ** " KMGT".index(number[2] or " ") if number and "h" in letters else 1
        return float(number[1]) * scale if number else 0, text.casefold()

    return sorted(dict.fromkeys(lines) if "u" in letters else lines, key=order, reverse="r" in letters)


def _uniq(options: Options, lines: list[str]) -> list[str]:
    runs = [(line, len(list(run))) for line, run in groupby(lines)]
    return [f"{count:7} {line}" if "c" in options else line for line, count in runs if count > 1 or "d" not in options]


def _cut(options: Options, lines: list[str]) -> list[str]:
    ranges = [re.fullmatch(r"(\d{0,4})(-?)(\d{0,4})", one) for one in (options["f"] or options["c"]).split(",")]
    parts = [slice(int(r[1] or 1) - 1, int(r[3] or 9999) if r[2] else int(r[1] or 0)) for r in ranges if r and r[0]]
    if len(parts) != len(ranges) or len(parts) > MAX_FIELDS:
        raise NotRecorded("cut needs -f or -c, with numbers such as 1,3-5.")
    if not options["f"]:
        return ["".join(line[part] for part in parts) for line in lines]
    mark = options["d"] or "\t"
    return [
        mark.join(one for part in parts for one in line.split(mark)[part]) if mark in line else line for line in lines
    ]


def _awk(options: Options, lines: list[str]) -> list[str]:
    program = _AWK.fullmatch(options["program"])
    printed = program["fields"] if program else ""
    fields = [field.strip() for field in (printed or "").strip().split(",") if field] or ["$0"]
    if not program or len(fields) > MAX_FIELDS or not all(re.fullmatch(r"\$(\d{1,4}|NF)", field) for field in fields):
        raise NotRecorded("The console's awk knows only the likes of '/pattern/ {print $1, $3}'.")
    having = Pattern(program["having"] or "")
    rows = (
        [line, *line.split(options["F"] or None)] for line in lines[int(program["skip"] or 0) :] if having.is_in(line)
    )
    places = [-1 if field == "$NF" else int(field[1:]) for field in fields]
    return [" ".join(row[place] if place < len(row) else "" for place in places) for row in rows]


def _jq(options: Options, lines: list[str]) -> list[str]:
    found = [read_document("\n".join(lines))]
    for path in options["path"].split("|"):
        found = [inner for value in found for inner in values_at(value, path)]
    indent = None if "c" in options else 2
    texts = (
        one if "r" in options and isinstance(one, str) else json.dumps(one, indent=indent) for one in found or [None]
    )
    return "\n".join(texts).splitlines()


_GREP_FLAGS = (
    "i,ignore-case v,invert-match c,count n,line-number o,only-matching w,word-regexp x P,E,extended-regexp"
    " F,fixed-strings r,R,recursive h a s color,colour line-buffered number"
)
_UNCHANGED = Filter(parse_options, lambda options, lines: lines)
FILTERS = {
    "grep": Filter(
        _reader("e,regexp A,after-context B,before-context C,context m,max-count", _GREP_FLAGS, "regexp"), _grep
    ),
    "head": Filter(_reader("n,lines", "number q"), _head),
    "tail": Filter(_reader("n,lines", "number q f,F,follow"), _tail),
    "wc": Filter(_reader(flags="l,lines w,words c,bytes"), _wc),
    "sort": Filter(_reader("k,key t", "reverse,r numeric-sort,g,n human-numeric-sort,h unique,u f b"), _sort),
    "uniq": Filter(_reader(flags="count,c d"), _uniq),
    "cut": Filter(_reader("delimiter,d fields,f c"), _cut),
    "awk": Filter(_reader("F", first_word="program"), _awk),
    "sed": Filter(sed_options, edited),
    "jq": Filter(_reader(flags="raw-output,r c", first_word="path"), _jq),
    "tac": Filter(_reader(), lambda options, lines: lines[::-1]),
    **dict.fromkeys(["cat", "less", "more"], _UNCHANGED),
}
