"""Whether a plan may run. Each problem is written for the planner, which gets it as feedback."""

from collections import Counter
from collections.abc import Collection, Iterator

from planning.core.answers import Plan
from planning.core.specialists import Team, upstream


def plan_problems(plan: Plan, team: Team, held: Collection[str]) -> tuple[str, ...]:
    """`held` names the specialists whose results from earlier rounds are current."""
    names = [step.specialist for step in plan.steps]
    if not names and not plan.missing_information:
        return ("The plan has no steps.",)
    problems = []
    for name, count in Counter(names).items():
        if name not in team:
            problems.append(f"{name or 'A blank name'} is not a specialist. Choose from {', '.join(team)}.")
            continue
        if count > 1:
            problems.append(f"{name} is planned more than once.")
        problems.extend(_prerequisite_problems(name, names, team, held))
    return tuple(problems)


def _prerequisite_problems(name: str, names: list[str], team: Team, held: Collection[str]) -> Iterator[str]:
    for required in team[name].requires:
        if required in names:
            if names.index(required) > names.index(name):
                yield f"{name} comes before {required}, which it requires."
        elif required not in held:
            yield f"{name} requires {required}, which is neither in the plan nor held from an earlier round."
        elif replaced := sorted(upstream(required, team).intersection(names)):
            yield f"{name} requires {required}, whose result a new {replaced[0]} would supersede. Plan {required} too."
