"""What the partials in templates/incident/people need, so that any page can include them."""

from django import template

from incidents.responders import responders
from planning.response.mentions import unanswered_mention

register = template.Library()
register.simple_tag(responders)
register.simple_tag(unanswered_mention)
