"""Code's part of a stakeholder update: its status, when the next is due, and what each sentence rests on."""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta

from planning.core.answers import Claim, Diagnosis, Update
from planning.core.facts import Fact, FactKind
from planning.core.frozen import Frozen
from planning.core.stated_cause import statement_in

SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["')]))(?<!e\.g\.)(?<!i\.e\.)(?<!\bvs\.)(?<!pprox\.)\s+""")

_CITATION = re.compile(r" ?[\[(] ?F\d+(?:[,; ]{1,3}F\d+)* ?[\])]")
_CITED_AFTER_THE_STOP = re.compile(rf"([.!?])((?:{_CITATION.pattern})+)\.?")
# Lower priorities promise no exact time.
UPDATE_EVERY = {"P1": timedelta(minutes=30), "P2": timedelta(hours=1)}
_NEXT_UPDATE = {"P1": "Within 30 minutes", "P2": "Within an hour"}


def completed_update(update: Update, priority: str, facts: Sequence[Fact], diagnosis: Frozen | None) -> Update:
    """The fact ids move out of the prose, which is for people who cannot look them up, and into `claims`."""
    parts = {name: list(_claims(getattr(update, name))) for name in ("impact", "known", "proposed")}
    return Update(
        **{name: " ".join(claim.text for claim in claims) for name, claims in parts.items()},
        claims=tuple(claim for claims in parts.values() for claim in claims),
        status=_status(facts, diagnosis),
        next_update=f"{_NEXT_UPDATE.get(priority, 'By the next working day')}, or sooner if anything changes.",
    )


def _claims(text: str) -> Iterator[Claim]:
    for sentence in SENTENCE_END.split(_CITED_AFTER_THE_STOP.sub(r"\2\1", " ".join(text.split()))):
        cites = re.findall(r"F\d+", "".join(_CITATION.findall(sentence)))
        if words := _CITATION.sub("", sentence).strip():
            yield Claim(text=words, cites=tuple(dict.fromkeys(cites)))


def _status(facts: Sequence[Fact], diagnosis: Frozen | None) -> str:
    """Never "resolved": only a person resolves an incident, and says so in their own words."""
    marks = {(fact.data.get("item"), fact.data.get("verdict")) for fact in facts if fact.kind is FactKind.OBSERVATION}
    if marks & {("action", "done"), ("action", "passed")}:
        return "Open. A responder has taken action."
    if statement_in(facts):
        return "Open. We know the cause."
    if isinstance(diagnosis, Diagnosis) and diagnosis.confidence != "low" and diagnosis.category != "unknown":
        return "Open. We have a likely cause."
    return "Open. We are investigating."
