"""Counts tokens without a tokenizer, since the model behind the configured server is unknown."""

import string

from planning.core.facts import Fact

# A fact's id, kind and punctuation in a prompt, and its id in the schema.
FACT_OVERHEAD = 12

_MEMBERS = {"a": string.ascii_lowercase, "A": string.ascii_uppercase, "0": string.digits, " ": " "}
_CLASS_OF = {ord(member): ord(name) for name, members in _MEMBERS.items() for member in members}
_CLASSES = bytes(_CLASS_OF.get(byte, ord("." if byte < 128 else "u")) for byte in range(256))
# Hundredths of a token for each byte of a class: lower case, capitals, digits, punctuation and other scripts.
_BYTE_COSTS = {b"a": 27, b"A": 50, b"0": 105, b".": 90, b"u": 60}
# And for each change of class that tends to start a token, as in hashes, base64 and tables.
_PAIR_COSTS = {b" 0": 100, b"0a": 90, b"0A": 90, b"aA": 120, b"  ": 20}
_COSTS = (*_BYTE_COSTS.items(), *_PAIR_COSTS.items())


def estimate_tokens(text: str) -> int:
    """A cheap count that errs high, also for tokenizers that spend a token on every digit."""
    classes = text.encode(errors="replace").translate(_CLASSES)
    return sum(classes.count(piece) * cost for piece, cost in _COSTS) // 100 + bool(text)


def fact_tokens(fact: Fact) -> int:
    return estimate_tokens(fact.source) + estimate_tokens(fact.text) + FACT_OVERHEAD
