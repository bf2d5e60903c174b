from incidents.models.alert import Alert, AlertGroup, AlertState
from incidents.models.incident import Incident, Priority, Status
from incidents.models.timeline import EntryKind, TimelineEntry

__all__ = ["Alert", "AlertGroup", "AlertState", "EntryKind", "Incident", "Priority", "Status", "TimelineEntry"]
