"""What a run knows. Facts are numbered once and only ever appended, so a citation never moves."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum

from planning.core.detections import Detection, Survey
from planning.core.frozen import Frozen


class FactKind(StrEnum):
    INCIDENT = "incident"  # One of the incident's fields, named by `source`.
    REPORT = "report"  # A line of the report or of the incident's description.
    DETECTION = "detection"  # What a reader found wrong. Its excerpts follow it.
    EXCERPT = "excerpt"  # The pasted lines that show a detection.
    SURVEY = "survey"  # What the readers found healthy.
    OUTPUT = "output"  # A line of a report that a reader has judged, so that its words are no symptom.
    ALERT = "alert"
    NOTE = "note"  # Something that a person added to the facts.
    OBSERVATION = "observation"  # A person's verdict on a check or an action.
    DEPLOYMENT = "deployment"  # A release or other change, or the fetched news that there was none.
    EVIDENCE = "evidence"  # Anything else that a source returned.
    OMISSION = "omission"  # Says what was left out to fit the context window.
    RUNBOOK = "runbook"
    HISTORY = "history"  # A similar incident that was resolved earlier.
    DEPENDENCY = "dependency"  # An open incident or a recent change of a service that this one depends on.


# These describe other times and places, so they never show what is happening now.
BACKGROUND = frozenset({FactKind.RUNBOOK, FactKind.HISTORY, FactKind.OMISSION, FactKind.DEPENDENCY})
# The `source` of the incident fact that holds what the service's record says.
SERVICE_RECORD = "service record"


class SavedFact(Frozen):
    """One citable statement.

    `data` holds what code reads, by kind:

    - alert: `alertname`, `priority`, `place`, any `runbook_url`, and `subject.NAME` for each name that fills
      commands; `quiet` when it no longer fires or only counts other alerts, so that its words are no symptom
    - deployment: `version`, `change`, any `url` and `unconfirmed`; empty when the fact says that there were none
    - observation: `item` (check, action), `text`, `verdict` (passed, failed, done, skipped), `output`,
      and the `category` and `runbook` of the diagnosis that proposed it. A failed action did not help. A check has
      `when` (before, after), and `outweighed` if it failed and newer facts show the cause again
    - evidence: `quiet` when a metric was flat or had no data, so that its name is not taken for a symptom; any
      `url`; `log`, the lines as they were written, which the readers take in place of the text; and `answers`, the
      field of a survey's question that need no longer be asked
    - evidence also has `overview` when it sums up what a source read, and `verbatim` when it is a command's output
    - detection: `needs`, which `core/rechecks.py` explains
    - history: `incident`, `category`, `cause`, `fix`
    - runbook: `runbook`
    - dependency: `service`, and `incident` unless it is a change
    - incident, from the service record: `namespace`, and `runbooks` as slugs, one a line
    - incident, for a stated cause: `cause`, `by`, and the `category` and `runbook` of a diagnosis that it confirms
    """

    id: str = ""
    kind: FactKind
    text: str
    source: str = ""
    at: datetime | None = None
    data: dict[str, str] = {}


class Fact(SavedFact):
    """With what only advisors read, which the saved result leaves out."""

    detection: Detection | None = None
    survey: Survey | None = None
    # What is left of a note or of pasted output, when readers have judged some of it.
    unread: str | None = None
    # Of a team's runbook: the text and the commands that advice may quote as they stand.
    passages: tuple[str, ...] = ()


def extend_facts(facts: Sequence[Fact], additions: Iterable[Fact]) -> tuple[Fact, ...]:
    numbered = (fact.model_copy(update={"id": f"F{n}"}) for n, fact in enumerate(additions, start=len(facts) + 1))
    return (*facts, *numbered)


def service_record(facts: Iterable[SavedFact]) -> dict[str, str]:
    return next((fact.data for fact in facts if (fact.kind, fact.source) == (FactKind.INCIDENT, SERVICE_RECORD)), {})


class SavedFinding(Frozen):
    """A claim in a specialist's result that the facts do not support."""

    specialist: str
    kind: str
    text: str


class Finding(SavedFinding):
    """With what the saved result leaves out. One that does not block is a warning."""

    blocks: bool = True
    # The words to mark on the page, and the sentence or command that holds them.
    words: str = ""
    passage: str = ""
