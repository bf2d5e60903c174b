"""Whatever the team, plans, reviews, faults and finishing order, the loop keeps its rules."""

from hypothesis import event, given, settings
from hypothesis import strategies as st

from planning.core.asking import question_for
from planning.core.facts import Finding
from planning.core.progress import Outcome, StepStatus
from planning.core.specialists import Specialist
from planning.core.workflows import Kind, decide
from tests.planning.core.teams import BUILT_IN, plan_of, setup_of


@st.composite
def setups(draw):
    team = list(BUILT_IN)
    for number in range(draw(st.integers(0, 3))):
        earlier = st.lists(st.sampled_from([s.name for s in team]), max_size=2, unique=True)
        tools = draw(st.sampled_from([(), ("logs",)]))
        team.append(Specialist(name=f"OWN{number}", requires=draw(earlier), reads=draw(earlier), tools=tools))
    return setup_of(team, draw(st.sampled_from(["P1", "P2", "P3", "P4"])))


def plans(names):
    in_order = st.lists(st.sampled_from([True, True, False]), min_size=len(names), max_size=len(names)).map(
        lambda kept: [name for name, keep in zip(names, kept, strict=True) if keep]
    )
    anything = st.lists(st.sampled_from([*names, "INVENTED"]), max_size=6)
    questions = st.sampled_from([[], [], [{"field": "logs"}]])
    chosen = st.one_of(st.just(names), in_order, anything)
    return st.builds(lambda steps, asked: plan_of(*steps, missing_information=asked), chosen, questions)


def settle(data, setup, step):
    if step.role == "plan":
        return {"output": data.draw(plans(list(setup.team))).model_dump(), "status": StepStatus.DONE}
    if step.role in ("review", "query"):
        return {"output": {"ready": data.draw(st.booleans()), "feedback": "x"}, "status": StepStatus.DONE}
    luck = data.draw(st.integers(0, 39))
    if luck > 36:
        return {"status": StepStatus.FAILED if luck == 39 else StepStatus.TIMED_OUT, "error": "fault"}
    findings = (Finding(specialist=step.role, kind="host", text="invented"),) if luck == 36 else ()
    return {"status": StepStatus.DONE, "output": {"summary": step.key}, "findings": findings}


class Ledger:
    """The superseding rule, kept one result at a time and apart from the code under test."""

    def __init__(self, team):
        self.team, self.current = team, {}

    def add(self, step):
        self._drop_readers_of(step.role)
        self.current[step.role] = step

    def _drop_readers_of(self, name):
        for reader in self.team.values():
            if name in reader.inputs:
                self.current.pop(reader.name, None)
                self._drop_readers_of(reader.name)


@settings(max_examples=400)
@given(setups(), st.data())
def test_the_loop_ends_within_three_rounds_with_prerequisites_held(setup, data):
    steps, ledger = [], Ledger(setup.team)
    while not (decision := decide(Kind.RECOMMENDATION, setup, steps)).outcome:
        steps += decision.steps
        assert len({step.key for step in steps}) == len(steps)
        assert decide(Kind.RECOMMENDATION, setup, steps).steps == ()
        waiting = [index for index, step in enumerate(steps) if not step.settled]
        assert waiting, "An unfinished run always has a step to work."

        index = data.draw(st.sampled_from(waiting))
        if specialist := setup.team.get(steps[index].role):
            assert set(specialist.requires) <= set(ledger.current)
            seen = question_for(steps[index], setup, (), steps).results
            held = {name: ledger.current[name].key for name in specialist.inputs if name in ledger.current}
            assert {name: result.summary for name, result in seen.items()} == held
        steps[index] = steps[index].model_copy(update=settle(data, setup, steps[index]))
        if specialist and steps[index].done:
            ledger.add(steps[index])

    event(decision.outcome)
    assert 1 <= len(decision.rounds) <= 3
    assert all(step.settled and step.round <= 3 for step in steps)
    for record in decision.rounds:
        if record.problems:
            assert [step.role for step in steps if step.round == record.number] == ["plan"]
    if decision.outcome == Outcome.READY:
        needed = {"DIAGNOSE", "MITIGATE", "VERIFY"} | ({"COMMUNICATE"} if setup.priority < "P3" else set())
        assert needed <= set(ledger.current)
        assert not any(step.findings for step in ledger.current.values())
        assert decision.rounds[-1].reviewer_ready
    if decision.outcome == Outcome.NEEDS_OPERATOR_REVIEW:
        assert len(decision.rounds) == 3
    assert (decision.outcome == Outcome.FAILED) == any(step.status == StepStatus.FAILED for step in steps)
