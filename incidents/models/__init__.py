from incidents.models.incident import Incident, Priority, Status
from incidents.models.timeline import EntryKind, TimelineEntry

__all__ = ["EntryKind", "Incident", "Priority", "Status", "TimelineEntry"]
