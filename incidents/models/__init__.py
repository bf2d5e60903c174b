from incidents.models.alert import Alert, AlertGroup, AlertState, Heartbeat
from incidents.models.follow_up import FollowUp, FollowUpState
from incidents.models.incident import Incident, Priority, Status
from incidents.models.link import IncidentLink, Relation
from incidents.models.postmortem import PostmortemVersion
from incidents.models.service import Service, ServiceName
from incidents.models.timeline import EntryKind, TimelineEntry

__all__ = [
    "Alert",
    "AlertGroup",
    "AlertState",
    "EntryKind",
    "FollowUp",
    "FollowUpState",
    "Heartbeat",
    "Incident",
    "IncidentLink",
    "PostmortemVersion",
    "Priority",
    "Relation",
    "Service",
    "ServiceName",
    "Status",
    "TimelineEntry",
]
