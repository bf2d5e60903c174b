from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from planning.core.definitions import MAX_TEAM_SPECIALISTS, assemble, parse_definition
from planning.core.front_matter import DocumentError
from planning.core.specialists import BUILT_IN, upstream


def document(**fields):
    lines = "".join(f"{key}: {value}\n" for key, value in ({"name": "COST", "description": "Money."} | fields).items())
    return f"---\n{lines}---\nCount."


def test_keys_and_names_are_read_however_they_are_spelt():
    loose = "---\nName: cost control\nDESCRIPTION: >\n  Money\n  matters.\nRequires: diagnose, Diagnose\n"
    loose += "reads: none\nModel: null\ntools:\n  - Logs\ncolor: red\n---\nCount."
    clean = document(name="COST_CONTROL", description="Money matters.", requires="[DIAGNOSE]", tools="[logs]")
    assert parse_definition(loose).model_dump(exclude="markdown") == parse_definition(clean).model_dump(
        exclude="markdown"
    )


@pytest.mark.parametrize(
    ("markdown", "reason"),
    [
        ("Count.", "no front matter"),
        (document(name=""), "'name' is missing"),
        (document(description=""), "'description' is missing"),
        (document(description="x" * 501), "longer than 500"),
        (document(name="a:b"), "cannot be a name"),
        (document(name="A" * 41), "cannot be a name"),
        (document(name="[A, B]"), "one piece of text"),
        (document(description=r'"a\0b"'), "cannot be printed"),
        (document(requires="{A: B}"), "list of names"),
        (document(require="[A]"), "Did you mean 'requires'"),
        (document().removesuffix("Count."), "no prompt"),
        (document() + "x" * 100_000, "longer than 100,000"),
        *((document(name=name), "own roles") for name in ("Plan", "diagnose", "evidence", "vote-cost-risk")),
    ],
    ids=lambda value: value[-25:],
)
def test_a_definition_that_cannot_be_used_is_refused_with_the_reason(markdown, reason):
    with pytest.raises(DocumentError, match=reason):
        parse_definition(markdown)


@given(
    st.dictionaries(
        st.sampled_from(["name", "description", "requires", "reads", "model", "tools", "result"]),
        st.text("aZ9_ -:,[]{}\"'\\#\n\t?!&é", max_size=12),
    )
)
def test_any_front_matter_gives_a_safe_name_or_a_reason(fields):
    with suppress(DocumentError):
        specialist = parse_definition(document(**fields)).specialist
        assert specialist.name.isidentifier() and specialist.name.isupper() and specialist.result == "assessment"


NAMES = st.sampled_from("ABCDEF")


@given(st.lists(st.tuples(NAMES, st.lists(NAMES, max_size=2), st.lists(NAMES, max_size=1)), max_size=8))
def test_exactly_the_first_definitions_whose_inputs_can_all_run_are_kept(entries):
    candidates = {
        str(place): parse_definition(document(name=name, requires=requires, reads=reads))
        for place, (name, requires, reads) in enumerate(entries)
    }
    inputs = {name: {*requires, *reads} for name, requires, reads in reversed(entries)}
    runnable = set()
    for _ in inputs:
        runnable |= {name for name in inputs if inputs[name] <= runnable}

    roster = assemble(candidates)
    team = {each.name: each.specialist for each in roster.definitions.values()}
    assert set(team) == runnable
    assert not any(name in upstream(name, team) for name in team)
    assert sorted([*roster.definitions, *roster.problems]) == sorted(candidates)


def test_the_number_of_specialists_is_bounded():
    count = len(BUILT_IN) + MAX_TEAM_SPECIALISTS + 1
    roster = assemble({str(n): parse_definition(document(name=f"S{n}")) for n in range(count)})
    assert list(roster.problems) == [str(count - 1)]
