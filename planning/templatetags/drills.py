from django import template

from planning.drills.debrief.scoring import clock_text

register = template.Library()
register.filter("clock", clock_text)
