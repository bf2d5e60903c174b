"""Figures that are stated as observed. One is grounded if a fact gives it, in any unit, or simple arithmetic does."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from planning.core.grounding.names import version_spans
from planning.core.grounding.quantities import Quantity, quantities
from planning.core.grounding.record import Record
from planning.core.grounding.sentences import Claim, Sentence, Stance, any_of, whole_words
from planning.core.grounding.times import MONTH, known_minutes

_SPELLED_CUE = whole_words("percent minutes hours days seconds times thousand million fold")
_LABEL = re.compile(
    r"\b"
    + any_of(f"""
        port code status http https error errno signal sigkill exit exited step option round fact line sev severity tier layer
        phase rfc pid id incident ticket tls ssl sqlstate priority route plan attempt partition shard {MONTH}
    """)
    + r"(?: with| of| is| was)?[ :/(]{1,2}$|\d ?\+ ?$"
)
_NOT_A_FIGURE = re.compile(rf" ?(?:[ap]\.?m\b|o'clock|utc\b|{MONTH}\b|\+ ?\d|xx)|/7\b")
_STATUS = re.compile(r"(?:20[0-6]|30[1-8]|4[0-2]\d|431|499|50\d|52\d)(?:s|)")
_COUNTED = re.compile(
    r" (?:[a-z-]+ )?(?:users|customers|connections|orders|messages|pods|jobs|clients|sessions|rows|per)\b"
)
_PLURAL = re.compile(r" (?:of (?:the |its |our )?\d|(?:[a-z-]+ )?[a-z]{2,}s\b)")
_OF_THE_ADVICE = re.compile(
    r" (?:\w+ )?(?:check|step|action|option|cause|alternative|fact|thing|hypothese|line|way|reason)s\b"
)
_ROUGHLY = re.compile(r"(?:about|around|roughly|approximately|approx\.|nearly|almost|some|close to|~|≈) ?$")
_AT_LEAST = re.compile(r"(?:over|above|more than|at least|exceed\w*|past|beyond|>) ?$")
_AT_MOST = re.compile(r"(?:under|below|less than|fewer than|within|up to|<) ?$")
# Even in a proposal, these say how things stand now.
_PRESENT_VALUE = re.compile(r"\b(?:current(?:ly)?|existing|present|observed|now at|down from)(?: [a-z]+){0,3} \(?~?$")
_STARTING_VALUE = re.compile(
    r"\b(?:rais|increas|lower|reduc|bump|scal|grow|expand|resiz|cut|decreas)\w* .{0,60}\bfrom $"
)
_MIGHT = whole_words("may might could")


def invented_measurements(sentence: Sentence, record: Record) -> Iterator[Claim]:
    if not (sentence.has_digit or _SPELLED_CUE.search(sentence.lower)):
        return
    for quantity in quantities(sentence.lower):
        start = quantity.match.start()
        before = sentence.lower[max(start - 80, 0) : start]
        stated = _is_figure(quantity, before, sentence) and _is_stated(sentence, start, before)
        if stated and not _is_known(quantity, before, record.view(_known_values)):
            yield "measurement", quantity.match


def _is_figure(quantity: Quantity, before: str, sentence: Sentence) -> bool:
    match = quantity.match
    after = sentence.lower[match.end() : match.end() + 40]
    if _STATUS.fullmatch(match[0]):
        return bool(_COUNTED.match(after)) and not _LABEL.search(before)
    if quantity.readings:
        return quantity.number > 0
    if _LABEL.search(before) or _NOT_A_FIGURE.match(after) or _OF_THE_ADVICE.match(after):
        return False
    if any(start <= match.start() < end for start, end in version_spans(sentence.lower)):
        return False
    if not match[0][0].isdigit():
        return quantity.number > 3 and bool(_PLURAL.match(after))
    return quantity.number >= 10 or "." in match[0] or (quantity.number > 1 and bool(_PLURAL.match(after)))


def _is_stated(sentence: Sentence, position: int, before: str) -> bool:
    if _PRESENT_VALUE.search(before) or _STARTING_VALUE.search(before):
        return True
    if sentence.stance is Stance.SUPPOSED and _MIGHT.search(sentence.lower):
        return False
    return sentence.asserts(position)


def _is_known(quantity: Quantity, before: str, known: dict[str, list[float]]) -> bool:
    low, high = quantity.number - quantity.rounding, quantity.number + quantity.rounding
    rough = True
    if _ROUGHLY.search(before):
        low, high = min(low, quantity.number * 0.88), max(high, quantity.number * 1.12)
    elif _AT_LEAST.search(before):
        high = quantity.number * 1.3
    elif _AT_MOST.search(before):
        low = quantity.number * 0.7
    else:
        rough = False

    def among(dimension: str, scale: float = 1, slack: float = 1) -> bool:
        values = known[dimension]
        position = bisect_left(values, low * scale / slack)
        return position < len(values) and values[position] <= high * scale * slack

    if not quantity.readings:
        return among("count") or (not rough and among("as written"))
    # A megabyte and a mebibyte are used for each other, and a field's name often holds its unit.
    return (
        any(
            among(dimension, scale)
            or (
                dimension == "size"
                and (among("size", scale, 1.025) or among("decimal size", 1000 ** (int(scale).bit_length() // 10)))
            )
            for dimension, scale in quantity.readings
        )
        or quantity.number in known["count"]
    )


def _known_values(record: Record) -> dict[str, list[float]]:
    known: dict[str, list[float]] = defaultdict(list)
    for _, text in record.entries:
        found = list(quantities(text))
        for quantity in found:
            known["as written"].append(quantity.number)
            for dimension, value in _values(quantity, text):
                known[dimension].append(value)
        for pair in pairwise(found):
            for dimension, value in _derived(*pair):
                known[dimension].append(value)
    minutes = sorted(record.view(known_minutes))
    known["time"] += (60.0 * (late - early) for early, late in combinations(minutes[:6] + minutes[6:][-6:], 2))
    known["time"] += (
        seconds for words, seconds in {"half an hour": 1800, "an hour": 3600}.items() if words in record.text
    )
    known["share"] += (
        share for word, share in {"half": 50, "a third": 33, "quarter": 25}.items() if word in record.text
    )
    known["factor"] += (factor for word, factor in {"doubl": 2, "tripl": 3}.items() if word in record.text)
    for values in known.values():
        values.sort()
    return known


def _values(quantity: Quantity, text: str) -> Iterator[tuple[str, float]]:
    number = quantity.number
    yield from ((dimension, number * scale) for dimension, scale in quantity.readings)
    if quantity.match[0].endswith("%"):
        yield "share", 100 - number
    if quantity.readings:
        return
    yield "count", number
    name = text[max(quantity.match.start() - 60, 0) : quantity.match.start()]
    if 0 < number < 1 or "ratio" in name:
        yield "share", number * 100
    if number >= 10_000:
        yield from (("size", number), ("decimal size", number))
    if re.search(r"sec|age|lag|time|duration|latency|ttl|ms\b", name):
        yield from (("time", number), ("time", number / 1000))


def _derived(first: Quantity, second: Quantity) -> Iterator[tuple[str, float]]:
    """What neighbours in one fact imply: 95 of 100 is 95% with 5 left, and 200 ms to 2 s is tenfold."""
    (dimension, scale), (other, other_scale) = ((*q.readings, ("count", 1.0))[0] for q in (first, second))
    low, high = sorted((first.number * scale, second.number * other_scale))
    if dimension == other and low > 0 and second.match.start() - first.match.end() < 40:
        yield from (("factor", high / low), (dimension, high - low))
        if dimension != "share":
            yield "share", 100 * low / high
