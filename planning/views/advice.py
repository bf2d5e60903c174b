"""A recommendation run, arranged for the page."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from planning.core.answers import Action, Check, Diagnosis, Mitigation, Problem
from planning.core.facts import BACKGROUND, FactKind, SavedFact, service_record
from planning.core.frozen import Frozen
from planning.core.loop import MAX_ROUNDS, is_repair
from planning.core.problems import Detected, detected_in, names_the_same_culprit, survey_in
from planning.core.progress import Outcome, StepStatus
from planning.core.questions import StepRole
from planning.core.redaction import redact
from planning.core.results import current_results, latest_results, result_of
from planning.core.specialists import DIAGNOSE, MITIGATE, VERIFY, upstream
from planning.library.runbook_format import Runbook
from planning.library.runbooks import runbooks
from planning.models import Round, Run, Step
from planning.reports.saved_result import saved_result

_REPORT_PREVIEW_CHARACTERS = 20_000
_NOT_OBSERVED = {FactKind.INCIDENT, FactKind.SURVEY, FactKind.OUTPUT, *BACKGROUND}


def observed_text(run: Run) -> str:
    return "\n".join(fact.text for fact in run.facts if fact.kind not in _NOT_OBSERVED)


@dataclass(frozen=True)
class Result:
    step: Step
    shape: str
    answer: Frozen
    superseded: bool
    unreviewed: bool

    @property
    def template(self) -> str:
        return f"results/{self.shape}.html"


@dataclass(frozen=True)
class Node:
    """One box in the drawing of a round."""

    label: str
    state: str


@dataclass(frozen=True)
class RoundView:
    number: int
    saved: Round | None
    # Columns of nodes. Those in one column run side by side.
    stages: list[list[Node]]
    steps: list[Step]
    superseded: list[Result]
    # The results that were sent back to their own specialist within the round.
    repaired: list[Step]
    loops_back: bool


class Advice:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.saved = saved_result(run)
        self.steps = list(run.steps.all())
        self.facts: dict[str, SavedFact] = {fact.id: fact for fact in self.saved.facts}
        self._team = run.setup.team
        records = run.records()
        self._current = {step.key for step in current_results(self._team, records).values()}
        self._rounds = {saved.number: saved for saved in run.rounds.all()}
        by_key = {step.key: step for step in self.steps}
        self.results = {name: self._result(by_key[s.key]) for name, s in latest_results(self._team, records).items()}

    @property
    def diagnosis(self) -> Result | None:
        return self.results.get(DIAGNOSE)

    @property
    def first_action(self) -> Action | None:
        answer = self.results[MITIGATE].answer if MITIGATE in self.results else None
        return answer.actions[0] if isinstance(answer, Mitigation) and answer.actions else None

    @property
    def explanation(self) -> str:
        """What the cause adds to the headline."""
        answer = self.diagnosis.answer if self.diagnosis else None
        return answer.cause.removeprefix(answer.headline).strip() if isinstance(answer, Diagnosis) else ""

    @property
    def excerpts(self) -> list[SavedFact]:
        answer = self.diagnosis.answer if self.diagnosis else None
        cited = (self.facts[cite] for cite in getattr(answer, "cites", ()) if cite in self.facts)
        return [fact for fact in cited if fact.kind == FactKind.EXCERPT]

    @property
    def last_check(self) -> Check | None:
        """The one that proves a detection's fix."""
        answer = self.results[VERIFY].answer if VERIFY in self.results and self.excerpts else None
        return next((check for check in reversed(getattr(answer, "checks", ())) if check.command), None)

    @cached_property
    def healthy(self) -> tuple[str, ...]:
        return survey_in(self.run.facts).healthy

    @cached_property
    def first_look(self) -> Detected | None:
        """What the readers found, until the model has answered, and afterwards if it names another culprit."""
        found = detected_in(self.run.facts) if self.run.advisor == "model" else []
        found = [each for each in found if each.detection.basis != "timing"]
        answer = self.diagnosis.answer if self.diagnosis else None
        if not found or (isinstance(answer, Diagnosis) and names_the_same_culprit(answer, found[0].detection)):
            return None
        return found[0]

    @property
    def other_problems(self) -> list[Problem]:
        shown = self.first_look.detection.headline if self.first_look else ""
        problems = getattr(self.diagnosis.answer, "other_problems", ()) if self.diagnosis else ()
        return [problem for problem in problems if problem.headline != shown]

    @property
    def reporters_answer(self) -> str:
        return getattr(self.results[MITIGATE].answer, "answer", "") if MITIGATE in self.results else ""

    @property
    def service_runbooks(self) -> list[Runbook]:
        slugs = service_record(self.saved.facts).get("runbooks", "").splitlines()
        return [runbook for runbook in runbooks() if runbook.slug in slugs] if slugs else []

    @property
    def pending_step(self) -> Step | None:
        return next((step for step in self.steps if step.status in (StepStatus.QUEUED, StepStatus.RUNNING)), None)

    @property
    def latest_plan(self) -> Round | None:
        return self._rounds.get(len(self._rounds))

    @property
    def report_preview(self) -> str:
        # What marks a value as secret may come after it, so more is redacted than is shown.
        return redact(self.run.report[: 3 * _REPORT_PREVIEW_CHARACTERS])[:_REPORT_PREVIEW_CHARACTERS]

    @property
    def omissions(self) -> list[SavedFact]:
        return [fact for fact in self.saved.facts if fact.kind == FactKind.OMISSION]

    @property
    def saved_json(self) -> str:
        return self.saved.model_dump_json(indent=2)

    @cached_property
    def rounds(self) -> list[RoundView]:
        numbers = sorted({step.round for step in self.steps if step.round})
        return [self._round(number) for number in numbers]

    def _result(self, step: Step) -> Result:
        return Result(
            step=step,
            shape=self._team[step.role].result,
            answer=result_of(self._team, step.record),
            superseded=step.key not in self._current,
            unreviewed=self.run.outcome != Outcome.READY,
        )

    def _round(self, number: int) -> RoundView:
        saved = self._rounds.get(number)
        steps = [step for step in self.steps if step.round == number]
        results = [step for step in steps if step.role in self._team and step.status == StepStatus.DONE]
        repaired = {step.key.rpartition(":")[0] for step in steps if is_repair(step.record)}
        sent_back = saved is not None and (not saved.accepted or (saved.reviewer_ready is not None and not saved.ready))
        return RoundView(
            number=number,
            saved=saved,
            stages=list(self._stages(saved, {step.role: step for step in steps})),
            steps=steps,
            superseded=[self._result(step) for step in results if step.key not in self._current],
            repaired=[step for step in results if step.key in repaired],
            loops_back=sent_back and number < MAX_ROUNDS,
        )

    def _stages(self, saved: Round | None, steps: dict[str, Step]) -> Iterator[list[Node]]:
        yield [Node("Plan", steps[StepRole.PLAN].status)]
        if saved is None:
            return
        if not saved.steps and saved.accepted:
            yield [Node("Questions", "sent_back")]
            return
        yield [Node("Validate", StepStatus.DONE if saved.accepted else "rejected")]
        if not saved.accepted:
            return
        planned = {step["specialist"] for step in saved.steps}
        for _, stage in groupby(sorted(self._depths(planned), key=lambda pair: pair[0]), key=lambda pair: pair[0]):
            yield [Node(self._label(name, steps.get(name)), self._state(steps.get(name))) for _, name in stage]
        reviewed = saved.reviewer_ready is not None
        yield [Node("Review", "sent_back" if reviewed and not saved.ready else self._state(steps.get(StepRole.REVIEW)))]

    def _depths(self, planned: set[str]) -> list[tuple[int, str]]:
        def depth(name: str) -> int:
            return 1 + max((depth(source) for source in upstream(name, self._team) & planned), default=0)

        return [(depth(name), name) for name in self._team if name in planned]

    def _label(self, name: str, step: Step | None) -> str:
        return name.replace("_", " ").capitalize() + (" (repair)" if step and is_repair(step.record) else "")

    def _state(self, step: Step | None) -> str:
        if step is None:
            return "not_started"
        superseded = step.role in self._team and step.status == StepStatus.DONE and step.key not in self._current
        return "superseded" if superseded else step.status
