"""However answers ask for lookups, and in whatever order steps finish, the chain keeps its rules."""

from hypothesis import given, settings
from hypothesis import strategies as st

from planning.core.facts import Finding
from planning.core.lookups import MAX_ARGUMENT, ReadLogs
from planning.core.loop import is_repair
from planning.core.progress import StepStatus
from planning.core.turns import MAX_TURNS, has_turns_left, is_fetch, lookups_of, new_lookups
from planning.core.workflows import Kind, decide
from tests.planning.core.teams import BUILT_IN, plan_of, setup_of

LOOKUPS = st.lists(st.builds(ReadLogs, name=st.sampled_from(["web", "WEB", "db", "cache", "queue"])), max_size=5)
INVENTED = Finding(specialist="DIAGNOSE", kind="host", text="invented")


def settle(data, setup, step, steps):
    if step.role == "plan":
        return {"output": plan_of(*setup.team).model_dump()}
    if step.role != "DIAGNOSE":
        return {"output": {"ready": data.draw(st.booleans())}}
    may_ask = has_turns_left(step.role, steps) and not is_repair(step)
    lookups = new_lookups(data.draw(LOOKUPS), steps) if may_ask else ()
    findings = data.draw(st.sampled_from([(), (INVENTED,)]))
    return {"output": {"lookups": [lookup.model_dump() for lookup in lookups]}, "findings": findings}


@settings(max_examples=60)
@given(st.data())
def test_turns_are_bounded_and_never_repeat_and_nothing_reads_a_diagnosis_that_is_still_looking(data):
    setup, steps = setup_of(BUILT_IN, "P2"), []
    while not (decision := decide(Kind.RECOMMENDATION, setup, steps)).outcome:
        steps += decision.steps
        waiting = [index for index, step in enumerate(steps) if not step.settled]
        assert len({":DIAGNOSE" in steps[index].key for index in waiting}) == 1
        index = data.draw(st.sampled_from(waiting))
        changes = settle(data, setup, steps[index], steps) | {"status": StepStatus.DONE}
        steps[index] = steps[index].model_copy(update=changes)
    made = [lookup.what.lower() for step in steps for lookup in lookups_of(step)]
    assert len(made) == len(set(made))
    assert len({step.key for step in steps}) == len(steps)
    assert sum(map(is_fetch, steps)) == sum(bool(lookups_of(step)) for step in steps) <= MAX_TURNS


@given(st.text())
def test_an_argument_is_one_short_printable_line(text):
    name = ReadLogs(name=text * 50).name
    assert name.isprintable()
    assert len(name) <= MAX_ARGUMENT
