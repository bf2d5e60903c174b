from incidents.models import TimelineEntry

DEMO_ACTOR = "sample data"


def is_demo() -> bool:
    """Whether this site holds the sample incidents."""
    return TimelineEntry.objects.filter(actor=DEMO_ACTOR).exists()
