import re

from django import template

from planning.drills.debrief.scoring import clock_text

register = template.Library()
register.filter("clock", clock_text)


@register.filter
def has_columns(output: str) -> bool:
    """A table is unreadable when its lines wrap, and a log when they do not."""
    return bool(re.search(r"\S {2,}\S| \| ", output.partition("\n")[0][:300]))
