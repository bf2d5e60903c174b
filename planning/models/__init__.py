from planning.models import replays, sources
from planning.models.audit import AuditEntry
from planning.models.drills import Drill, DrillClass, DrillCommand, Ending, ScenarioCopy, StoredScenario, Trainee
from planning.models.events import EventRequest, RequestState
from planning.models.library import PromptSetting, PromptVersion, RoutingProfile, TeamRunbook, TeamSpecialist
from planning.models.messages import (
    MessageKind,
    MessageState,
    OutgoingMessage,
    SlackChannel,
    SlackThread,
    TimelineCursor,
    UpdateReminder,
)
from planning.models.operations import Provider, Worker
from planning.models.runs import Lane, ReportState, Round, Run, RunStatus
from planning.models.steps import ModelCall, Step

__all__ = [
    "AuditEntry",
    "Drill",
    "DrillClass",
    "DrillCommand",
    "Ending",
    "EventRequest",
    "Lane",
    "MessageKind",
    "MessageState",
    "ModelCall",
    "OutgoingMessage",
    "PromptSetting",
    "PromptVersion",
    "Provider",
    "ReportState",
    "RequestState",
    "Round",
    "RoutingProfile",
    "Run",
    "RunStatus",
    "ScenarioCopy",
    "SlackChannel",
    "SlackThread",
    "Step",
    "StoredScenario",
    "TeamRunbook",
    "TeamSpecialist",
    "TimelineCursor",
    "Trainee",
    "UpdateReminder",
    "Worker",
    "replays",
    "sources",
]
