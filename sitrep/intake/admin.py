from django.contrib import admin

from incidents.models import Alert
from planning.admin.audit import ReadOnlyAdmin
from sitrep.intake.models import SetAsideMessage


@admin.register(SetAsideMessage)
class SetAsideMessageAdmin(ReadOnlyAdmin):
    list_display = ("at", "topic", "partition", "offset", "reason")
    search_fields = ("reason", "body")


@admin.register(Alert)
class AlertAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "state", "priority", "sender", "started_at", "ended_at", "incident")
    list_filter = ("state", "priority", "sender")
    list_select_related = ("incident",)
    search_fields = ("name", "summary", "details")
    exclude = ("key", "series")
