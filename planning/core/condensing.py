"""Fits long pastes, and a run's facts, into a model's context window. Every cut is stated in an omission fact."""

import string
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from planning.core.facts import Fact, FactKind
from planning.core.salience import Tier, focus, most_salient, shape, tier_of

# Fact ids become an enum in the output schema, and providers limit an enum's size.
MAX_FACTS = 400
MAX_LINES = 300
# A fact's id, kind and punctuation in a prompt, and its id in the schema.
FACT_OVERHEAD = 12

_LINE_TOKENS = 200
_FEWEST_TOKENS = 30
_FOLD_TOKENS = 14
_SHARES = {FactKind.NOTE: 4, FactKind.DEPLOYMENT: 3, FactKind.REPORT: 3, FactKind.ALERT: 2, FactKind.EVIDENCE: 2}
_ALWAYS = (FactKind.INCIDENT, FactKind.OBSERVATION)

_CLASS_MEMBERS = {"a": string.ascii_lowercase, "A": string.ascii_uppercase, "0": string.digits, " ": " "}
_CLASS_OF = {ord(member): ord(name) for name, members in _CLASS_MEMBERS.items() for member in members}
_CLASSES = bytes(_CLASS_OF.get(byte, ord("." if byte < 128 else "u")) for byte in range(256))
# Tokens for each byte of a class, and for each change of class that starts a new token, as in hashes and base64.
_COSTS = {
    b"a": 0.27,
    b"A": 0.5,
    b"0": 1.0,
    b".": 0.8,
    b"u": 0.45,
    b" 0": 1.0,
    b"0a": 0.7,
    b"0A": 0.5,
    b"aA": 1.0,
    b"  ": 0.2,
}


def estimate_tokens(text: str) -> int:
    """A cheap count that errs high, also for tokenizers that spend a token on every digit."""
    classes = text.encode(errors="replace").translate(_CLASSES)
    return int(sum(classes.count(piece) * cost for piece, cost in _COSTS.items())) + bool(text)


def fact_tokens(fact: Fact) -> int:
    return estimate_tokens(f"{fact.source} {fact.text}") + FACT_OVERHEAD


@dataclass(slots=True)
class _Repeats:
    first: int
    last: int
    count: int = 0


def condense(text: str, tokens: int, *, kind: FactKind, source: str) -> list[Fact]:
    """Unnumbered facts, one for each line that is kept, in their original order and within `tokens`."""
    lines = [line for line in text.splitlines() if line.strip()]
    overhead = fact_tokens(Fact(kind=kind, text="", source=source))
    if len(lines) <= MAX_LINES and sum(estimate_tokens(line) + overhead for line in lines) <= tokens:
        return [Fact(kind=kind, text=line, source=source) for line in lines]

    def omission(folded: int, dropped: int, shortened: int) -> Fact:
        cuts = {"folded as repeats": folded, "left out": dropped, "shortened": shortened}
        stated = ", ".join(f"{count:,} {cut}" for cut, count in cuts.items() if count) or "none left out"
        return Fact(kind=FactKind.OMISSION, text=f"Condensed to fit. Of {len(lines):,} lines: {stated}.", source=source)

    room = tokens - fact_tokens(omission(len(lines), len(lines), len(lines)))
    if room < 0:
        return []
    kept: dict[int, str] = {}
    folded = shortened = 0
    for position, others, allowance in _candidates(lines, room):
        note = f" [and {others:,} similar {'line' if others == 1 else 'lines'}]" if others > 0 else ""
        allowance = min(allowance, room - overhead - (_FOLD_TOKENS + 8 if note else 0))
        if allowance < _FEWEST_TOKENS and estimate_tokens(lines[position][:1000]) > allowance:
            continue
        line = _shorten(lines[position], allowance)
        cost = estimate_tokens(line + note) + overhead
        if cost <= room and len(kept) < MAX_LINES and (others >= 0 or ~others in kept):
            kept[position] = line + note
            room -= cost
            folded += max(others, -1)
            shortened += line != lines[position]
    facts = [Fact(kind=kind, text=kept[position], source=source) for position in sorted(kept)]
    return [*facts, omission(folded, len(lines) - len(kept) - folded, shortened)]


def _candidates(lines: Sequence[str], room: int) -> Iterator[tuple[int, int, int]]:
    groups: dict[str, _Repeats] = {}
    for position, line in enumerate(lines):
        repeats = groups.setdefault(shape(line), _Repeats(position, position))
        repeats.last = position
        repeats.count += 1
    shapes = list(groups)
    ranked = [shapes[n] for n in most_salient([lines[group.first] for group in groups.values()], shapes, MAX_LINES)]
    share = max(min(_LINE_TOKENS, room // 3), room // (len(groups) + 1))
    for key in ranked:
        repeats = groups[key]
        prose = tier_of(lines[repeats.first], key) is Tier.PROSE
        yield repeats.first, repeats.count - 1, max(share, room // 3) if prose else share
    for repeats in map(groups.__getitem__, ranked):
        if lines[repeats.last] != lines[repeats.first]:
            yield repeats.last, ~repeats.first, share


def _shorten(line: str, tokens: int) -> str:
    """The line's start, its end, and the part around its gravest word."""
    cost = estimate_tokens(line)
    if cost <= tokens:
        return line
    centre = focus(line)
    width = len(line) * tokens // cost
    while True:
        edge = width // 5
        start = min(max(centre - edge, edge), len(line) - 4 * edge)
        end = start + 3 * edge
        head = line[:edge] + (" […] " if start > edge else "")
        short = head + line[start:end] + (" […] " if end < len(line) - edge else "") + line[len(line) - edge :]
        if not edge or estimate_tokens(short) <= tokens:
            return short
        width = width * 4 // 5


def select_facts(facts: Sequence[Fact], tokens: int, keep: Collection[str] = ()) -> tuple[Fact, ...]:
    """The facts for one call, in order and with their ids. A last fact without an id states any cut."""
    if len(facts) <= MAX_FACTS and _total_tokens(facts) <= tokens:
        return tuple(facts)
    room = tokens - fact_tokens(_left_out(facts, len(facts)))
    if room < 0:
        return ()
    longest = max(room // 4, _FEWEST_TOKENS)
    chosen: dict[int, Fact] = {}
    for position in _by_priority(facts, keep):
        fact = facts[position]
        if estimate_tokens(fact.text) > longest:
            fact = fact.model_copy(update={"text": _shorten(fact.text, longest)})
        if (cost := fact_tokens(fact)) <= room:
            chosen[position] = fact
            room -= cost
        if len(chosen) == MAX_FACTS - 1 or room < FACT_OVERHEAD:
            break
    dropped = [fact for position, fact in enumerate(facts) if position not in chosen]
    shortened = sum(fact is not facts[position] for position, fact in chosen.items())
    return (*(chosen[position] for position in sorted(chosen)), _left_out(dropped, shortened))


def _total_tokens(facts: Sequence[Fact]) -> int:
    # One estimate of the joined text is many times quicker than one for each fact. The extra token covers rounding.
    return estimate_tokens(" ".join(f"{fact.source} {fact.text}" for fact in facts)) + (FACT_OVERHEAD + 1) * len(facts)


def _by_priority(facts: Sequence[Fact], keep: Collection[str]) -> list[int]:
    """Positions: what must stay, then the kinds in turn, each spending its share on its most telling facts."""
    first: list[int] = []
    by_kind: dict[FactKind, list[int]] = defaultdict(list)
    for position, fact in enumerate(facts):
        (first if fact.kind in _ALWAYS or fact.id in keep else by_kind[fact.kind]).append(position)
    # When even these overflow, the newest verdicts are the ones to have.
    first.sort(
        key=lambda position: (facts[position].kind != FactKind.INCIDENT, facts[position].id not in keep, -position)
    )
    turns: list[tuple[float, int]] = []
    for kind, positions in by_kind.items():
        texts = [facts[position].text for position in positions]
        # Runbooks and past incidents arrive with the best match first.
        order = (
            most_salient(texts, [shape(text) for text in texts], MAX_FACTS) if kind in _SHARES else range(len(texts))
        )
        spent = 0
        for n in order:
            turns.append((spent / _SHARES.get(kind, 1), positions[n]))
            spent += fact_tokens(facts[positions[n]])
    return first + [position for _, position in sorted(turns)]


def _left_out(dropped: Sequence[Fact], shortened: int) -> Fact:
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in Counter(fact.kind for fact in dropped).items())
    cuts = [f"{len(dropped):,} left out ({kinds})"] * bool(dropped) + [f"{shortened:,} shortened"] * bool(shortened)
    return Fact(kind=FactKind.OMISSION, text=f"Facts cut to fit this call: {', '.join(cuts) or 'none'}.")
