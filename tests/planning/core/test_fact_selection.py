from hypothesis import given, settings
from hypothesis import strategies as st

from planning.core.condensing import MAX_FACTS, select_facts
from planning.core.facts import Fact, FactKind, extend_facts
from planning.core.tokens import fact_tokens


def numbered(**texts_by_kind):
    return extend_facts((), (Fact(kind=kind, text=text) for kind, texts in texts_by_kind.items() for text in texts))


FLOOD = [f"INFO request {n} served" for n in range(900)]


def test_facts_that_just_fit_are_all_kept():
    facts = numbered(report=["Pods restart."], evidence=FLOOD[:20])
    assert select_facts(facts, sum(map(fact_tokens, facts))) == facts


def test_the_incident_verdicts_and_cited_facts_come_first():
    facts = numbered(incident=["Title: Slow"], evidence=FLOOD, observation=["The check failed."])
    assert [fact.id for fact in select_facts(facts, 115, keep={"F500"})] == ["F1", "F500", "F902", ""]


def test_a_flood_of_one_kind_leaves_room_for_the_others():
    others = {"note": ["It began at noon."], "deployment": ["v2 went out."], "runbook": ["Check memory."]}
    facts = numbered(evidence=[*FLOOD[:400], "FATAL out of memory", *FLOOD[400:]], **others)
    kept = {fact.text for fact in select_facts(facts, 400)}
    assert {"FATAL out of memory", "It began at noon.", "v2 went out.", "Check memory."} <= kept


def test_the_number_of_facts_is_bounded_and_the_cut_is_stated():
    *kept, omission = select_facts(numbered(evidence=FLOOD), 1_000_000)
    assert len(kept) == MAX_FACTS - 1
    assert (omission.id, omission.kind) == ("", FactKind.OMISSION)
    assert "501 left out (501 evidence)" in omission.text


def test_an_overlong_fact_is_shortened_and_keeps_its_id():
    fact, omission = select_facts(numbered(observation=["Output: " + "row " * 9000]), 500)
    assert fact.id == "F1"
    assert fact.text.startswith("Output: row")
    assert "1 shortened" in omission.text


FACTS = st.builds(Fact, kind=st.sampled_from(FactKind), text=st.text(max_size=200), source=st.text(max_size=5))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(FACTS, max_size=25), st.integers(0, 900))
def test_a_selection_fits_and_keeps_its_order(additions, tokens):
    selected = select_facts(extend_facts((), additions), tokens)
    numbers = [int(fact.id[1:]) for fact in selected if fact.id]
    assert sum(map(fact_tokens, selected)) <= tokens
    assert numbers == sorted(set(numbers))
